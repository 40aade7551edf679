"""Scenes as the page gets them: ready for JSON, in the current language, and made from views."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.games.pad import Played
from bot.pictures.colours import SEAT_COLOURS, css
from rules import GAMES
from rules.game import Seat, View

Json = dict[str, Any]


def page_scene(
    game: str,
    view: View,
    *,
    viewer: Seat | None,
    last: Sequence[Played] = (),
    may_move: bool = False,
    text: str = "",
    notes: Mapping[str, str] = {},
) -> Json:
    """`viewer`'s side is at the bottom. `text` is shown for a game that has no picture."""
    moves = [[move] for move in view.legal_moves()] if may_move else []
    return {"aspect": 1, "text": text, "moves": moves}


def set_up_scene(game: str, view: View, seat: Seat, *, text: str = "") -> Json:
    return page_scene(game, view, viewer=seat, text=text)


def side_marks(game: str, seats: int) -> list[Json]:
    side = GAMES[game].side
    return [{"mark": side(seat), "colour": css(SEAT_COLOURS[seat])} for seat in range(seats)]
