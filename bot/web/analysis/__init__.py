"""The analysis board. The browser keeps the game and the member's lines, and the bot nothing."""
