"""A few steps on a real board that teach each game."""
