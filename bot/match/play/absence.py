"""Keeps count of who is there. A missed turn is played by an AI, and two hand it the seat."""

from bot.match.parts import Seats, with_at
from rules.game import Seat


def note_miss(seats: Seats, seat: Seat) -> None:
    seats.missed = with_at(seats.missed, seat, seats.missed[seat] + 1)
    seats.covered |= {seat}


def note_return(seats: Seats, seat: Seat) -> None:
    seats.missed = with_at(seats.missed, seat, 0)
    seats.covered -= {seat}


def note_move(seats: Seats, seat: Seat, ends_turn: bool) -> None:
    if seat not in seats.covered | seats.leavers:
        seats.moved |= {seat}
        note_return(seats, seat)
        return
    seats.helped |= {seat}
    if ends_turn and seat not in seats.absent:
        seats.covered -= {seat}
