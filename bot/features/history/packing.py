"""Saves and their zip. This runs in a worker."""

import io
import time
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.match.errors import GameMissing
from bot.match.model import Match
from bot.match.screens import saved
from rules import InputError, Record
from rules.record import written_game

EMPTY_ZIP = 100
"""The most bytes that the records at a zip's end take."""
_HEADERS_OF_A_FILE = 76
_FIRST_ZIP_DATE = 315_532_800


class Played(NamedTuple):
    match: Match
    moves: list[str]
    names: list[str]


class Save(NamedTuple):
    match_id: int
    name: str
    data: bytes
    ended_at: float
    size_in_zip: int


def saves_of(games: Sequence[Played]) -> list[Save]:
    saves = []
    for game in games:
        match, data = game.match, _text_of(*game).encode()
        name, deflated = saved.file_name(match), zlib.compress(data, wbits=-zlib.MAX_WBITS)
        size = _HEADERS_OF_A_FILE + 2 * len(name.encode()) + len(deflated)
        saves.append(Save(match.id, name, data, match.ended_at or 0, size))
    return saves


def _text_of(match: Match, moves: list[str], names: list[str]) -> str:
    date = "Date", time.strftime("%Y-%m-%d", time.gmtime(match.ended_at))
    try:
        headers = [*saved.headers(match.view(), names), date]
        return Record(match.first_state, moves, match.state, headers).dumps()
    except (GameMissing, InputError):
        # Its plug-in has gone or changed. The file loads wherever the old one is installed.
        start = [("Game", match.game), ("Position", match.position.start)]
        without_rules = replace(match, game="").view()
        return written_game([*start, *saved.headers(without_rules, names), date], moves)


def zip_of(saves: Sequence[Save]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for save in saves:
            member = zipfile.ZipInfo(
                save.name, time.gmtime(max(save.ended_at, _FIRST_ZIP_DATE))[:6]
            )
            archive.writestr(member, save.data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
