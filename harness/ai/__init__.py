"""Players to measure the AI against, and matches between them."""
