"""Hints and replays."""
