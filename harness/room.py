"""The real bot in a simcord server, with four people in it."""

import json
import logging
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import discord
import simcord

from bot.app import FEATURES, GameNight
from bot.db import Store
from bot.features.emojis.cog import Emojis
from bot.jobs.pool import Pool
from bot.match.storage.repository import MatchRepository
from bot.ui.catalogues import Catalogues
from bot.ui.double_taps import DoubleTapGuard
from bot.ui.refusal import Refusal
from harness import reading
from harness.databases import prepare, query
from harness.limits import check_request, text_of

WITHOUT_EMOJIS = [feature for feature in FEATURES if feature is not Emojis]
"""Uploading takes real time, which simcord does not let pass."""
ONLY_ENGLISH = Path(__file__).parent
"""A folder with no catalogue, which spares each test the translating of the commands."""


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


class Table:
    """One match, as its players see it."""

    def __init__(self, room, message, channel):
        self.room = room
        self.channel = channel
        self.number = reading.match_number(seen(message))
        self._read = None, None

    @property
    def message(self):
        """The newest public board of this match."""
        # Reading a channel is slow, and only a request of the bot's changes a board.
        moment = self.channel.id, len(self.room.env.http_requests)
        if self._read[0] != moment:
            heading, history = (
                f"· match {self.number}",
                self.channel.history(viewer=self.room.onlooker),
            )
            boards = (m for m in reversed(history) if text(m).split("\n")[0].endswith(heading))
            self._read = moment, next(boards)
        return self._read[1]

    @property
    def seen(self):
        return seen(self.message)

    @property
    def text(self):
        return text(self.message)

    @property
    def labels(self):
        return reading.labels(self.seen)

    @property
    def mover(self):
        return self.room.people[reading.on_turn(self.seen)]

    @property
    def waiter(self):
        return self.room.bob if self.mover is self.room.ada else self.room.ada

    async def press(self, user, label):
        return await user.click(self.message, label=label)

    async def pick(self, user, label):
        """From the board's menu."""
        custom_id, values = reading.menu_of(self.seen)
        return await user.select(self.message, [values[label]], custom_id=custom_id)

    async def get_ready(self, *users):
        if "My fleet" in self.labels and "not ready" in self.text:
            for user in users:
                fleet = (await self.press(user, "My fleet")).response
                await user.click(fleet, label="Ready")

    async def tap_to_last_step(self):
        """Work through the picker, and give the button that would make a move."""
        while True:
            custom_id = reading.next_tap(self.seen, self.room.rng)
            if ":move:" in custom_id:
                return custom_id
            await self.mover.click(self.message, custom_id=custom_id)

    async def tap_moves(self, count=1):
        for _ in range(count):
            custom_id = await self.tap_to_last_step()
            await self.mover.click(self.message, custom_id=custom_id)

    async def until_both_have_moved(self):
        while len((await self.stored()).seats.moved) < 2:
            await self.tap_moves()

    async def play_out(self):
        """Mostly by the menu where the buttons would take several steps."""
        while not reading.is_over(shown := self.seen):
            moves = [
                label for label, value in reading.menu_of(shown)[1].items() if ":move:" in value
            ]
            is_a_step = ":move:" not in reading.next_tap(shown, self.room.rng)
            if moves and is_a_step and self.room.rng.random() < 0.9:
                await self.pick(self.mover, self.room.rng.choice(moves))
            else:
                await self.tap_moves()

    async def type_moves(self, moves):
        for move in moves.split():
            await self.mover.slash(self.channel, "move", move=move, match=self.number)

    async def resign(self, user):
        question = (await self.press(user, "Resign")).response
        return await user.click(question, label="Yes, resign")

    async def stored(self):
        return await self.room.bot.services.matches.get(self.number)

    async def moves(self):
        async with self.room.store.reading() as tx:
            return await MatchRepository(tx).moves(self.number)


def seen(message):
    message = getattr(message, "message", message)
    return {"content": message.content, "components": [row.to_dict() for row in message.components]}


def text(message):
    return text_of(seen(message))


def private(result):
    """The text of an answer that only the asker sees."""
    assert result.response.ephemeral, result.response.content
    return text(result.response)


def pings_of(room, user):
    """Each new message that was allowed to notify them."""
    bodies = (request.json or {} for request in room.env.http_requests if request.method == "POST")
    posts = (
        body.get("data", body)
        for body in bodies
        if isinstance(body, dict) and body.get("type", 4) == 4
    )
    loud = (post for post in posts if not (post.get("flags") or 0) & (64 | 4096))
    return sum(
        str(user.id) in map(str, post.get("allowed_mentions", {}).get("users", ())) for post in loud
    )


class LastingPool(Pool):
    """Its workers outlive a bot, since starting one costs more than most tests do."""

    async def close(self):
        await self.abandon()


