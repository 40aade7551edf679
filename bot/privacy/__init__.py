"""/forget-me."""
