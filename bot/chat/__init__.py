"""Sends screens to Discord."""
