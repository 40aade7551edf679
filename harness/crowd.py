"""Many people playing on the loopback Discord, each by what is on their screen."""

import asyncio
import itertools
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress
from random import Random

from harness import reading
from harness.fingers import Fingers
from harness.limits import text_of

_ANSWERABLE = 3000


class Crowd:
    """Whoever gets no answer within `patience` seconds looks again and retries, as people do."""

    def __init__(self, discord, seed=0, patience=30, witness=None):
        self.discord = discord
        self.rng = Random(seed)
        self.patience = patience
        self.witness = witness
        self.taps = 0
        self.waits = []
        """How long each answered interaction took."""
        self.move_waits = []
        """The same, of those that were moves."""
        self.unanswered = 0
        self.users = itertools.count(10_000)
        self.on_page = set()
        """Those who leave the chat board alone."""
        self._guilds = itertools.cycle(discord.gateway.guilds)
        self._changed = defaultdict(asyncio.Event)
        self._waiting = set()
        self._fingers = Fingers()
        self._tokens = deque()
        discord.on_message = self._see

    def _see(self, message):
        if self.witness:
            self.witness.saw(message)
        if changed := self._changed.pop(message["id"], None):
            changed.set()

    async def _answered(self, interaction):
        self._tokens.append(interaction.payload["token"])
        if len(self._tokens) > _ANSWERABLE:
            del self.discord.interactions[self._tokens.popleft()]
        self._waiting.add(interaction.answered)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                await interaction.answered.wait()
        self._waiting.discard(interaction.answered)
        if interaction.took is None:
            self.unanswered += 1
            return False
        self.waits.append(interaction.took)
        return True

    def retry_now(self):
        """The bot is back, so nobody need wait out their patience."""
        for answered in self._waiting:
            answered.set()

    async def _change_of(self, message):
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                await self._changed[message["id"]].wait()

    def new_channel(self):
        return self.discord.add_channel(next(self._guilds))

    async def open(self, level=None, **terms):
        """Start Mancala between two new people, or one and an AI, in a channel of its own."""
        host, guest = next(self.users), next(self.users)
        channel = self.new_channel()
        name, options = reading.start_command("mancala", guest, level)
        board = await self.command(host, channel, name, first="me", **options, **terms)
        while "Accept" in reading.labels(board):
            await self.tap(guest, board, label="Accept")
        return board

    async def open_table(self, seats):
        """Start Dots and Boxes for three to five new people, on a grid that is all buttons."""
        terms = {"players": seats, "width": seats, "height": 2, "clock": "1 hour"}
        board = await self.command(next(self.users), self.new_channel(), "dots", **terms)
        for _ in range(seats - 1):
            guest = next(self.users)
            while "Join" in reading.labels(board) and guest not in reading.people(board):
                await self.tap(guest, board, label="Join")
        return board

    async def command(self, user, channel, name, **options):
        """For one that is answered with buttons. It is repeated until it has been."""
        while True:
            sent = await self.discord.slash(user, channel, name, **options)
            if board := await self.buttons_from(sent):
                return board

    async def buttons_from(self, interaction):
        """The message that answers it, if one comes. A slow one is deferred, and then follows."""
        if not await self._answered(interaction):
            return None
        for _ in range(int(self.patience * 20)):
            if interaction.messages and interaction.messages[-1]["components"]:
                return interaction.messages[-1]
            await asyncio.sleep(0.05)
        return None

    async def tap(self, user, board, **button):
        before = board["components"]
        tap = await self.discord.click(user, board, **button)
        if not await self._answered(tap) or self._fingers.was_ignored(tap):
            return tap
        if tap.kind != 7 and board["components"] is before:
            await self._change_of(board)
        return tap

    async def press(self, user, message, label):
        """For a button that is answered in private."""
        await self._answered(await self.discord.click(user, message, label))

    async def move(self, board):
        """Tap a move if it is a person's turn, or else wait for the AI or the page."""
        if (user := reading.on_turn(board)) and user not in self.on_page:
            custom_id = reading.next_tap(board, self.rng)
            self.taps += 1
            if self.witness:
                self.witness.tapped(custom_id)
            if took := (await self.tap(user, board, custom_id=custom_id)).took:
                self.move_waits.append(took)
        else:
            await self._change_of(board)

    async def play(self, board, period=0, taps=None):
        """To the end, or for so many taps: one every `period` seconds, or else without pause."""
        clock = asyncio.get_running_loop().time
        due = clock() + self.rng.random() * period
        for _ in itertools.count() if taps is None else range(taps):
            if reading.is_over(board) or "continues at" in text_of(board):
                return
            if period:
                await asyncio.sleep(due - clock())
                due += period
            await self.move(board)

    async def _keep_playing(self, level, period):
        while True:
            await self.play(await self.open(level), period)

    @asynccontextmanager
    async def playing(self, tables, level=None, period=0):
        """While the block runs, these tables play one match after another."""
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._keep_playing(level, period)) for _ in range(tables)]
            yield
            for task in tasks:
                task.cancel()
