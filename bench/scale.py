"""Ten times a large bot's load, beside the same taps on an empty bot with nothing else to do.

The daily post of every server and the start of every tournament fall due at one moment.
"""

import asyncio
import statistics
import time

import aiohttp

from bench.stage import conclude, megabytes, parser, percentile, stage
from bot.db import Store
from harness.audit import database_of
from harness.crowd import Crowd
from harness.databases import query
from harness.frontage import Frontage
from harness.process import free_address
from harness.shards import GUILDS
from harness.sideshows import Sideshows
from harness.wire import Wire

TABLES, TIMED, ENTRANTS = 30, 100, 8
_FIRST_USER, _FIRST_GUILD = 10**9, 100
_AT_ONCE = 50_000


def numbers(first, last):
    series = f"SELECT {first} UNION ALL SELECT n + 1 FROM numbers WHERE n < {last}"
    return f"WITH RECURSIVE numbers (n) AS ({series})"


async def fill(bot, matches, servers):
    """Copy one real finished match, with its moves, for other people in other servers."""
    await bot.start()
    crowd, database = Crowd(bot.discord), database_of(bot)
    await crowd.play(await crowd.open())
    await asyncio.sleep(1.5)  # Until the sweep has recorded its board as shown.
    await bot.stop()
    user, server = f"{_FIRST_USER} + n % 200000", f"n % {servers}"
    players = f"'[[' || ({user}) || ',null],[' || ({user} + 1) || ',null]]'"
    own = {"players": players, "host_id": user}
    own["guild_id"] = f"({_FIRST_GUILD} + {server}) * CAST({1 << 22} AS BIGINT)"
    store = await Store.open(database)
    async with store.reading() as tx:
        [model] = await tx.fetch("SELECT * FROM matches")
    await store.close()
    columns = {column: column for column in model if column != "id"} | own
    for first in range(2, matches + 1, _AT_ONCE):
        copies = numbers(first, min(first + _AT_ONCE - 1, matches))
        for table, values in (
            (
                f"matches ({', '.join(columns)})",
                f"{', '.join(columns.values())} FROM numbers CROSS JOIN matches WHERE id = 1",
            ),
            *(
                (
                    "match_people",
                    f"n, {person}, {own['guild_id']}, {model['ended_at']} FROM numbers",
                )
                for person in (user, f"{user} + 1")
            ),
            ("moves", "n, ply, move FROM numbers CROSS JOIN moves WHERE match_id = 1"),
        ):
            await query(database, f"{copies} INSERT INTO {table} SELECT {values}")


async def plan_posts(bot, servers):
    guilds = [(_FIRST_GUILD + number) << 22 for number in range(servers)]
    channels = [bot.discord.add_channel(guild) for guild in guilds]
    bot.discord.gateway.guilds = GUILDS + guilds
    rows = (f"({g}, {g}, 0, {c}, 0, 0, 0)" for g, c in zip(guilds, channels, strict=True))
    columns = "id, guild_id, hour, channel_id, posted_day, tries, refusals"
    await query(database_of(bot), f"INSERT INTO puzzle_posts ({columns}) VALUES {', '.join(rows)}")
    return guilds, set(channels)


async def leave_to_time_out(crowd):
    for _ in range(TIMED):
        board = await crowd.open(clock="1 minute")
        await crowd.play(board, taps=4)
        await asyncio.sleep(0.3)


async def lateness(database):
    late = "SELECT ended_at - seen_at - clock FROM matches WHERE clock = 60 AND ending = 'timeout'"
    return [seconds for (seconds,) in await query(database, late)]


async def scrape(address, times):
    async with aiohttp.ClientSession() as session:
        while True:
            began = time.perf_counter()
            async with session.get(f"http://{address}/metrics") as answer:
                await answer.read()
            times.append(time.perf_counter() - began)
            await asyncio.sleep(5)


async def forget_someone(bot):
    """It has the most to erase of anything that a member can ask for."""
    await asyncio.sleep(20)
    wire = Wire(bot.discord, bot)
    await wire.press(_FIRST_USER, await wire.slash(_FIRST_USER, "forget-me"), "Yes, forget me")


async def measure(server, given, is_large):
    address, figures, scrapes = free_address(), {}, []
    async with stage(server, GAMENIGHT_HTTP=address) as bot, Frontage(bot.discord) as frontage:
        database, guilds, channels = database_of(bot), [], set()
        await fill(bot, given.matches if is_large else 1, given.servers)
        crowd = Crowd(bot.discord)
        crowd.users = iter(range(20_000, _FIRST_USER))
        if is_large:
            guilds, channels = await plan_posts(bot, given.servers)
        bot.settings |= frontage.settings
        began = time.perf_counter()
        await bot.start()
        figures["start-up, s"] = time.perf_counter() - began
        shows = Sideshows(crowd, database, period=5)
        for guild in guilds[: given.events]:
            await shows.sign_up(guild, ENTRANTS)
        others = leave_to_time_out(crowd), scrape(address, scrapes), forget_someone(bot)
        async with crowd.playing(TABLES, period=1), shows.running(*others):
            crowd.waits.clear()
            await shows.start()
            await query(database, "UPDATE puzzle_posts SET due_at = 1")
            began, unsent = time.perf_counter(), "SELECT 1 FROM puzzle_posts WHERE posted_day = 0"
            while await query(database, f"{unsent} LIMIT 1"):  # noqa: ASYNC110
                await asyncio.sleep(2)
            figures["until the last daily post, s"] = time.perf_counter() - began
            await asyncio.sleep(max(began + 110 - time.perf_counter(), 5))
        late, waits = await lateness(database), [seconds * 1e3 for seconds in crowd.waits]
        figures |= {
            "interactions": len(waits),
            "answer, median ms": statistics.median(waits),
            "answer, p99 ms": percentile(waits, 99),
            "answer, slowest ms": max(waits),
            "timeouts": len(late),
            "timeout late by, at most s": max(late),
            "/metrics, median ms": statistics.median(scrapes) * 1e3,
            "channel requests in a second": frontage.busiest_second,
            "memory, MB": megabytes(bot),
        }
        posts = sorted(int(message["channel_id"]) for message in bot.discord.public())
        faults = await shows.faults() + bot.discord.violations
        faults += [line for line in bot.log.splitlines() if " ERROR " in line]
        faults += ["a request broke a channel's limit"] * len(frontage.refused)
        faults += ["an interaction went unanswered"] * crowd.unanswered
        if [channel for channel in posts if channel in channels] != sorted(channels):
            faults.append("a server's daily post is missing or doubled")
        if is_large:
            print(await shows.summary())
    return figures, faults


async def main(given):
    (empty, first), (large, second) = [
        await measure(given.postgres, given, is_large) for is_large in (False, True)
    ]
    print(f"{'':<30}{'empty':>10}{'large':>10}")
    for name in large:
        print(f"{name:<30}{empty[name]:>10.1f}{large[name]:>10.1f}")
    return conclude(first + second)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--matches", type=int, default=1_000_000, help="finished ones")
    options.add_argument("--servers", type=int, default=10_000, help="each with a daily post")
    options.add_argument("--events", type=int, default=100, help=f"each of {ENTRANTS} entrants")
    raise SystemExit(asyncio.run(main(options.parse_args())))
