"""/block for members, and /moderate for moderators: bans, annulments and the log."""
