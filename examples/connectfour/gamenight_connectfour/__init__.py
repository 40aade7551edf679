"""Connect Four for gamenight."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from rules import Game, IllegalMove, Outcome, State, Step, position
from rules.phrases import phrase

WIDTH, HEIGHT = 7, 6
COLUMNS = tuple("1234567")
# A side's discs are bits: 7 for each column from the bottom up, with the top one always clear.
BITS = [[1 << 7 * column + row for column in range(WIDTH)] for row in reversed(range(HEIGHT))]
CELLS = [bit for row in BITS for bit in row]
FULL, CENTRE = sum(CELLS), sum(row[3] for row in BITS)
DIRECTIONS = (1, 6, 7, 8)


class Ending(Enum):
    FOUR = phrase("four in a row")
    FULL = phrase("the board is full")


def has_four(discs: int) -> bool:
    return any(discs & discs >> d & discs >> 2 * d & discs >> 3 * d for d in DIRECTIONS)


@dataclass(frozen=True)
class ConnectFour(State):
    discs: tuple[int, int] = (0, 0)
    to_move: int = 0

    @cached_property
    def outcome(self) -> Outcome | None:
        if has_four(self.discs[1 - self.to_move]):
            return Outcome(1 - self.to_move, Ending.FOUR)
        return Outcome(None, Ending.FULL) if sum(self.discs) == FULL else None

    def legal_moves(self) -> list[str]:
        taken = FULL if self.outcome else sum(self.discs)
        return [name for name, top in zip(COLUMNS, BITS[0], strict=True) if not taken & top]

    def _step(self, move: str) -> Step["ConnectFour"]:
        if move not in COLUMNS:
            raise IllegalMove(phrase("name a column from 1 to 7"))
        taken, (x, o) = sum(self.discs), self.discs
        disc = (taken + BITS[-1][int(move) - 1]) & ~taken  # The carry climbs to the first gap.
        if not disc & FULL:
            raise IllegalMove(phrase("column {move} is full", move=move))
        discs = (x, o | disc) if self.to_move else (x | disc, o)
        return Step(move, ConnectFour(discs, 1 - self.to_move))

    def rows(self) -> list[str]:
        x, o = self.discs
        return ["".join("x" if x & b else "o" if o & b else "." for b in row) for row in BITS]

    def position(self) -> str:
        return "/".join(self.rows())

    def text(self, viewer: int | None = None) -> str:
        return "\n".join(" ".join(row).upper() for row in (*self.rows(), COLUMNS))


def read_position(words: list[str]) -> ConnectFour:
    cells = position.grid("".join(words), [WIDTH] * HEIGHT, "xo.")
    x, o = (sum(b for b, cell in zip(CELLS, cells, strict=True) if cell == mark) for mark in "xo")
    lead = x.bit_count() - o.bit_count()
    if lead not in (0, 1) or has_four((x, o)[lead]):
        raise ValueError(phrase("x starts, the sides take turns, and play stops at four in a row"))
    if (x | o) >> 1 & FULL & ~(x | o):
        raise ValueError(phrase("a disc cannot hang over a gap"))
    return ConnectFour((x, o), lead)


def promise(own: int, other: int) -> int:
    """The centre column, and the lines of four that are still open and half filled or more."""
    room, worth = FULL & ~other, 3 * (own & CENTRE).bit_count()
    for d in DIRECTIONS:
        lines = room & room >> d & room >> 2 * d & room >> 3 * d
        a, b, c, e = own, own >> d, own >> 2 * d, own >> 3 * d
        two, three = a & b | c & e | (a | b) & (c | e), a & b & (c | e) | c & e & (a | b)
        worth += 2 * (lines & two).bit_count() + 5 * (lines & three).bit_count()
    return worth


def evaluate(state: ConnectFour) -> float:
    own, other = state.discs[state.to_move], state.discs[1 - state.to_move]
    return promise(own, other) - promise(other, own)


GAME = Game(
    name="connectfour",
    title=phrase("Connect Four"),
    summary=phrase("Drop discs, and get four in a row."),
    rules=phrase("Take turns to drop a disc into a column. Four in a row, column or diagonal win."),
    example=phrase("Columns are 1 to 7, so `4` drops a disc in the middle."),
    position_format=phrase(
        "The rows from the top: `......./......./......./......./......./...xo..`"
    ),
    glyphs=("X", "O"),
    state_type=ConnectFour,
    start=lambda options, rng: ConnectFour(),
    read_position=lambda words, options: read_position(words),
    evaluate=evaluate,
)
