"""The first message that a newcomer sees."""

from bot.settings import PORTAL

TEXT = f"""\
**This is a simulation.** The bot is real, but this page is not Discord, and nothing leaves \
your computer.

You are all four people at the top right: tap one to be them. Ada manages the server. \
The menu at the top left has other languages.
-# To go live, [get a token]({PORTAL}), put `DISCORD_TOKEN=...` in `.env` and start again.

**Start with `/play`**, or tap another. `/` lists them all. In a game, **Open board** gives \
a board that you touch."""

EXAMPLES = (
    "/play",
    "/learn",
    "/help",
    "/mancala vs-ai:easy",
    "/morris opponent:Bob",
    "/watch game:Morris",
    "/tournament create game:Mancala",
)
