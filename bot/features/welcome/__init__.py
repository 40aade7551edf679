"""The ways in for a newcomer."""
