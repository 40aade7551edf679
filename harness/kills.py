"""A crowd plays on while the bot is killed at random moments."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random

import aiohttp

from harness import reading
from harness.audit import database_of, problems
from harness.crowd import Crowd
from harness.databases import with_players
from harness.page import page_settings
from harness.polls import Polls
from harness.process import until
from harness.sideshows import Sideshows
from harness.tabs import Tabs
from harness.witness import Witness

MEAN_LIFE = 0.4
"""Seconds of play before a kill. Some lives are long enough for the AI and the sweep to act."""
START_UP = 0.8
TABLE_SIZES = 3, 4, 5
ROUNDS_CALLED = 2 / 3
"""The share of lives in which the votes fall due. In the others, a round spans the kill."""


@dataclass
class Load:
    """All that is played, and the notes on it."""

    crowd: Crowd
    shows: Sideshows
    tabs: Tabs
    polls: Polls

    def ways_to_play(self):
        """Each plays one match after another."""
        matches = [
            *[lambda: self._duel(on_page=0)] * 6,
            *[lambda: self._duel(on_page=0, level="easy")] * 4,
            *[lambda: self._duel(on_page=2)] * 4,
            lambda: self._duel(on_page=1),
            lambda: self._duel(on_page=1, level="easy"),
            *[lambda: self._table(on_page=0)] * 3,
            lambda: self._table(on_page=1),
            lambda: self._table(on_page=max(TABLE_SIZES)),
            *[self.polls.play] * 2,
            lambda: self.polls.play("easy"),
        ]
        return map(_again_and_again, matches)

    async def _duel(self, on_page, level=None):
        await self._play(await self.crowd.open(level), on_page)

    async def _table(self, on_page):
        await self._play(await self.crowd.open_table(self.crowd.rng.choice(TABLE_SIZES)), on_page)

    async def _play(self, board, on_page):
        crowd, people = self.crowd, sorted(reading.people(board))
        crowd.on_page.update(people[:on_page])
        async with asyncio.TaskGroup() as group:
            for user in people[:on_page]:
                group.create_task(self.tabs.play(board, user))
            while people[on_page:] and not reading.is_over(board := crowd.witness.latest(board)):
                await crowd.move(board)

    def is_under_way(self):
        return self.polls.votes and self.tabs.counts["moves"]

    async def faults(self, bot, patience=60):
        found = await problems(bot, self.crowd.witness, patience)
        return found + self.tabs.faults + await self.polls.faults() + await self.shows.faults()

    async def played(self, bot):
        """For each kind of match, how many there were, how many ended, and their moves."""
        kinds = defaultdict(Counter)
        for players, match, places in await with_players(database_of(bot), "id, places"):
            kind = "tables of three or more" if len(players) > 2 else "duels"
            kind = "votes" if any(player.crowd for player in players) else kind
            moves = self.crowd.witness.moves_shown_of(match)
            kinds[kind].update(matches=1, finished=bool(places), moves=moves)
        return kinds


async def _again_and_again(play):
    while True:
        await play()


async def endure(bot, kills, seed):
    """Gives the load, with the bot running again and nobody playing."""
    bot.settings |= page_settings()
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        crowd = Crowd(bot.discord, seed, patience=3, witness=Witness())
        shows = Sideshows(crowd, database_of(bot), period=0.1)
        tabs = Tabs(crowd, http, f"http://{bot.settings['GAMENIGHT_WEB']}")
        load = Load(crowd, shows, tabs, Polls(crowd, tabs, database_of(bot)))
        await bot.start()
        for guild in bot.discord.gateway.guilds[:2]:
            await shows.sign_up(guild, entrants=8)
        await crowd.play(await crowd.open_table(3))  # So that even a short run has a result.
        others = shows.solving(), shows.asking_for_posts(pause=kills / 10)
        async with shows.running(*load.ways_to_play(), *others):
            await shows.start()
            await until(load.is_under_way, patience=120)
            await _kill_often(bot, load, kills, Random(seed))
    await load.polls.call_time()
    await bot.start()
    return load


async def _kill_often(bot, load, kills, rng):
    crowd = load.crowd
    for kill in range(kills):
        answered = len(crowd.waits)
        crowd.retry_now()
        await until(lambda before=answered: len(crowd.waits) > before, patience=120)
        life = rng.expovariate(1 / MEAN_LIFE)
        await asyncio.sleep(life / 2)
        if rng.random() < ROUNDS_CALLED:
            await load.polls.call_time()
        await asyncio.sleep(life / 2)
        await bot.kill()
        await load.polls.inspect()
        if kill % 10 == 0:  # These come on top of the count: no player is being served.
            await bot.launch()
            await asyncio.sleep(rng.random() * START_UP)
            await bot.kill()
        if kill < kills - 1:
            await bot.start()
