"""Deadlines, and the work that falls due with them."""
