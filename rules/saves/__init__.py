"""The steps of reading a saved game, which `rules.record` puts together."""