class Room:
    def __init__(self, database, features, catalogues, pool, web=None):
        self.web = web
        self.pool = pool
        self.catalogues = catalogues
        self.features = features
        self.database = database
        self.now = 1_800_000_000.0
        self.rng = Random(7)
        self.between_taps, self._on_the_stopwatch = 1, 0
        """The seconds that people take, although the room's clock stands still."""

    def tap_quickly(self):
        """After a pause, each tap comes a fifth of a second after the last."""
        self._on_the_stopwatch += 1
        self.between_taps = 0.2

    def _stopwatch(self):
        self._on_the_stopwatch += self.between_taps
        return self._on_the_stopwatch

    async def new_bot(self):
        self.store = await Store.open(self.database)
        self.bot = GameNight(
            self.store,
            clock=lambda: self.now,
            features=self.features,
            catalogues=Catalogues(self.catalogues),
            pool=self.pool,
            web=self.web,
        )
        self.bot.router.double_taps = DoubleTapGuard(self._stopwatch)
        self.bot.services.matches.rng.seed(11)
        return self.bot

    def furnish(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = {}
        self.ada, self.bob, self.eve, self.onlooker = map(self.add, ("Ada", "Bob", "Eve", "Olly"))
        rights = discord.Permissions(manage_messages=True, manage_guild=True)
        self.mod = self.add("Mod", roles=[self.guild.create_role("mods", permissions=rights)])

    @property
    def this_bot(self):
        return simcord.UserHandle(self.env, self.env.backend.bot_user)

    def add(self, name, **options):
        member = self.guild.add_member(self.env.create_user(name), **options)
        self.people[member.id] = member
        return member

    async def open(self, game, opponent=None, level=None, host=None, channel=None, **options):
        name, who = reading.start_command(game, opponent, level)
        channel = channel or self.channel
        result = await (host or self.ada).slash(channel, name, **{"first": "me"} | who | options)
        assert not result.response.ephemeral, result.response.content
        return Table(self, result.response, channel)

    async def start(self, game, level=None, host=None, guest=None, **options):
        """A match under way: Ada, who moves first, against Bob or an AI."""
        host, guest = host or self.ada, None if level else guest or self.bob
        table = await self.open(game, guest, level, host, **options)
        if guest:
            await table.press(guest, "Accept")
        await table.get_ready(*filter(None, (host, guest)))
        return table

    def table(self, result):
        return self.table_of(result.response)

    def table_of(self, message, channel=None):
        return Table(self, message, channel or self.channel)

    async def wait(self, seconds):
        self.now += seconds
        await self.bot.sweep()
        await self.env.settle()

    async def restart(self, down_for=0):
        await self.stop()
        self.now += down_for
        await self.env.restart_bot(await self.new_bot())
        await self.bot.web.start()
        await self.wait(0)

    async def stop(self):
        await self.bot.wind_down()
        await self.store.close()

    async def rows(self, sql):
        return await query(self.database, sql)

    def private_channel(self):
        """One that Ada, Eve and the bot can see, and Bob cannot."""
        closed = {self.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        insiders = (self.ada, self.eve, self.onlooker, self.this_bot)
        opened = dict.fromkeys(insiders, discord.PermissionOverwrite(view_channel=True))
        return self.guild.create_text_channel("staff", overwrites=closed | opened)

    async def adopt(self, people):
        """Points an old database's matches at these people, as simcord makes its ids anew."""
        renamed = " ".join(f"WHEN {old} THEN {person.id}" for old, person in people.items())
        for table, column in (
            ("matches", "host_id"),
            ("match_people", "user_id"),
            ("entrants", "user_id"),
        ):
            await self.rows(f"UPDATE {table} SET {column} = CASE {column} {renamed} END")
        await self.rows(f"UPDATE match_people SET guild_id = {self.guild.id}")
        for number, players in await self.rows("SELECT id, players FROM matches"):
            seated = [[user and people[user].id, level] for user, level in json.loads(players)]
            written = json.dumps(seated, separators=(",", ":"))
            await self.rows(f"UPDATE matches SET players = '{written}' WHERE id = {number}")

    async def configure(self, *labels, channel=None, **options):
        """A manager presses these buttons of /settings, going to the games' page and back."""
        screen = (await self.mod.slash(channel or self.channel, "settings", **options)).response
        for label in labels:
            if label not in (shown := reading.labels(seen(screen))):
                [turn] = (each for each in shown if each.startswith(("Games: ", "Back")))
                await self.mod.click(screen, label=turn)
            await self.mod.click(screen, label=label)
        return screen

    async def post_daily(self, hour, channel=None, **options):
        """A manager picks the daily post's hour. Gives the answer to that."""
        page = await self.configure("Daily post", channel=channel, **options)
        menu, hours = reading.menu_of(seen(page))
        return await self.mod.select(page, [hours[f"{hour:02}:00"]], custom_id=menu)

    async def name_champion(self, role):
        page = await self.configure("Tournaments")
        menu = seen(page)["components"][0]["components"][0]["custom_id"]
        return await self.mod.select(page, [role], custom_id=menu)

    def pinged(self, words="Your turn"):
        """Whom each message with these words has pinged, even if the bot has since deleted it."""
        posts = (r.json or {} for r in self.env.http_requests if r.method == "POST")
        pings = (post for post in posts if words in (post.get("content") or ""))
        return [[*map(int, ping["allowed_mentions"].get("users", ()))] for ping in pings]

    def said(self, words, channel=None):
        """The public messages that hold these words: by default, also in the channel's threads."""
        places = [channel] if channel else [self.channel, *self.channel.threads]
        history = (m for place in places for m in place.history(viewer=self.onlooker))
        return sorted((m for m in history if words in text(m)), key=lambda message: message.id)


@asynccontextmanager
async def open_room(
    database, features=WITHOUT_EMOJIS, catalogues=ONLY_ENGLISH, pool=None, web=None
):
    await prepare(database)
    room, errors = Room(database, features, catalogues, pool, web), Errors()
    room.errors = errors.records
    logging.getLogger().addHandler(errors)
    # Not simcord.run, which must be entered and left in one context, as a fixture is not.
    env = simcord.Env(await room.new_bot(), settle_timeout=60)
    try:
        await env.start()
        await room.bot.web.start()
        room.furnish(env)
        await env.settle()
        yield room
    finally:
        await room.stop()
        await env.shutdown()
        logging.getLogger().removeHandler(errors)
    # simcord also collects the refusals that commands raise on purpose.
    assert all(isinstance(getattr(error, "original", None), Refusal) for error in env.errors)
    assert not room.errors
    for request in env.http_requests:
        check_request(request.path, request.json)
