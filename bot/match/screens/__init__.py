"""Puts matches into words and buttons. A screen is given views, so it cannot leak a secret."""
