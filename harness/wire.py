"""Playing on the loopback Discord, by what is on screen."""

from contextlib import asynccontextmanager, suppress
from random import Random

import psutil

from harness import reading
from harness.databases import query
from harness.fingers import Fingers
from harness.limits import text_of
from harness.process import until

ADA, BOB, EVE = 101, 102, 103


class Wire:
    def __init__(self, discord, bot):
        self.discord = discord
        self.bot = bot
        self.channel = discord.add_channel()
        self.rng = Random(5)
        self.fingers = Fingers()

    async def slash(self, user, command, channel=None, **options):
        """Run a command, and give the message that answers it."""
        sent = await self.discord.slash(user, channel or self.channel, command, **options)
        await sent.answer()
        if sent.kind == 5:
            await until(lambda: text_of(sent.original))
            if text_of(sent.original) == "Done.":
                await until(lambda: len(sent.messages) > 1)
        return sent.messages[-1]

    async def press(self, user, message, label=None, custom_id=None):
        tap = await (await self.discord.click(user, message, label, custom_id)).answer()
        if self.fingers.was_ignored(tap):
            return await self.press(user, message, custom_id=tap.payload["data"]["custom_id"])
        return tap

    async def start(self, game, level=None, channel=None, people=(ADA, BOB), **options):
        host, guest = people
        name, who = reading.start_command(game, None if level else guest, level)
        board = await self.slash(host, name, channel, **{"first": "me"} | who | options)
        if not level:
            await self.press(guest, board, "Accept")
            await until(lambda: "Accept" not in reading.labels(board))
        if "not ready" in text_of(board):
            for user in people[:1] if level else people:
                fleet = (await self.press(user, board, "My fleet")).original
                await self.press(user, fleet, "Ready")
        await until(lambda: reading.on_turn(board))
        return board

    async def tap_to_last_step(self, board):
        """Work through the picker, and give the mover and a button that would make a move."""
        while True:
            user = await until(lambda: reading.on_turn(board))
            custom_id = reading.next_tap(board, self.rng)
            if ":move:" in custom_id:
                return user, custom_id
            before = board["components"]
            await self.press(user, board, custom_id=custom_id)
            await until(lambda before=before: board["components"] is not before)

    async def tap_move(self, board):
        user, custom_id = await self.tap_to_last_step(board)
        before = text_of(board)
        await self.press(user, board, custom_id=custom_id)
        await until(lambda: text_of(board) != before)
        await until(lambda: reading.on_turn(board) or reading.is_over(board))

    async def play_out(self, board):
        while not reading.is_over(board):
            await self.tap_move(board)

    @asynccontextmanager
    async def ai_held_up(self, board, bot=None):
        """For the length of the block, the AI is to move and its search is frozen."""
        children = psutil.Process((bot or self.bot).process.pid).children
        while not children():
            await self.tap_move(board)
        workers = children()
        for worker in workers:
            worker.suspend()
        try:
            while "thinking" not in text_of(board):
                user, custom_id = await self.tap_to_last_step(board)
                await self.press(user, board, custom_id=custom_id)
            yield
        finally:
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.resume()


async def assert_the_match_goes_on(wire, board, database):
    """In the one game of Mancala, Ada has sown pit 1. Bob answers, and both moves are stored."""
    wire.discord.faults.clear()
    await wire.press(BOB, board, "6 (4)")
    await until(lambda: reading.on_turn(board) == ADA)
    assert await query(database, "SELECT move FROM moves ORDER BY ply") == [("1",), ("6",)]
