"""A saved game's name and headers. They are in English, so they are the same whoever saves it."""

from collections.abc import Sequence

from bot.match.model import MatchFacts, MatchView
from bot.match.parts import Player
from bot.match.screens import words
from bot.ui.words import _, listed, plain, speaking
from rules import Level
from rules.phrases import ENGLISH
from rules.record import players_header

_MOST_NAMED = 10


def file_name(match: MatchFacts) -> str:
    return f"{match.game}-{match.id}.txt"


def name(player: Player) -> str:
    """For a seat whose player has no name on Discord."""
    if isinstance(player.level, Level):
        return player.level.player_name
    if player.level:
        return f"rung {player.level} AI"
    with speaking(ENGLISH):
        return words.name(player) if player.crowd else "a player"


def headers(match: MatchView, names: Sequence[str]) -> list[tuple[str, str]]:
    players = players_header(names, people=[not who.level for who in match.seats.players])
    with speaking(ENGLISH):
        return (
            [players, ("Result", words.plain_result(match, names))] if match.result else [players]
        )


def unused(headers: list[str]) -> str:
    """For whoever opens a file, in their own language. Empty if every header was used."""
    names = listed(map(plain, headers[:_MOST_NAMED])) + " …" * (len(headers) > _MOST_NAMED)
    return names and _(
        "These headers of the file had no effect on the game: {headers}", headers=names
    )
