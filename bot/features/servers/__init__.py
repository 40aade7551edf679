"""A server's settings, and how long its data is kept."""
