"""The search for Martian Chess for four, in which each seat plays for itself or its team.

After the move that is being weighed, a seat either captures or waits. Another seat is taken to do
what serves it best half of the time, and otherwise to grab what it can. None is against the mover.

A piece is its points. A move is its start, then six bits for its end. A value holds each seat's
share, in 15 bits from seat 0 up.
"""

import math
from typing import Final

from mypy_extensions import i64

from rules.ai.budget import Budget

WHOLE: Final = (1 << 15) - 1
"""The share of a seat that is alone in first place."""
_SEATS: Final = 4
_POINT: Final = 16
_PIECE: Final = 14
"""What a piece in one's own zone is worth. Each capture gives one away, so they are like shots."""
_HELD: Final = 1
"""And each of its points, since a stronger piece finds more to capture."""
_CLEAR_LEAD: Final = 10 * _POINT
_WIDEST: Final = 2047
_CHANCES: Final[list[int]] = [
    round(WHOLE * (0.5 + math.atan(lead / _CLEAR_LEAD) / math.pi))
    for lead in range(-_WIDEST, _WIDEST + 1)
]
_DECIDED: Final = _WIDEST
_CAPTURES_TRIED: Final = 2
_ALL_BUT_LOWEST_BITS: Final = 0x7FFE * (1 + (1 << 15) + (1 << 30) + (1 << 45))


def share_in(value: i64, seat: i64) -> i64:
    return value >> 15 * seat & WHOLE


def _between(first: i64, second: i64) -> i64:
    """The mean of two values."""
    return (first & second) + (((first ^ second) & _ALL_BUT_LOWEST_BITS) >> 1)


class TableEngine:
    def __init__(
        self,
        cells: list[int],
        scores: list[int],
        quiet: tuple[int, int],
        teams: bool,
        board: tuple[list[int], list[list[list[int]]]],
        budget: Budget,
        ambition: float,
    ) -> None:
        """`quiet` is the count and its limit. `board` is each square's owner, and the rays of each
        piece from each square. `ambition` is the weight of first place alone."""
        self._cells = bytearray(cells)
        self._scores = scores
        self._quiet: i64 = quiet[0]
        self._quiet_limit: i64 = quiet[1]
        self._teams = teams
        self._owners = bytes(board[0])
        self._rays = board[1]
        self._budget = budget
        self._ambition: i64 = round(100 * ambition)
        self._corners = [board[0].index(seat) for seat in range(_SEATS)]
        zones = [cells[corner : corner + 16] for corner in self._corners]
        self._pieces = [16 - zone.count(0) for zone in zones]
        self._held = [sum(zone) for zone in zones]
        self._standings = [0] * _SEATS
        self._mover: i64 = 0

    def value_of(self, move: i64, depth: i64) -> i64:
        """After this move, and `depth` more turns."""
        self._mover = self._owners[move >> 6]
        return self._after(move, depth)

    def _after(self, move: i64, depth: i64) -> i64:
        cells = self._cells
        start, end = move >> 6, move & 63
        piece: i64 = cells[start]
        target: i64 = cells[end]
        seat: i64 = self._owners[start]
        owner: i64 = self._owners[end]
        gain: i64 = 0 if owner == seat else target
        quiet = self._quiet
        cells[start], cells[end] = 0, piece + target - gain
        self._quiet = 0 if gain != 0 else quiet + 1
        self._account(seat, owner, piece, target, 1)
        if self._pieces[seat] == 0:
            value = self._ending(seat)
        else:
            value = self._turn((seat + 1) % _SEATS, depth)
        self._account(seat, owner, piece, target, -1)
        cells[start], cells[end] = piece, target
        self._quiet = quiet
        return value

    def _account(self, seat: i64, owner: i64, piece: i64, target: i64, sign: i64) -> None:
        self._pieces[seat] -= sign
        if target == 0:
            self._pieces[owner] += sign
        if owner != seat:
            self._scores[seat] += sign * target
            self._held[seat] -= sign * piece
            self._held[owner] += sign * (piece - target)

    def _turn(self, seat: i64, depth: i64) -> i64:
        if self._quiet >= self._quiet_limit:
            return self._ending(-1)
        if self._budget.spend(1) or depth == 0:
            return self._estimate()
        self._quiet += 1
        best = self._turn((seat + 1) % _SEATS, depth - 1)
        self._quiet -= 1
        tempting: i64 = best
        forcing = self._forcing(seat)
        for entry in forcing:
            value = self._after(entry & 4095, depth - 1)
            tempting = value if entry == forcing[0] else _between(tempting, value)
            if share_in(value, seat) > share_in(best, seat):
                best = value
        return best if seat == self._mover else _between(best, tempting)

    def _forcing(self, seat: i64) -> list[int]:
        """The richest captures, by the cheapest pieces. A last piece may also just leave."""
        cells, owners = self._cells, self._owners
        is_last = self._pieces[seat] == 1
        found: list[int] = []
        corner: i64 = self._corners[seat]
        for start in range(corner, corner + 16):
            piece: i64 = cells[start]
            if piece == 0:
                continue
            for ray in self._rays[64 * (piece - 1) + start]:
                for end in ray:
                    target: i64 = cells[end]
                    if (target != 0 or is_last) and owners[end] != seat:
                        found.append((4 * (3 - target) + piece) << 12 | start << 6 | end)
                    if target != 0:
                        break
        found.sort()
        return found[:_CAPTURES_TRIED]

    def _best_rival(self, seat: i64) -> i64:
        values = self._standings
        beside = max(values[seat ^ 1], values[seat ^ 3])
        return beside if self._teams else max(beside, values[seat ^ 2])

    def _estimate(self) -> i64:
        standings = self._standings
        for seat in range(_SEATS):
            in_hand = _PIECE * self._pieces[seat] + _HELD * self._held[seat]
            standings[seat] = _POINT * self._scores[seat] + in_hand
        if self._teams:
            standings[0] = standings[2] = standings[0] + standings[2]
            standings[1] = standings[3] = standings[1] + standings[3]
        return self._shares(1)

    def _ending(self, last_mover: i64) -> i64:
        """`last_mover` wins a tie for first place, if there is one who may."""
        standings = self._standings
        for seat in range(_SEATS):
            standings[seat] = self._scores[seat] + (self._scores[seat ^ 2] if self._teams else 0)
        if last_mover >= 0 and standings[last_mover] == self._best_rival(last_mover):
            standings[last_mover] += 1
            if self._teams:
                standings[last_mover ^ 2] += 1
        return self._shares(_DECIDED)

    def _shares(self, weight: i64) -> i64:
        standings = self._standings
        value: i64 = 0
        for seat in range(_SEATS):
            own: i64 = standings[seat]
            share = (
                _chance(weight * (own - standings[seat ^ 1]))
                + _chance(weight * (own - standings[seat ^ 2]))
                + _chance(weight * (own - standings[seat ^ 3]))
            ) // 3
            first = _chance(weight * (own - self._best_rival(seat)))
            value |= (share * (100 - self._ambition) + first * self._ambition) // 100 << 15 * seat
        return value


def _chance(lead: i64) -> i64:
    return WHOLE if lead >= _WIDEST else 0 if lead <= -_WIDEST else _CHANCES[lead + _WIDEST]
