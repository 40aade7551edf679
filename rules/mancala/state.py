"""The rules and notation of Mancala."""

from dataclasses import dataclass
from typing import Self

from rules import position
from rules.game import (
    IllegalMove,
    Outcome,
    Reason,
    Remarks,
    Seat,
    State,
    Step,
    UnreadableMove,
    quoted,
)
from rules.mancala.text import draw
from rules.options import whole_number
from rules.phrases import InputError, counted, phrase

PITS = 6
SIDE = PITS + 1
PIT_NAMES = ("1", "2", "3", "4", "5", "6")
REMARKS = Remarks(
    extra_turn=lambda: phrase("extra turn"),
    # Translators: what a move did; the count is of seeds.
    captures=lambda seeds: counted("captures {count}", "captures {count}", seeds),
)
_SIDES = phrase("the pits and the store")
_SEEDS = phrase("a count of seeds")
_TOTALS = (36, 48, 60, 72)
_EXAMPLE = "4,4,4,4,4,4,0/4,4,4,4,4,4,0 0"


@dataclass(frozen=True)
class MancalaState(State):
    holes: tuple[int, ...]
    """Seat 0's pits 1 to 6 and store, then seat 1's."""
    to_move: Seat = 0
    empty_capture: bool = True

    @classmethod
    def start(cls, seeds: int = 4, empty_capture: bool = True) -> Self:
        return cls(((seeds,) * PITS + (0,)) * 2, 0, empty_capture)

    @classmethod
    def from_position(cls, words: list[str], empty_capture: bool) -> Self:
        board, mover = position.fields(words, 1, ("0",), _EXAMPLE)
        holes: list[int] = []
        for side in position.pair(board, _SIDES):
            counts = side.split(",")
            if len(counts) != SIDE:
                raise InputError(
                    phrase(
                        "each side needs six pits and a store, as in {example}", example=_EXAMPLE
                    )
                )
            holes += [whole_number(count, _SEEDS, 0, _TOTALS[-1]) for count in counts]
        if sum(holes) not in _TOTALS:
            raise InputError(
                counted(
                    "there is {count} seed, but a game has 36, 48, 60 or 72",
                    "there are {count} seeds, but a game has 36, 48, 60 or 72",
                    sum(holes),
                )
            )
        return cls(_banked_if_over(holes), position.seat(mover), empty_capture)

    def pits(self, seat: Seat) -> tuple[int, ...]:
        return self.holes[seat * SIDE : seat * SIDE + PITS]

    @property
    def scores(self) -> tuple[int, int]:
        return self.holes[PITS], self.holes[SIDE + PITS]

    @property
    def options(self) -> dict[str, object]:
        return {"seeds": sum(self.holes) // (2 * PITS), "empty_capture": self.empty_capture}

    @property
    def outcome(self) -> Outcome | None:
        return None if any(self.holes[:PITS]) else Outcome.on_points(self.scores, Reason.SIDE_EMPTY)

    def legal_moves(self) -> list[str]:
        pits = self.pits(self.to_move)
        return [name for name, seeds in zip(PIT_NAMES, pits, strict=True) if seeds]

    def ends_in_store(self, pit: int) -> bool:
        """Whether the last seed from the mover's pit (1 to 6) falls in their store."""
        return self.pits(self.to_move)[pit - 1] % (2 * SIDE - 1) == SIDE - pit

    def _step(self, move: str) -> Step[Self]:
        if move not in PIT_NAMES:
            raise UnreadableMove(phrase("{text} is not a pit; pits are 1 to 6", text=quoted(move)))
        holes = list(self.holes)
        first = self.to_move * SIDE
        store, other_store = first + PITS, SIDE - first + PITS
        hole = first + int(move) - 1
        seeds, holes[hole] = holes[hole], 0
        if not seeds:
            raise IllegalMove(phrase("pit {move} is empty", move=move))
        while seeds:
            hole = (hole + 1) % (2 * SIDE)
            if hole != other_store:
                holes[hole] += 1
                seeds -= 1

        remark = ""
        facing = 2 * PITS - hole
        if first <= hole < store and holes[hole] == 1 and (self.empty_capture or holes[facing]):
            remark = REMARKS.make("captures", holes[facing] + 1)
            holes[store] += holes[facing] + 1
            holes[hole] = holes[facing] = 0
        mover = self.to_move if hole == store else 1 - self.to_move
        after = type(self)(_banked_if_over(holes), mover, self.empty_capture)
        if hole == store and not after.outcome:
            remark = REMARKS.make("extra_turn")
        return Step(move, after, remark)

    def position(self) -> str:
        sides = (",".join(map(str, side)) for side in (self.holes[:SIDE], self.holes[SIDE:]))
        rule = "" if self.empty_capture else " empty_capture=false"
        return f"{'/'.join(sides)} {self.to_move}{rule}"

    def text(self, viewer: Seat | None = None) -> str:
        return draw(self.pits(0), self.pits(1), self.scores)


def _banked_if_over(holes: list[int]) -> tuple[int, ...]:
    if any(holes[:PITS]) and any(holes[SIDE : SIDE + PITS]):
        return tuple(holes)
    empty = (0,) * PITS
    return (*empty, sum(holes[:SIDE]), *empty, sum(holes[SIDE:]))
