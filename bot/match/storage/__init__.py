"""Reading, locking and changing a stored match."""
