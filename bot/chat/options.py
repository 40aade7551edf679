"""Command options that several features share."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.ui.screen import MOST_OPTIONS
from bot.ui.words import say
from bot.ui.zones import zones_like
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


async def suggest_zones(_interaction: Interaction, typed: str) -> list[Choice[str]]:
    return choices((await zones_like(typed))[:MOST_OPTIONS])


async def _suggest_games(_interaction: Interaction, typed: str) -> list[Choice[str]]:
    games = (Choice(name=say(game.title), value=game.name) for game in GAMES.values())
    return [game for game in games if typed.lower() in game.name.lower()][:MOST_OPTIONS]


def offer_games(tree: app_commands.CommandTree[Any]) -> None:
    """Fills each `game` option that has no choices of its own with the games that can be played.

    Past Discord's 25 choices, they are suggested as one types instead.
    """
    listed = [Choice(name=game.title, value=game.name) for game in GAMES.values()]
    for command in tree.walk_commands():
        if not isinstance(command, app_commands.Command):
            continue
        option = command.get_parameter("game")
        if option is None or option.choices or option.autocomplete:
            continue
        if len(listed) > MOST_OPTIONS:
            command.autocomplete("game")(_suggest_games)
        else:
            app_commands.choices(game=listed)(command)
