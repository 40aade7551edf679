"""The rules of Morris."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from rules import position
from rules.game import IllegalMove, Outcome, Reason, Remarks, Seat, State, Step
from rules.morris.board import (
    ALL,
    MILLS_AT,
    NAMES,
    NEIGHBOURS,
    PIECES,
    POINTS,
    ROW_WIDTHS,
    Points,
    each,
    in_mills,
)
from rules.morris.notation import Move, read_move
from rules.morris.text import draw
from rules.options import whole_number
from rules.phrases import InputError, counted, phrase

MOVE_LIMIT = 250
FEWEST_PIECES = 3
# Translators: a side.
COLOURS = (phrase("Black"), phrase("White"))
REMARKS = Remarks(mill=lambda: phrase("closes a mill"))
# Translators: a side's phase: it places pieces, moves them, or may jump anywhere.
_PLACING, _MOVING, _FLYING = phrase("placing"), phrase("moving"), phrase("flying")
_IN_HAND = phrase("the pieces in hand")
_MOVES_MADE = phrase("the moves made")
_LETTERS = ("b", "w")
_EXAMPLE = "b../.w./.../....../.../.../... b 10/10"


@dataclass(frozen=True)
class MorrisState(State):
    pieces: tuple[Points, Points]
    hands: tuple[int, int]
    to_move: Seat = 0
    moves_made: int = 0
    variant: str = "uu"

    @classmethod
    def start(cls, variant: str = "uu") -> Self:
        return cls((0, 0), (PIECES[variant],) * 2, variant=variant)

    @classmethod
    def from_position(cls, words: list[str], variant: str) -> Self:
        board, mover, held, made = position.fields(words, 1, ("b", "0/0", "0"), _EXAMPLE)
        cells = position.grid(board, ROW_WIDTHS, "bw.")
        black, white = (sum(1 << n for n in POINTS if cells[n] == letter) for letter in _LETTERS)
        first, second = (
            whole_number(count, _IN_HAND, 0, PIECES[variant])
            for count in position.pair(held, _IN_HAND)
        )
        moves_made = whole_number(made, _MOVES_MADE, 0, MOVE_LIMIT)
        to_move = position.seat(mover, _LETTERS)
        state = cls((black, white), (first, second), to_move, moves_made, variant)
        state._check_possible()
        return state

    def _check_possible(self) -> None:
        for seat in (0, 1):
            # Only the side to move can just have lost its third piece.
            fewest, most = FEWEST_PIECES - (seat == self.to_move), PIECES[self.variant]
            if not fewest <= self.left(seat) <= most:
                raise InputError(_wrong_count(seat, fewest, most, self.left(seat)))
        if self.hands[self.to_move] - self.hands[1 - self.to_move] not in (0, 1):
            raise InputError(
                phrase("the side to move must hold as many pieces as the other, or one more")
            )

    def left(self, seat: Seat) -> int:
        return self.pieces[seat].bit_count() + self.hands[seat]

    def phase(self, seat: Seat) -> str:
        if self.hands[seat]:
            return _PLACING
        return _FLYING if self.left(seat) == FEWEST_PIECES else _MOVING

    @property
    def free(self) -> Points:
        return ALL & ~(self.pieces[0] | self.pieces[1])

    @property
    def options(self) -> dict[str, object]:
        return {"variant": self.variant}

    def removable(self, seat: Seat) -> Points:
        """Pieces in a mill are safe while any piece stands outside one."""
        return self.pieces[seat] & ~in_mills(self.pieces[seat]) or self.pieces[seat]

    def _ends(self, start: int | None) -> Points:
        if start is None or self.phase(self.to_move) is _FLYING:
            return self.free
        return self.free & NEIGHBOURS[self.variant][start]

    def _starts(self) -> list[int | None]:
        return [None] if self.hands[self.to_move] else [*each(self.pieces[self.to_move])]

    def moved(self, start: int | None, end: int) -> Points:
        return self.pieces[self.to_move] & ~(0 if start is None else 1 << start) | 1 << end

    def _closes_mill(self, start: int | None, end: int) -> bool:
        pieces = self.moved(start, end)
        return any(pieces & mill == mill for mill in MILLS_AT[end])

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.left(self.to_move) < FEWEST_PIECES:
            return Outcome(1 - self.to_move, Reason.TWO_PIECES)
        if not any(map(self._ends, self._starts())):
            return Outcome(1 - self.to_move, Reason.BLOCKED)
        return Outcome(None, Reason.MOVE_LIMIT) if self.moves_made >= MOVE_LIMIT else None

    def moves(self) -> list[Move]:
        if self.outcome:
            return []
        victims = each(self.removable(1 - self.to_move))
        moves = []
        for start in self._starts():
            for end in each(self._ends(start)):
                if victims and self._closes_mill(start, end):
                    moves += [Move(start, end, victim) for victim in victims]
                else:
                    moves.append(Move(start, end))
        return moves

    def legal_moves(self) -> list[str]:
        return [str(move) for move in self.moves()]

    def _check_path(self, start: int | None, end: int) -> None:
        if start is None and not self.hands[self.to_move]:
            raise IllegalMove(phrase("you have no piece in hand; move one, as in d2-d3"))
        if start is not None and self.hands[self.to_move]:
            raise IllegalMove(phrase("you must place the pieces in your hand before you move one"))
        if start is not None and not self.pieces[self.to_move] >> start & 1:
            raise IllegalMove(phrase("you have no piece on {start}", start=NAMES[start]))
        if not self.free >> end & 1:
            raise IllegalMove(phrase("{end} is taken", end=NAMES[end]))
        if not self._ends(start) >> end & 1:
            raise IllegalMove(
                phrase("a piece moves along a line to the next point, until three are left")
            )

    def _check_removal(self, move: Move) -> None:
        removable, closes = self.removable(1 - self.to_move), self._closes_mill(*move[:2])
        if move.removed is None:
            if closes and removable:
                example = move._replace(removed=each(removable)[0])
                raise IllegalMove(
                    phrase(
                        "{move} closes a mill, so name a piece to remove: {example}",
                        move=str(move),
                        example=str(example),
                    )
                )
        elif not closes:
            raise IllegalMove(phrase("that move closes no mill, so it removes nothing"))
        elif not self.pieces[1 - self.to_move] >> move.removed & 1:
            raise IllegalMove(
                phrase("there is no enemy piece on {point}", point=NAMES[move.removed])
            )
        elif not removable >> move.removed & 1:
            raise IllegalMove(
                phrase("{point} is in a mill, and other pieces are not", point=NAMES[move.removed])
            )

    def _step(self, move: str) -> Step[Self]:
        played = start, end, removed = read_move(move)
        self._check_path(start, end)
        self._check_removal(played)
        pieces, hands = list(self.pieces), list(self.hands)
        pieces[self.to_move] = self.moved(start, end)
        hands[self.to_move] -= start is None
        if removed is not None:
            pieces[1 - self.to_move] -= 1 << removed
        after = replace(
            self,
            pieces=(pieces[0], pieces[1]),
            hands=(hands[0], hands[1]),
            to_move=1 - self.to_move,
            moves_made=self.moves_made + 1,
        )
        remark = REMARKS.make("mill") if self._closes_mill(start, end) else ""
        return Step(str(played), after, remark)

    def position(self) -> str:
        black, white = self.pieces
        cells = "".join("b" if black >> n & 1 else "w" if white >> n & 1 else "." for n in POINTS)
        variant = "" if self.variant == "uu" else f" variant={self.variant}"
        return (
            f"{position.rows(cells, ROW_WIDTHS)} {_LETTERS[self.to_move]} "
            f"{self.hands[0]}/{self.hands[1]} {self.moves_made}{variant}"
        )

    def text(self, viewer: Seat | None = None) -> str:
        return draw(self.pieces, self.hands, self.variant)


def _wrong_count(seat: Seat, fewest: int, most: int, found: int) -> str:
    limits = {"fewest": fewest, "found": found}
    if seat == 0:
        return counted(
            "Black must have {fewest} to {count} piece on the board and in hand, not {found}",
            "Black must have {fewest} to {count} pieces on the board and in hand, not {found}",
            most,
            **limits,
        )
    return counted(
        "White must have {fewest} to {count} piece on the board and in hand, not {found}",
        "White must have {fewest} to {count} pieces on the board and in hand, not {found}",
        most,
        **limits,
    )
