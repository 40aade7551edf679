"""The page: every match as a live board in a browser."""
