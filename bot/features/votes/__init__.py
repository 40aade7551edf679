"""A channel, or two teams, play a match by voting on each move."""
