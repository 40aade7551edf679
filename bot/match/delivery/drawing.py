"""From a match to its screens: takes the viewer's view, asks the features, adds the picture."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from bot import pictures
from bot.core.languages import Languages
from bot.games import Pad, SetUp
from bot.games.registry import board_of
from bot.match.model import Match, MatchView
from bot.match.parts import Status
from bot.match.screens import notices, words
from bot.match.screens.board import (
    Extras,
    calls_for_picture,
    match_screen,
    moves_are_private,
    scene_of,
)
from bot.ui.screen import File, Screen
from bot.ui.words import _
from rules.game import Seat, View

Contributor = Callable[[MatchView, Extras], Awaitable[None]]
"""How a feature adds to a board. It runs for every move, so it reads only when it must."""
_NO_EMOJIS: Mapping[str, str] = {}
_PAINTER = ThreadPoolExecutor(1, "painter")
"""More threads would only take turns at the interpreter, each with memory of its own."""


class Drawing:
    def __init__(self, languages: Languages) -> None:
        self.languages = languages
        self.contributors: list[Contributor] = []
        self.emojis: dict[str, Mapping[str, str]] = {}
        """By game, and then by the name of its board's tile."""

    async def extras(self, view: MatchView) -> Extras:
        extras = Extras()
        for contribute in self.contributors:
            await contribute(view, extras)
        return extras

    async def board(self, match: Match, may_attach: bool, has_files: Sequence[str] = ()) -> Screen:
        """A picture that the message already has is kept, and not drawn again."""
        with await self.languages.of_place(match.place):
            return await self._board(match, may_attach, has_files)

    async def _board(self, match: Match, may_attach: bool, has_files: Sequence[str]) -> Screen:
        view = match.view()
        scene = scene_of(view, self.emojis.get(match.game, _NO_EMOJIS))
        pictured = may_attach and calls_for_picture(view)
        screen = match_screen(view, await self.extras(view), scene, pictured)
        if pictured and has_files == [_picture_name(view)]:
            screen.keeps_file = True
        elif pictured:
            drawn = board_of(match.game).pictured(view.board, scene)
            screen.file = await _picture(view, drawn, low=screen.roomy and scene.seat is not None)
        return screen


async def private_screen(
    match: Match, seat: Seat, step: str = "", may_attach: bool = False
) -> Screen:
    view, pad = match.view(seat), Pad(match.id, match.layout_of(seat))
    is_open, is_ready = match.status is Status.SETUP, seat in match.seats.agreed
    is_on_turn = match.status is Status.PLAYING and seat in match.awaited
    if may_attach and calls_for_picture(view):
        text = _("Your side of {match}", match=words.title(view))
        screen = Screen(text, file=await _picture(view, view.board))
    else:
        set_up = SetUp(is_open, is_ready, step, is_on_turn)
        screen = board_of(match.game).secret(pad, view.board, match.state.text(seat), seat, set_up)
    if is_open and not is_ready:
        return screen
    screen = notices.dated(screen, view)
    if is_on_turn and moves_are_private(match.view()):
        scene = replace(scene_of(view, _NO_EMOJIS), seat=seat)
        moves = board_of(match.game).choices(
            Pad(match.id, match.progress.revision), view.board, scene
        )
        screen.rows = [*moves.rows, *screen.rows]
    return screen


async def _picture(match: MatchView, drawn: View, low: bool = False) -> File:
    turn = (match.progress.turns() or [[]])[-1]
    moves, mover = [played.move for played in turn], turn[0].seat if turn else None
    draw = partial(pictures.draw, match.game, drawn, moves, mover, low=low)
    png = await asyncio.get_running_loop().run_in_executor(_PAINTER, draw)
    return File(_picture_name(match), png, pictures.describe(match.game, drawn))


def _picture_name(view: MatchView) -> str:
    return f"{view.game}-{view.id}-{view.progress.revision}.png"
