"""A match's screen, with its picture if it has one."""

import asyncio
from dataclasses import replace
from itertools import takewhile

from bot import pictures
from bot.boards import words
from bot.boards.match import calls_for_picture, match_screen, secret_screen
from bot.boards.screen import File, Screen
from bot.store.match import Match
from rules.game import Seat


async def board_screen(match: Match, may_attach: bool, path: str = "") -> Screen:
    if not (may_attach and calls_for_picture(match)):
        return match_screen(match, path)
    return replace(match_screen(match, path, pictured=True), file=await _picture(match, None))


async def private_screen(match: Match, seat: Seat, may_attach: bool) -> Screen:
    if not (may_attach and calls_for_picture(match)):
        return secret_screen(match, seat)
    return Screen(f"Your side of {words.title(match)}", file=await _picture(match, seat))


async def _picture(match: Match, viewer: Seat | None) -> File:
    view = match.state.view(viewer)
    mover = match.recent[-1].seat if match.recent else None
    turn = takewhile(lambda played: played.seat == mover, reversed(match.recent))
    moves = [played.move for played in turn][::-1]
    png = await asyncio.to_thread(pictures.draw, match.game, view, moves, mover)
    return File(picture_name(match), png, pictures.describe(match.game, view))


def picture_name(match: Match) -> str:
    return f"{match.game}-{match.id}-{match.revision}.png"
