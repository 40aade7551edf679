"""Command options that several features share."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str

from bot.chat.internals import unshare_option
from bot.ui.screen import MOST_OPTIONS
from bot.ui.words import say
from bot.ui.zones import zones_like
from rules import GAMES
from rules.phrases import phrase_in

T = TypeVar("T")
LevelName = Literal["easy", "medium", "hard", "expert"]
MatchNumber = app_commands.Range[int, 1]


_CHOICE_NAMES = (
    phrase_in("choice of level", "easy"),
    phrase_in("choice of level", "medium"),
    phrase_in("choice of level", "hard"),
    phrase_in("choice of level", "expert"),
    # Translators: the next rung of AI opponents that one has not beaten.
    phrase_in("choice of level", "ladder"),
    phrase_in("choice of who starts", "me"),
    phrase_in("choice of who starts", "opponent"),
    phrase_in("choice of who starts", "random"),
    phrase_in("choice of how often", "weekly"),
    phrase_in("choice of how often", "never"),
    phrase_in("choice of tournament", "round-robin"),
    phrase_in("choice of tournament", "swiss"),
    phrase_in("choice of tournament", "arena"),
    phrase_in("choice of tournament", "knockout"),
    phrase_in("clock", "none"),
)
CHOICE_NAMES = {str(name): name for name in _CHOICE_NAMES}
"""The words for choices that are given as plain text, as those of a `Literal` are."""


def choices(values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=value, value=str(value)) for value in values]


def in_servers_only(command: T) -> T:
    """For what needs the bot itself in a server, which a user install does not give."""
    installed = app_commands.allowed_installs(guilds=True, users=False)(command)
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(installed)


async def suggest_zones(_interaction: Interaction, typed: str) -> list[Choice[str]]:
    return choices((await zones_like(typed))[:MOST_OPTIONS])


async def _suggest_games(_interaction: Interaction, typed: str) -> list[Choice[str]]:
    games = (Choice(name=say(game.title), value=game.name) for game in GAMES.values())
    return [game for game in games if typed.lower() in f"{game.name} {game.value}".lower()][
        :MOST_OPTIONS
    ]


def offer_games(tree: app_commands.CommandTree[Any]) -> None:
    """Fills each `game` option that has no choices of its own with the games that can be played.

    Past Discord's 25 choices, they are suggested as one types instead.
    """
    listed = [Choice(name=locale_str(game.title), value=game.name) for game in GAMES.values()]
    for command in tree.walk_commands():
        if not isinstance(command, app_commands.Command):
            continue
        option = command.get_parameter("game")
        if option is None or option.choices or option.autocomplete:
            continue
        unshare_option(command, "game")
        if len(listed) > MOST_OPTIONS:
            command.autocomplete("game")(_suggest_games)
        else:
            app_commands.choices(game=listed)(command)
