"""Getting a match's boards to Discord."""
