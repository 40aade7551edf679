"""A hunt for a fleet is the same when it is turned or reflected, from either seat."""

from rules.battleship.grid import SIZE, SQUARES
from rules.battleship.view import BattleshipView, Waters
from rules.symmetry import upright


def canonical(view: BattleshipView) -> tuple[str, ...] | None:
    """Only the viewer's own hits and misses count. Before any shot there is nothing to go by."""
    return pattern_of(view.waters[view.to_move] if view.target.ships else view.target)


def pattern_of(hunted: Waters) -> tuple[str, ...] | None:
    marks = {shot.square: "x" if shot.hit else "o" for shot in hunted.shots}
    cells = "".join(marks.get(square, ".") for square in SQUARES)
    return upright([cells[at : at + SIZE] for at in SQUARES[::SIZE]]) if marks else None
