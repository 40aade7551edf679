"""Finished games to review, and a member who reads the review."""

import io
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from PIL import Image

from rules import Record
from tests.support.door import Private
from tests.support.games import after
from tests.support.watching import on_calls_of

LOST = "1 4 2 5 9 6"
"""Bob errs at moves 2 and 4, and Ada misses a win at move 5."""


class Reader(Private):
    """A member with a review open."""

    @classmethod
    async def of(cls, table, user):
        return cls(table.room, user, await table.press(user, "Review"), table.channel)

    async def picture(self):
        [file] = self.message.attachments
        return Image.open(io.BytesIO(await file.read()))


async def lost_game(room, **options):
    table = await room.start("tictactoe", **options)
    await table.type_moves(LOST)
    return table


async def resigned_after(room, start, moves, channel=None):
    """Ada loads the game against the AI, and resigns."""
    channel = channel or room.channel
    file = "game.txt", Record(start, moves, start).dumps().encode()
    options = {"vs-ai": "easy", "first": "me"}
    table = room.table_of(
        (await room.ada.slash(channel, "load", file=file, **options)).response, channel
    )
    await table.resign(room.ada)
    return table


async def wild_shots(room):
    """Ada has hit a ship, and shoots elsewhere five times."""
    start = after("battleship", "E5 A1", fleets=(["E5R3", "J1R2"], ["E5C3", "J1R2"]))
    shots = "A1 C3 A10 G7 J10 C7 A2 G3 A9 I9"
    return await resigned_after(room, start, shots.split())


@contextmanager
def counting_searches():
    searches = []
    with on_calls_of({ProcessPoolExecutor.submit.__qualname__}, searches.append):
        yield searches
