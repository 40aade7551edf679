"""The daily puzzles, and more at a member's own level."""
