"""What can happen to a match. Nothing here knows discord.py."""
