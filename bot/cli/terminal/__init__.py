"""Games at a keyboard."""
