"""What the server sends. Text in a frame is Discord's markdown, which the page reads as text."""

import base64
import mimetypes
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from bot.games import Played
from bot.games.scenes import page_scene
from bot.match.screens.words import title_of
from bot.ui.screen import (
    Button,
    File,
    LinkButton,
    Menu,
    PageBoard,
    PeopleMenu,
    Row,
    Screen,
    controls_in,
)

Json = dict[str, Any]
_MENTION = re.compile(rb"<@([0-9]{1,19})>")


@dataclass(frozen=True, slots=True)
class Frame:
    """Encoded once, for however many sockets."""

    data: bytes
    mentions: frozenset[int]
    offered: frozenset[str]
    """The ids of its controls. A browser can make up any other."""
    sprites: Mapping[str, Json]
    """Those of its scene. They are most of it and seldom change, so a socket gets each once."""


def frame(kind: str, offered: Sequence[Row] = (), /, **fields: Any) -> Frame:
    sprites = (fields.get("scene") or {}).pop("sprites", {})
    data = orjson.dumps({"type": kind, **fields})
    ids = frozenset(control.custom_id for control in controls_in(offered))
    return Frame(data, frozenset(map(int, _MENTION.findall(data))), ids, sprites)


def button_of(button: Button | LinkButton) -> Json:
    if isinstance(button, LinkButton):
        return {"label": button.label, "url": button.url, "off": button.disabled}
    look = button.style.name.lower()
    return {"label": button.label, "id": button.custom_id, "look": look, "off": button.disabled}


def _row_of(row: Row) -> Json:
    if isinstance(row, Menu):
        options = [{"label": option.label, "id": option.custom_id} for option in row.options]
        return {"menu": row.placeholder, "controls": options}
    return {"controls": [*map(button_of, row)]}


def _file_of(file: File) -> Json:
    kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    url = f"data:{kind};base64,{base64.b64encode(file.data).decode()}"
    return {"name": file.name, "url": url, "about": file.description or file.name}


def notice_frame(text: str) -> Frame:
    return frame("notice", text=text)


def sheet_frame(screen: Screen) -> Frame:
    """Only Discord can fill a menu of people."""
    rows = [row for row in screen.rows if not isinstance(row, PeopleMenu)]
    file = screen.file and _file_of(screen.file)
    return frame("sheet", rows, text=screen.text, rows=[*map(_row_of, rows)], file=file)


def _buttons_of(row: Row) -> list[Json]:
    if isinstance(row, Menu):
        return [{"label": row.placeholder, "choices": _row_of(row)["controls"]}]
    return [*map(button_of, row)]


def position_frame(board: PageBoard, number: int, moves: Mapping[str, str]) -> Frame:
    """A board that is no match's. `number` stands in for a revision."""
    scene = page_scene(
        board.game,
        board.view,
        viewer=board.viewer,
        last=[Played(*played) for played in board.last],
        may_move=bool(moves),
        text=board.text,
        notes=board.notes,
    )
    return frame(
        "position",
        board.rows,
        game=board.game,
        title=board.title or title_of(board.game),
        ply=board.ply,
        wayBack=board.way_back,
        revision=number,
        status=board.caption,
        scene=scene,
        buttons=[button for row in board.rows for button in _buttons_of(row)],
    )
