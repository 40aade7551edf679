"""A Swiss's tie-breaks, with unplayed rounds as in article 16 of FIDE's C.07 of March 2026."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.tournament.format import Format
from rules.tournament.scoring import DRAW, SHARE, Result, Standing


class _Round(NamedTuple):
    """One entrant's round. The default is one in which they were not paired."""

    opponent: int | None = None
    points: int = 0
    was_played: bool = False


def with_tie_breaks(event: Format, rows: list[Standing]) -> list[Standing]:
    cards = [_card(event, row.entrant) for row in rows]
    worth = [_worth_to_opponents(card) for card in cards]

    def opposition(row: Standing) -> Iterator[tuple[int, int]]:
        """An unplayed round is a game against a dummy with one's own score, up to a cap (16.4)."""
        for opponent, points, was_played in cards[row.entrant]:
            score = DRAW * event.round if opponent is None else worth[opponent]
            yield score if was_played else min(score, row.points), points

    return [
        replace(
            row,
            buchholz=sum(score for score, _ in opposition(row)),
            sonneborn_berger=sum(score * SHARE[points] for score, points in opposition(row)),
        )
        for row in rows
    ]


def _card(event: Format, entrant: int) -> list[_Round]:
    """A game under way counts as a void one does, so that ending an event early moves nobody."""
    rounds = {}
    for game in event.history[entrant]:
        seat, result = game.players.index(entrant), event.counted(game) or Result.VOID
        was_played = game.was_played and result is not Result.VOID
        opponent = game.first if seat else game.second
        rounds[game.round] = _Round(opponent, result.value[seat], was_played)
    return [rounds.get(number, _Round()) for number in range(1, event.round + 1)]


def _worth_to_opponents(card: list[_Round]) -> int:
    """Their points, and a draw for each round that they sat out and never came back from (16.3)."""
    points = sum(entry.points for entry in card)
    for entry in reversed(card):
        if entry.was_played or entry.points:
            break
        if entry.opponent is None:
            points += DRAW
    return points
