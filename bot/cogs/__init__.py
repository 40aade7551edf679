"""Slash commands and buttons. A cog parses, calls and replies."""

from bot.cogs.files import Files
from bot.cogs.games import Games
from bot.cogs.help import Help
from bot.cogs.matches import Matches
from bot.cogs.taps import Taps

COGS = (Games, Matches, Files, Help, Taps)
