"""Uploads the boards' tiles as the app's own emojis."""
