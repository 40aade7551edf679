"""Tells those who have asked for it when someone wants a game that they like."""
