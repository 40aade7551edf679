"""Command options that several commands share."""

from typing import Literal, TypeVar

import discord
from discord import app_commands

from bot.matches.refusal import Refusal
from bot.matches.timing import CLOCKS, NO_CLOCK
from bot.store.match import Player
from rules import GAMES, Level
from rules.position import LONGEST_POSITION

T = TypeVar("T")
LevelName = Literal["easy", "medium", "hard", "expert"]
MatchNumber = app_commands.Range[int, 1]
Position = app_commands.Range[str, 1, LONGEST_POSITION]
MOST_CHOICES = 25

GAME_CHOICES = [app_commands.Choice(name=game.title, value=game.name) for game in GAMES.values()]
CLOCK_CHOICES = [app_commands.Choice(name=name, value=name) for name in (*CLOCKS, NO_CLOCK)]
CLOCK = "The time for each move. The server's default unless you say."
OPPONENT = "Who to challenge. Leave it out to let anyone join."
LEVEL = "Play the AI at this level."
FIRST = "Who moves first. Random unless you say."
POSITION = "Start from this position. /help shows how each game writes one."
MATCH = "The match's number, if there is more than one."


def in_servers_only(command: T) -> T:
    """For what needs the bot itself in a server, which a user install does not give."""
    installed = app_commands.allowed_installs(guilds=True, users=False)(command)
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(installed)


def opponent_from(
    interaction: discord.Interaction, user: discord.User | None, level: LevelName | None
) -> Player:
    if user is None:
        return Player(level=Level(level) if level else None)
    if user == interaction.client.user:
        return Player(level=Level(level or Level.MEDIUM))
    if user.bot:
        raise Refusal("Other bots can't play. Challenge a person, or me to play the AI.")
    if level:
        raise Refusal("Choose either an `opponent` or `vs-ai`, not both.")
    return Player(user.id)
