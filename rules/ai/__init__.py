"""AI levels, and the search that the games share."""
