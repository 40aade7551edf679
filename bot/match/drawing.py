"""From a match to its screens: takes the viewer's view, asks the features, adds the picture."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import takewhile

from bot import pictures
from bot.games.board import Pad, SetUp
from bot.games.registry import board_of
from bot.match.model import Match, MatchView
from bot.match.parts import Status
from bot.match.screens import words
from bot.match.screens.board import Extras, calls_for_picture, match_screen
from bot.ui.screen import File, Screen
from bot.ui.words import _
from rules.game import Seat

Contributor = Callable[[MatchView, Extras], Awaitable[None]]
"""How a feature adds to a board. It runs for every move, so it reads only when it must."""


class Drawing:
    def __init__(self) -> None:
        self.contributors: list[Contributor] = []

    async def extras(self, view: MatchView) -> Extras:
        extras = Extras()
        for contribute in self.contributors:
            await contribute(view, extras)
        return extras

    async def board(
        self, match: Match, may_attach: bool, path: str = "", has_files: list[str] | None = None
    ) -> Screen:
        """A picture that the message already has is kept, and not drawn again."""
        view = match.view()
        pictured = may_attach and calls_for_picture(view)
        screen = match_screen(view, await self.extras(view), path, pictured)
        if pictured and has_files == [_picture_name(view)]:
            screen.keeps_file = True
        elif pictured:
            screen.file = await _picture(view)
        return screen


async def private_screen(
    match: Match, seat: Seat, step: str = "", may_attach: bool = False
) -> Screen:
    view = match.view(seat)
    if may_attach and calls_for_picture(view):
        return Screen(_("Your side of {match}", match=words.title(view)), file=await _picture(view))
    set_up = SetUp(match.status is Status.SETUP, seat in match.seats.agreed, step)
    pad, text = Pad(match.id, match.progress.revision), match.state.text(seat)
    return board_of(match.game).secret(pad, view.board, text, seat, set_up)


async def _picture(view: MatchView) -> File:
    recent = view.progress.recent
    mover = recent[-1].seat if recent else None
    turn = takewhile(lambda played: played.seat == mover, reversed(recent))
    moves = [played.move for played in turn][::-1]
    png = await asyncio.to_thread(pictures.draw, view.game, view.board, moves, mover)
    return File(_picture_name(view), png, pictures.describe(view.game, view.board))


def _picture_name(view: MatchView) -> str:
    return f"{view.game}-{view.id}-{view.progress.revision}.png"
