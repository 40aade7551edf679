"""What a saved game says of its match. It is in English, so it is the same whoever saves it."""

from collections.abc import Sequence

from bot.match.model import MatchFacts, MatchView
from bot.match.parts import Player
from bot.match.screens import words
from bot.ui.words import speaking
from rules import Level
from rules.phrases import ENGLISH
from rules.record import players_header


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
