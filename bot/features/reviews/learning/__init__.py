"""Learn from my mistakes: a member's own mistakes, set as puzzles."""
