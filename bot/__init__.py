"""The gamenight Discord bot and command line."""
