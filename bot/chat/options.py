"""Command options that several features share."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.ui.screen import MOST_OPTIONS
from bot.ui.words import say
from rules import GAMES

T = TypeVar("T")
LevelName = Literal["easy", "medium", "hard", "expert"]
MatchNumber = app_commands.Range[int, 1]


def choices(values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=value, value=value) for value in values]


def in_servers_only(command: T) -> T:
    """For what needs the bot itself in a server, which a user install does not give."""
    installed = app_commands.allowed_installs(guilds=True, users=False)(command)
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(installed)


async def _suggest_games(_interaction: Interaction, typed: str) -> list[Choice[str]]:
    games = (Choice(name=say(game.title), value=game.name) for game in GAMES.values())
    return [game for game in games if typed.lower() in game.name.lower()][:MOST_OPTIONS]


def offer_games(tree: app_commands.CommandTree[Any]) -> None:
    """Fills every `game` option, once it is known which games can be played.

    Past Discord's 25 choices, they are suggested as one types instead.
    """
    listed = [Choice(name=game.title, value=game.name) for game in GAMES.values()]
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.get_parameter("game"):
            if len(listed) > MOST_OPTIONS:
                command.autocomplete("game")(_suggest_games)
            else:
                app_commands.choices(game=listed)(command)
