"""A small Discord on 127.0.0.1, for a bot that runs as a process of its own."""
