"""Climbing the AI's eight rungs."""
