"""Scenes as the page gets them: ready for JSON, in the current language, and made from views.

The format is described by the types in bot/web/static/board-types.js.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import orjson

from bot.games.pad import Played
from bot.pictures.canvas import Canvas, Layout
from bot.pictures.colours import PANEL, css
from bot.pictures.picture import PICTURES, Picture, Turn, painted
from bot.pictures.shapes import Box, Gradient, Paint, Path, Shape, Spot, Sprite
from bot.ui.words import _
from rules import GAMES
from rules.game import Seat, View

Json = dict[str, Any]
_WRITTEN = WeakKeyDictionary[Sprite, tuple[str, Json]]()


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
    """`viewer`'s side is at the bottom. `text` is shown for a game that has no picture.

    `last` is the latest turn, and `notes` has a short text to draw on each of some moves.
    """
    moves = view.legal_moves() if may_move else []
    if game not in PICTURES:
        ways = [{"move": move, "taps": [move]} for move in moves]
        noted = [{"move": move, "taps": [move], "text": note} for move, note in notes.items()]
        return {"aspect": 1, "text": text, "moves": ways, "notes": noted}
    turn = Turn(last[-1].seat if last else view.to_move, tuple(played.move for played in last))
    picture, sprites = PICTURES[game], _Sprites()
    canvases = [painted(picture, view, turn, layout, viewer) for layout in picture.layouts]

    def way(seat: Seat, move: str) -> Json:
        taps, travel, puts, takes = picture.way(view, seat, move)
        written: Json = {"move": move, "taps": taps}
        if travel:
            written["travel"] = travel
        if puts:
            written["puts"] = sprites[puts]
        if takes:
            written["takes"] = takes
        return written

    ways = [way(view.to_move, move) for move in moves]
    spots = dict.fromkeys(spot for each in ways for spot in each["taps"])
    return {
        "moves": ways,
        "labels": {spot: said for spot in spots if (said := picture.label(view, spot)) != spot},
        "last": [way(played.seat, played.move) | {"seat": played.seat} for played in last],
        "notes": [way(view.to_move, move) | {"text": note} for move, note in notes.items()],
        "mover": view.to_move,
        **_drawn(picture, view, canvases, sprites),
    }


def set_up_scene(game: str, view: View, seat: Seat, *, text: str = "") -> Json:
    """The seat's pieces can be dragged and turned, where the game's picture allows it."""
    if game not in PICTURES:
        return page_scene(game, view, viewer=seat, text=text)
    picture = PICTURES[game]
    canvas, sprites = painted(picture, view, Turn(seat, ()), Layout.SET_UP, seat), _Sprites()
    shared = {id(choices): choices for _berth, choices in canvas.movables}
    return {
        "moves": [],
        "movables": [
            {"placement": berth.placement, "berths": [*shared].index(id(choices))}
            for berth, choices in canvas.movables
        ],
        "berths": [
            [(berth.placement, sprites[berth.sprite], _spot(berth.spot)) for berth in choices]
            for choices in shared.values()
        ],
        # Translators: for a screen reader, about a ship that is being laid out.
        "howToLay": _("The arrow keys move it, and Enter turns it."),
        **_drawn(picture, view, [canvas], sprites),
    }


def side_marks(game: str, seats: int) -> list[Json]:
    picture = PICTURES.get(game) or Picture()
    sides = (picture.side(seat, GAMES[game].side(seat)) for seat in range(seats))
    return [{"mark": mark, "colour": css(colour)} for mark, colour in sides]


class _Sprites(dict[Sprite, str]):
    """Gives each sprite's key, and so learns which ones a scene uses."""

    def __init__(self) -> None:
        self.by_key: dict[str, Json] = {}

    def __missing__(self, sprite: Sprite) -> str:
        if (known := _WRITTEN.get(sprite)) is None:
            written = {
                "shapes": [_shape(*each) for each in sprite.shapes],
                "spots": {name: _spot(spot) for name, spot in sprite.spots.items()},
                "kind": sprite.kind,
            }
            # From its content, so that every process gives the same key.
            key = hashlib.blake2s(orjson.dumps(written), digest_size=4).hexdigest()
            known = _WRITTEN[sprite] = key, {name: part for name, part in written.items() if part}
        key, self.by_key[known[0]] = known
        self[sprite] = key
        return key


def _drawn(picture: Picture[Any], view: View, canvases: list[Canvas], sprites: _Sprites) -> Json:
    layouts = [
        {
            "size": canvas.size,
            "items": [
                (sprites[sprite], x, y, place, counts)
                if place or counts
                else (sprites[sprite], x, y)
                for sprite, x, y, place, counts in canvas.items
            ],
        }
        for canvas in canvases
    ]
    return {
        "aspect": canvases[0].size[0] / canvases[0].size[1],
        "layouts": layouts,
        "sprites": sprites.by_key,
        "ground": "" if picture.has_own_ground else css(PANEL),
        "light": {css(dark): css(light) for dark, light in picture.light_colours.items()},
        "description": " ".join(picture.sentences(view)),
        # Translators: for a screen reader: the slider that makes a large board larger.
        "zoom": _("Zoom") if picture.zooms else "",
    }


def _spot(spot: Spot) -> tuple[float, ...]:
    return *spot.at, spot.width, spot.height, spot.radius, int(spot.is_line)


def _paint(paint: Paint) -> object:
    if isinstance(paint, Gradient):
        return css(paint.first), css(paint.last), paint.start, paint.end, *(paint.centre or ())
    return css(paint)


def _shape(shape: Shape, x: float, y: float) -> tuple[object, ...]:
    paint = _paint(shape.paint)
    if isinstance(shape, Box):
        return "box", x, y, paint, *(round(size, 1) for size in shape[1:])
    if isinstance(shape, Path):
        points = " ".join(f"{across:g},{down:g}" for across, down in shape.points)
        return (
            "polygon" if shape.is_closed else "polyline",
            x,
            y,
            paint,
            points,
            round(shape.pen, 1),
        )
    return "text", x, y, paint, shape.words, shape.size
