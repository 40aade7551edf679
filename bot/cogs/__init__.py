"""Slash commands and buttons. A cog parses, calls and replies."""

from bot.cogs.coaching import Coaching
from bot.cogs.files import Files
from bot.cogs.games import Games
from bot.cogs.help import Help
from bot.cogs.matches import Matches
from bot.cogs.members import Members
from bot.cogs.settings import Settings
from bot.cogs.taps import Taps
from bot.cogs.tournaments import Tournaments

COGS = (Games, Matches, Files, Tournaments, Members, Settings, Help, Taps, Coaching)
