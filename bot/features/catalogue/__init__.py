"""What is made from the games' descriptions: their commands, and /help."""
