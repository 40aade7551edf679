"""Start-up, memory, the sweep and a click, with 100 open matches stored and with 100,000."""

import asyncio
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random

from bench.stage import GUILDS, database_of, megabytes, parser, stage
from bot.app import GameNight
from bot.db import Store
from bot.match.repository import MatchRepository
from tests.support.crowd import Crowd
from tests.support.databases import query

FEW = 100
ROUNDS = 15
BOARDS = 6
"""Stored matches that are picked at random and played in each round."""
_CHANNELS = 1000
_FIRST_USER = 1_000_000
BATCH = 20


async def fill(bot, count):
    """Copy one real match, ten moves old, for other people in other channels."""
    await bot.start()
    crowd = Crowd(bot.discord)
    await crowd.play(await crowd.open(), taps=10)
    await asyncio.sleep(1.5)  # Until the sweep has recorded its board as shown.
    await bot.stop()
    places = [(guild, bot.discord.add_channel(guild)) for guild in GUILDS * (_CHANNELS // 10)]
    store = await Store.open(database_of(bot))
    async with store.writing() as tx:
        model, moves = await MatchRepository(tx).get(1), await tx.matches.moves(1)
        for number in range(count - 1):
            host = _FIRST_USER + 2 * number
            guild, channel = places[number % len(places)]
            players = [replace(p, user_id=host + seat) for seat, p in enumerate(model.players)]
            match = replace(model, guild_id=guild, channel_id=channel, host_id=host)
            match.players = tuple(players)
            await MatchRepository(tx).add(match)
            await MatchRepository(tx).add_moves(match.id, 1, moves)
    await store.close()


async def over_the_wire(bot, matches, figures):
    began = time.perf_counter()
    await bot.start()
    figures["start-up, ms"].append((time.perf_counter() - began) * 1e3)
    crowd = Crowd(bot.discord)
    for match in matches:
        sql = f"SELECT host_id, channel_id FROM matches WHERE id = {match}"
        [place] = await query(database_of(bot), sql)
        posted = await (await bot.discord.slash(*place, "board", match=match)).answer()
        await crowd.play(posted.original, taps=8)
    figures["click, ms"] += [seconds * 1e3 for seconds in crowd.waits]
    figures["memory, MB"].append(megabytes(bot))
    await bot.stop()


async def sweeps(bot, matches, figures):
    """In this process, since a tick shows nowhere on the wire. No due match needs a message."""
    store = await Store.open(database_of(bot))
    night = GameNight(store)
    await night.sweep()
    for _ in range(20):
        figures["idle sweep, ms"].append(await _timed(night.sweep))
    for _ in range(5):
        ids = ", ".join(map(str, matches))
        await query(database_of(bot), f"UPDATE matches SET due_at = 1 WHERE id IN ({ids})")
        figures[f"sweep of {BATCH} matches, ms"].append(await _timed(night.sweep))
    await night.services.close()
    await store.close()


async def _timed(work):
    began = time.perf_counter()
    await work()
    return (time.perf_counter() - began) * 1e3


async def main(server, many):
    async with AsyncExitStack() as stack:
        bots = {count: await stack.enter_async_context(stage(server)) for count in (FEW, many)}
        figures, unplayed = {count: defaultdict(list) for count in bots}, {}
        for count, bot in bots.items():
            await fill(bot, count)
            unplayed[count] = Random(1).sample(range(2, count + 1), ROUNDS * BOARDS)
        for turn in range(ROUNDS):
            for count, bot in bots.items():
                await over_the_wire(bot, unplayed[count][turn::ROUNDS], figures[count])
                await sweeps(bot, Random(turn).sample(range(2, count + 1), BATCH), figures[count])
    print(f"{'median':<26}{FEW:>10,}{many:>10,}{'ratio':>8}")
    for name in figures[FEW]:
        small, large = (statistics.median(figures[count][name]) for count in bots)
        print(f"{name:<26}{small:>10.2f}{large:>10.2f}{large / small:>8.2f}")


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--matches", type=int, default=100_000)
    given = options.parse_args()
    if given.matches <= FEW:
        options.error(f"--matches must be more than {FEW}")
    asyncio.run(main(given.postgres, given.matches))
