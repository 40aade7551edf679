"""The core: matches, from the lobby to the result. It knows no feature."""
