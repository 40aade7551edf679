"""Reads the JSON saves of the Käsekästchen console game."""

import json
import re
from dataclasses import replace
from functools import partial
from typing import Any

from rules.dots.grid import LARGEST, SMALLEST
from rules.dots.state import DotsState
from rules.game import quoted
from rules.options import whole_number
from rules.phrases import InputError, phrase
from rules.saves.faults import at_line, at_move, on_line, out_of_turn

_DEEPEST = 20
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_json_save(text: str) -> tuple[DotsState, list[tuple[int, str]]]:
    """The start, and each move that counts after the number of its line."""
    text = text.lower()
    save = _parsed(text)
    width, height = (_field(text, save, key, SMALLEST, LARGEST) for key in ("size_x", "size_y"))
    history = save.get("move_history")
    if not isinstance(history, list):
        raise at_line(_line_of(text, "move_history"), phrase("move_history must be a list"))
    save.setdefault("move_history_pointer", len(history))
    count = _field(text, save, "move_history_pointer", 0, len(history))

    start = state = DotsState.start(width, height)
    moves: list[tuple[int, str]] = []
    offset = max(text.find('"move_history"'), 0)
    line = _line_at(text, offset)
    for entry in history[:count]:
        previous, offset = offset, max(text.find("{", offset + 1), offset)
        line += text.count("\n", previous, offset)
        try:
            seat, move = _read_move(entry, state)
            if not moves:
                start = state = replace(start, to_move=seat)
            if seat != state.to_move:
                raise out_of_turn(state.to_move, 1 - state.to_move)
            state = state.play(move)
        except InputError as error:
            raise at_move(line, len(moves) + 1, error.words) from None
        moves.append((line, move))
    return start, moves


def _parsed(text: str) -> dict[str, Any]:
    first = re.search(r"(?m)^\{", text) or re.search(r"(?m)^[^\S\n]*[\[{]", text)
    body = "\n" * text.count("\n", 0, first.start()) + text[first.start() :] if first else text
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]|\\.)*+"?|[][{}]', body):
        depth += _NESTING.get(token[0], 0)
        if depth > _DEEPEST:
            cause = phrase("the JSON is nested more than {depth} deep", depth=_DEEPEST)
            raise at_line(_line_at(body, token.start()), cause)
    try:
        # Numbers stay text until they are checked, since a huge one is slow to convert.
        save = json.loads(
            body,
            parse_int=str,
            parse_float=lambda text: text.removesuffix(".0"),
            object_pairs_hook=partial(_without_repeats, body),
        )
    except json.JSONDecodeError as error:
        cause = phrase(
            "this has no Game header, and is not JSON ({fault})", fault=error.msg.lower()
        )
        raise at_line(error.lineno, cause) from None
    if not isinstance(save, dict):
        raise at_line(1, phrase("a JSON save is an object with size_x, size_y and move_history"))
    return save


def _without_repeats(text: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON lets the last of two values win, which could drop a whole move_history."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise at_line(_line_of(text, key), phrase("{key} is given twice", key=quoted(key)))
    return fields


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _line_of(text: str, key: str) -> int:
    return _line_at(text, max(text.find(f'"{key}"'), 0))


def _number(fields: dict[str, Any], key: str, low: int, high: int) -> int:
    if key not in fields:
        raise InputError(phrase("{key} is missing", key=key))
    return whole_number(fields[key], key, low, high)


def _field(text: str, save: dict[str, Any], key: str, low: int, high: int) -> int:
    with on_line(_line_of(text, key)):
        return _number(save, key, low, high)


def _read_move(entry: object, state: DotsState) -> tuple[int, str]:
    if not isinstance(entry, dict):
        raise InputError(phrase("a move is an object with x, y, h and p"))
    x, y = _number(entry, "x", 0, state.width - 1), _number(entry, "y", 0, state.height - 1)
    lower = entry["h"] if isinstance(entry.get("h"), bool) else _number(entry, "h", 0, 1)
    return _number(entry, "p", 1, 2) - 1, state.grid.box_name(y * state.width + x) + "rd"[lower]
