"""Boards as pictures. Pillow is loaded by the first drawing, so a bot without any saves it."""

from collections.abc import Sequence

from bot.pictures.picture import PICTURES, Turn, painted
from rules.game import Seat, State, View

__all__ = ["animate", "describe", "draw"]
_LOW = 1.18


def draw(
    game: str,
    view: View,
    last_moves: Sequence[str] = (),
    last_mover: Seat | None = None,
    *,
    low: bool = False,
) -> bytes:
    """A PNG, with the latest turn's moves marked. Safe to call from several threads.

    Give `last_mover` unless two sides take turns: it is otherwise the side not on turn.
    `low` widens its margins, so that a phone shows it low enough for many controls below it.
    """
    turn = Turn(int(not view.to_move) if last_mover is None else last_mover, tuple(last_moves))
    canvas = painted(PICTURES[game], view, turn)
    return canvas.png(round(canvas.size[1] * _LOW) if low else 0)


def describe(game: str, view: View) -> str:
    """The position in words, within the 1,024 characters that Discord allows for alt text."""
    return PICTURES[game].alt_text(view)


def animate(start: State, moves: Sequence[str]) -> bytes:
    """The game as a spectator saw it, as a GIF. Takes seconds, so it belongs in the pool."""
    from bot.pictures.animation import gif

    return gif(start, moves)
