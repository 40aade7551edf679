"""How tournaments are kept."""
