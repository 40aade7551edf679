"""What the bot does unasked: it starts tournaments, pairs them, shows them and closes them."""
