"""Chomp for gamenight: bite into a bar of chocolate, and leave the bad square to the other side."""

from dataclasses import dataclass
from enum import Enum

from rules import Game, IllegalMove, Outcome, State, Step
from rules.phrases import phrase

FILES, WHOLE = "abcde", (5, 5, 5, 5)


class Ending(Enum):
    BAD_SQUARE = phrase("only the bad square is left")


@dataclass(frozen=True)
class Chomp(State):
    rows: tuple[int, ...] = WHOLE
    """How many squares are left in each, from the top."""
    to_move: int = 0

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(1 - self.to_move, Ending.BAD_SQUARE) if sum(self.rows) == 1 else None

    def legal_moves(self) -> list[str]:
        return [f"{file}{n}" for n, left in enumerate(self.rows, 1) for file in FILES[:left]][1:]

    def _step(self, move: str) -> Step["Chomp"]:
        if move not in self.legal_moves():
            raise IllegalMove(phrase("name a square that is left, other than a1"))
        kept, first = FILES.index(move[0]), int(move[1]) - 1
        rows = (*self.rows[:first], *(min(left, kept) for left in self.rows[first:]))
        return Step(move, Chomp(rows, 1 - self.to_move))

    def position(self) -> str:
        return " ".join(map(str, (*self.rows, self.to_move)))

    def text(self, viewer: int | None = None) -> str:
        rows = (f"{n}{' #' * left}" for n, left in enumerate(self.rows, 1))
        return "\n".join((f"  {' '.join(FILES)}", *rows)).replace("#", "!", 1)


def read_position(words: list[str]) -> Chomp:
    if len(words) == len(WHOLE) + 1 and set(words) <= set("012345"):
        *rows, to_move = map(int, words)
        if rows[0] and rows == sorted(rows, reverse=True) and to_move in (0, 1):
            return Chomp(tuple(rows), to_move)
    raise ValueError(phrase("give four rows, none longer than the one above, and a seat"))


GAME = Game(
    name="chomp",
    title=phrase("Chomp"),
    summary=phrase("Eat the chocolate, but not the bad square."),
    rules=phrase("Bite off a square, and all below it and to its right. Whoever is left a1 loses."),
    example=phrase("`e4` bites off just the corner."),
    position_format=phrase("The squares left in each row, then the seat to move: `5 5 3 1 0`"),
    state_type=Chomp,
    start=lambda options, rng: Chomp(),
    read_position=lambda words, options: read_position(words),
)
