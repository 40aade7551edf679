"""Screens, controls and words, described without discord.py."""
