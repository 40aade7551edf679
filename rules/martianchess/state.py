"""The rules of Martian Chess."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from rules import position
from rules.game import IllegalMove, Outcome, Reason, Seat, State, Step
from rules.martianchess import wording
from rules.martianchess.board import (
    EMPTY,
    HEIGHT,
    MERGED,
    NAMES,
    PAWN,
    POINTS,
    RAYS,
    WIDTH,
    ZONE,
    zone_of,
)
from rules.martianchess.notation import Move, read_move
from rules.martianchess.text import draw
from rules.options import whole_number
from rules.phrases import InputError, counted, phrase

QUIET_LIMIT = 27
_HALF = ".dqq.pdq.ppd...."
_START = _HALF + _HALF[::-1]
_NONE = "-"
_ROWS = [WIDTH] * HEIGHT
_EXAMPLE = "qqd./qdp./dpp./..../..../.ppd/.pdq/.dqq 0"


@dataclass(frozen=True)
class MartianChessState(State):
    cells: str = _START
    to_move: Seat = 0
    captured: tuple[str, str] = ("", "")
    """The pieces that each seat has taken, the most valuable first."""
    crossing: tuple[int, int] | None = None
    """The start and end of the last move, if it crossed the canal."""
    quiet: int = 0
    """The moves since the last capture."""
    quiet_limit: int = QUIET_LIMIT

    @classmethod
    def from_position(cls, words: list[str], quiet_limit: int) -> Self:
        defaults = ("0", f"{_NONE}/{_NONE}", _NONE, "0")
        board, mover, taken, last, quiet = position.fields(words, 1, defaults, _EXAMPLE)
        first, second = map(_read_captures, position.pair(taken, phrase("the captured pieces")))
        state = cls(
            _upside_down(position.grid(board, _ROWS, "pdq.")),
            position.seat(mover),
            (first, second),
            None if last == _NONE else read_move(last)[:2],
            whole_number(quiet, phrase("the moves since a capture"), 0, quiet_limit),
            quiet_limit,
        )
        state._check_possible()
        return state

    def _check_possible(self) -> None:
        pieces = self.cells + "".join(self.captured)
        if _points(pieces) > _points(_START):
            raise InputError(
                phrase(
                    "the pieces are worth {points}, but a set has 36 points", points=_points(pieces)
                )
            )
        if pieces.count(PAWN) > _START.count(PAWN):
            raise InputError(
                counted(
                    "there is {count} pawn, but a set has 6",
                    "there are {count} pawns, but a set has 6",
                    pieces.count(PAWN),
                )
            )
        if not self.zone(self.to_move).strip(EMPTY):
            raise InputError(
                phrase("the side to move has no piece, but only the mover's zone can empty")
            )
        if self.crossing:
            start, end = self.crossing
            if zone_of(start) == self.to_move or zone_of(end) != self.to_move:
                raise InputError(
                    phrase("the last move must cross the canal towards the side to move")
                )
            if self.cells[end] == EMPTY or start not in self._reach(end) or self._holds(start):
                raise InputError(
                    phrase(
                        "no piece can just have gone from {start} to {end}",
                        start=NAMES[start],
                        end=NAMES[end],
                    )
                )

    def _holds(self, square: int) -> bool:
        return self.cells[square] != EMPTY

    def zone(self, seat: Seat) -> str:
        return self.cells[seat * ZONE : (seat + 1) * ZONE]

    @property
    def scores(self) -> tuple[int, int]:
        return _points(self.captured[0]), _points(self.captured[1])

    @property
    def options(self) -> dict[str, object]:
        return {"quiet_limit": self.quiet_limit}

    @property
    def outcome(self) -> Outcome | None:
        if any(not self.zone(seat).strip(EMPTY) for seat in (0, 1)):
            return Outcome.on_points(self.scores, Reason.ZONE_EMPTY, tie=1 - self.to_move)
        if self.quiet >= self.quiet_limit:
            return Outcome.on_points(self.scores, Reason.NO_CAPTURES)
        return None

    def _reach(self, start: int) -> Iterator[int]:
        """The squares that a piece gets to without jumping, whatever stands on them."""
        for ray in RAYS[self.cells[start]][start]:
            for end in ray:
                yield end
                if self._holds(end):
                    break

    def _suffix(self, start: int, end: int) -> str | None:
        """What landing on a square does, or None if the piece may not land there."""
        target = self.cells[end]
        if self.crossing == (end, start):
            return None
        if target == EMPTY:
            return ""
        if zone_of(end) != self.to_move:
            return f"-{target}"
        made = MERGED.get((self.cells[start], target))
        return f"+{made}" if made and made not in self.zone(self.to_move) else None

    def moves(self) -> list[Move]:
        if self.outcome:
            return []
        return [
            Move(start, end, piece, suffix)
            for start, piece in enumerate(self.zone(self.to_move), self.to_move * ZONE)
            if piece != EMPTY
            for end in self._reach(start)
            if (suffix := self._suffix(start, end)) is not None
        ]

    def legal_moves(self) -> list[str]:
        return [str(move) for move in self.moves()]

    def _checked(self, said: Move) -> Move:
        start, end, piece = said.start, said.end, self.cells[said.start]
        if piece == EMPTY:
            raise IllegalMove(phrase("there is no piece on {start}", start=NAMES[start]))
        if zone_of(start) != self.to_move:
            raise IllegalMove(phrase("{start} is not in your zone", start=NAMES[start]))
        if said.piece not in ("", piece):
            raise IllegalMove(wording.wrong_piece(NAMES[start], piece, said.piece))
        if end not in self._reach(start):
            in_line = any(end in ray for ray in RAYS[piece][start])
            raise IllegalMove(wording.IN_THE_WAY if in_line else wording.GAITS[piece])
        suffix = self._suffix(start, end)
        if suffix is None:
            raise IllegalMove(self._why_not_onto(start, end))
        if said.suffix not in ("", suffix):
            raise IllegalMove(wording.wrong_suffix(suffix, said.suffix.upper()))
        return Move(start, end, piece, suffix)

    def _why_not_onto(self, start: int, end: int) -> str:
        if self.crossing == (end, start):
            return wording.STRAIGHT_BACK
        if made := MERGED.get((self.cells[start], self.cells[end])):
            return wording.HAS_ONE_ALREADY[made]
        return wording.own_piece(NAMES[end], self.cells[end])

    def _step(self, move: str) -> Step[Self]:
        played = start, end, piece, suffix = self._checked(read_move(move))
        cells, captured = list(self.cells), list(self.captured)
        cells[start], cells[end] = EMPTY, suffix[1] if suffix.startswith("+") else piece
        captures = suffix.startswith("-")
        if captures:
            captured[self.to_move] = _by_value(captured[self.to_move] + suffix[1])
        after = replace(
            self,
            cells="".join(cells),
            to_move=1 - self.to_move,
            captured=(captured[0], captured[1]),
            crossing=None if zone_of(end) == self.to_move else (start, end),
            quiet=0 if captures else self.quiet + 1,
        )
        return Step(str(played), after, _remark(suffix))

    def position(self) -> str:
        board = position.rows(_upside_down(self.cells), _ROWS)
        taken = "/".join(pieces or _NONE for pieces in self.captured)
        last = "".join(NAMES[square] for square in self.crossing or ()) or _NONE
        limit = "" if self.quiet_limit == QUIET_LIMIT else f" quiet_limit={self.quiet_limit}"
        return f"{board} {self.to_move} {taken} {last} {self.quiet}{limit}"

    def text(self, viewer: Seat | None = None) -> str:
        return draw(self.cells, self.captured, self.quiet, self.quiet_limit)


def _points(pieces: str) -> int:
    return sum(pieces.count(piece) * points for piece, points in POINTS.items())


def _by_value(pieces: str) -> str:
    return "".join(sorted(pieces, key=POINTS.__getitem__, reverse=True))


def _read_captures(text: str) -> str:
    if text != _NONE and (not text or text.strip("pdq")):
        raise InputError(
            phrase(
                "captured pieces are written as letters, such as qdp, or {none} for none",
                none=_NONE,
            )
        )
    return _by_value(text.strip(_NONE))


def _upside_down(cells: str) -> str:
    """A position is written from rank 8 down, as the board is seen."""
    return "".join(cells[rank * WIDTH : (rank + 1) * WIDTH] for rank in reversed(range(HEIGHT)))


def _remark(suffix: str) -> str:
    if not suffix:
        return ""
    return wording.REMARKS.make("captures" if suffix[0] == "-" else "makes", suffix[1])
