"""Who gets in, what they may see, and how much they may ask for."""
