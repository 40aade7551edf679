"""A member's accuracy, by game and over time."""
