"""The rules of Martian Chess."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from rules import position
from rules.game import IllegalMove, Outcome, Reason, Seat, State, Step
from rules.martianchess import wording
from rules.martianchess.board import (
    EMPTY,
    HEIGHT,
    LAYOUTS,
    MERGED,
    NAMES,
    PAWN,
    POINTS,
    ZONE,
    Layout,
)
from rules.martianchess.notation import Move, read_move
from rules.martianchess.text import draw, warning
from rules.options import whole_number
from rules.phrases import InputError, counted, phrase

QUIET_LIMIT = 27
_NONE = "-"
_EXAMPLE = "qqd./qdp./dpp./..../..../.ppd/.pdq/.dqq 0"


@dataclass(frozen=True)
class MartianChessState(State):
    cells: str = LAYOUTS[2].start
    to_move: Seat = 0
    captured: tuple[str, ...] = ("", "")
    """The pieces that each seat has taken, the most valuable first."""
    crossing: tuple[int, int] | None = None
    """The start and end of the last move, if it crossed the canal in a game for two."""
    quiet: int = 0
    """The moves since the last capture."""
    quiet_limit: int = QUIET_LIMIT
    teams: bool = False

    @classmethod
    def start(cls, quiet_limit: int = QUIET_LIMIT, players: int = 2, teams: bool = False) -> Self:
        _check_teams(players, teams)
        return cls(LAYOUTS[players].start, 0, ("",) * players, None, 0, quiet_limit, teams)

    @classmethod
    def from_position(cls, words: list[str], quiet_limit: int, teams: bool = False) -> Self:
        """The width of the board tells how many play."""
        ranks = words[0].split("/") if words else []
        players = 4 if sum(len(rank) == HEIGHT for rank in ranks) > HEIGHT // 2 else 2
        _check_teams(players, teams)
        defaults = ("0", "/".join(_NONE * players), _NONE, "0")
        board, mover, taken, last, quiet = position.fields(words, 1, defaults, _EXAMPLE)
        crossing = None if last == _NONE else read_move(last, players)[:2]
        state = cls(
            _read_cells(board, LAYOUTS[players]),
            position.seat(mover, tuple(map(str, range(players)))),
            tuple(map(_read_captures, _each_seats(taken, players))),
            crossing if players == 2 else None,
            whole_number(quiet, phrase("the moves since a capture"), 0, quiet_limit),
            quiet_limit,
            teams,
        )
        state._check_possible()
        return state

    def _check_possible(self) -> None:
        pieces, whole = self.cells + "".join(self.captured), self.layout.start
        if _points(pieces) > _points(whole):
            raise InputError(
                phrase(
                    "the pieces are worth {points}, but a set has {most} points",
                    points=_points(pieces),
                    most=_points(whole),
                )
            )
        if pieces.count(PAWN) > whole.count(PAWN):
            raise InputError(
                counted(
                    "there is {count} pawn, but a set has {most}",
                    "there are {count} pawns, but a set has {most}",
                    pieces.count(PAWN),
                    most=whole.count(PAWN),
                )
            )
        if self._is_empty(self.to_move):
            raise InputError(
                phrase("the side to move has no piece, but only the mover's zone can empty")
            )
        if any(self._is_empty(seat) for seat in range(self.players) if seat != self.last_mover):
            raise InputError(phrase("only the zone of the seat that moved last can be empty"))
        if self.crossing:
            start, end = self.crossing
            if self._is_own(start) or not self._is_own(end):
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

    def _is_own(self, square: int) -> bool:
        return self.layout.owners[square] == self.to_move

    def _is_empty(self, seat: Seat) -> bool:
        return not self.zone(seat).strip(EMPTY)

    def zone(self, seat: Seat) -> str:
        first = self.layout.corners[seat]
        return self.cells[first : first + ZONE]

    @property
    def players(self) -> int:
        return len(self.captured)

    @property
    def layout(self) -> Layout:
        return LAYOUTS[len(self.captured)]

    @property
    def last_mover(self) -> Seat:
        return (self.to_move - 1) % self.players

    def partners(self, seat: Seat) -> tuple[Seat, ...]:
        return ((seat + 2) % 4,) if self.teams else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(_points, self.captured))

    @property
    def standings(self) -> tuple[int, ...]:
        """Each seat's score, with its partner's added."""
        scores = self.scores
        return (scores[0] + scores[2], scores[1] + scores[3]) * 2 if self.teams else scores

    @property
    def options(self) -> dict[str, object]:
        return {"quiet_limit": self.quiet_limit, "players": self.players, "teams": self.teams}

    @property
    def outcome(self) -> Outcome | None:
        if self._is_empty(self.last_mover):
            return self._ending(Reason.ZONE_EMPTY, tie=self.last_mover)
        return self._ending(Reason.NO_CAPTURES) if self.quiet >= self.quiet_limit else None

    def _ending(self, reason: Reason, tie: Seat | None = None) -> Outcome:
        if not self.teams:
            return Outcome.on_points(self.scores, reason, tie)
        teams = Outcome.on_points(self.standings[:2], reason, None if tie is None else tie % 2)
        return Outcome.by_places(teams.places * 2, reason, self.scores)

    def _reach(self, start: int) -> Iterator[int]:
        """The squares that a piece gets to without jumping, whatever stands on them."""
        for ray in self.layout.rays[self.cells[start]][start]:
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
        if not self._is_own(end):
            return f"-{target}"
        made = MERGED.get((self.cells[start], target))
        return f"+{made}" if made and made not in self.zone(self.to_move) else None

    def moves(self) -> list[Move]:
        if self.outcome:
            return []
        return [
            Move(start, end, piece, suffix)
            for start, piece in enumerate(
                self.zone(self.to_move), self.layout.corners[self.to_move]
            )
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
        if not self._is_own(start):
            raise IllegalMove(phrase("{start} is not in your zone", start=NAMES[start]))
        if said.piece not in ("", piece):
            raise IllegalMove(wording.wrong_piece(NAMES[start], piece, said.piece))
        if end not in self._reach(start):
            in_line = any(end in ray for ray in self.layout.rays[piece][start])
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
        played = start, end, piece, suffix = self._checked(read_move(move, self.players))
        cells, captured = list(self.cells), list(self.captured)
        cells[start], cells[end] = EMPTY, suffix[1] if suffix.startswith("+") else piece
        captures = suffix.startswith("-")
        if captures:
            captured[self.to_move] = _by_value(captured[self.to_move] + suffix[1])
        after = replace(
            self,
            cells="".join(cells),
            to_move=(self.to_move + 1) % self.players,
            captured=tuple(captured),
            crossing=None if self._is_own(end) or self.players > 2 else (start, end),
            quiet=0 if captures else self.quiet + 1,
        )
        return Step(str(played), after, _remark(suffix))

    def position(self) -> str:
        board = "/".join(
            "".join([self.cells[square] for square in row]) for row in self.layout.rows
        )
        taken = "/".join(pieces or _NONE for pieces in self.captured)
        last = "".join(NAMES[square] for square in self.crossing or ()) or _NONE
        limit = "" if self.quiet_limit == QUIET_LIMIT else f" quiet_limit={self.quiet_limit}"
        teams = " teams=true" if self.teams else ""
        return f"{board} {self.to_move} {taken} {last} {self.quiet}{limit}{teams}"

    def text(self, viewer: Seat | None = None) -> str:
        totals = self.standings[:2] if self.teams else ()
        return draw(self.cells, self.captured, totals) + warning(self.quiet, self.quiet_limit)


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


def _each_seats(taken: str, players: int) -> Sequence[str]:
    if players == 2:
        return position.pair(taken, phrase("the captured pieces"))
    if len(parts := taken.split("/")) != players:
        raise InputError(phrase("write the captured pieces of all four seats, as in qd/-/p/-"))
    return parts


def _read_cells(board: str, layout: Layout) -> str:
    """A position is written from rank 8 down, as the board is seen."""
    written = position.grid(board, [len(layout.files)] * HEIGHT, "pdq.")
    return "".join(piece for _, piece in sorted(zip(chain(*layout.rows), written, strict=True)))


def _check_teams(players: int, teams: bool) -> None:
    if teams and players != 4:
        # Translators: teams and players are options' names, and stay.
        raise InputError(phrase("teams needs four players, so set players to 4"))


def _remark(suffix: str) -> str:
    if not suffix:
        return ""
    return wording.REMARKS.make("captures" if suffix[0] == "-" else "makes", suffix[1])
