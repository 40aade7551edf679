"""What members see of the puzzles."""
