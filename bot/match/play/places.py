"""Who comes where, when a match ends otherwise than by its rules, or someone has left it."""

from collections.abc import Sequence

from bot.match.parts import Seats
from rules.game import Seat


def places_for(seats: Seats, winner: Seat | None) -> tuple[int, ...]:
    """With no winner, all who are still there come first."""
    return ranked(seats, [seat != winner for seat in range(len(seats))])


def ranked(seats: Seats, standings: Sequence[float]) -> tuple[int, ...]:
    """The lowest standing is the best. Those who left share the last place, however they stand."""
    keys = [
        (True, 0) if seat in seats.leavers else (False, standing)
        for seat, standing in enumerate(standings)
    ]
    return tuple(1 + sum(other < key for other in keys) for key in keys)
