"""/save and /load."""
