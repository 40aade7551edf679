"""Next game: one group plays several games in a row, with a running score."""
