"""Drives the bot as its members would. The tests and the benchmarks both use it."""
