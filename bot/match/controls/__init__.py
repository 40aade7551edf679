"""The buttons and typed commands of a match."""
