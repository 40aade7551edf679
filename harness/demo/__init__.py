"""The demo as a process, and someone who plays it in a browser."""
