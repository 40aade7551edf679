"""Turns matches into screens: the text and buttons of a Discord message."""
