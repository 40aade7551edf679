"""What the games' symmetries share. Each game's own are in its folder."""

from collections.abc import Hashable, Iterator, Sequence

from rules.game import State, View
from rules.options import split_options


def without_options(view: View) -> Hashable | None:
    """For a game that names no symmetry. A view that hides something has no line to go by."""
    return tuple(split_options(view.position())[0]) if isinstance(view, State) else None


def _turned_and_reflected(rows: Sequence[str]) -> Iterator[tuple[str, ...]]:
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    for lines in (rows, columns):
        for across in (tuple(lines), tuple(line[::-1] for line in lines)):
            yield across
            yield across[::-1]


def upright(rows: Sequence[str]) -> tuple[str, ...]:
    """The same for all eight ways to turn and reflect a rectangle of characters."""
    return min(_turned_and_reflected(rows))
