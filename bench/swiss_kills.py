"""Runs a weekly Swiss of 64 on the loopback Discord through kills, and checks its table."""

import asyncio
import time
from contextlib import suppress

from bench.stage import conclude, parser, stage
from harness.audit import database_of
from harness.databases import query
from harness.frontage import Frontage
from harness.night import Night

ARCHIVED_WITHIN = 120


async def main(arguments):
    async with stage(arguments.postgres) as bot, Frontage(bot.discord) as frontage:
        bot.settings |= frontage.settings
        database, began = database_of(bot), time.perf_counter()
        night = Night(bot, database, arguments.entrants, 5, 3, threads=not arguments.no_threads)
        await night.run()
        took, faults = time.perf_counter() - began, await night.faults()
        with suppress(TimeoutError):
            async with asyncio.timeout(ARCHIVED_WITHIN):
                while await query(database, "SELECT 1 FROM tournament_threads"):  # noqa: ASYNC110
                    await asyncio.sleep(1)
        places = {channel for (channel,) in await query(database, "SELECT channel_id FROM matches")}
        opened = [key for key, place in bot.discord.channels.items() if "thread_metadata" in place]
        unarchived = places - frontage.archived - {night.wire.channel}
        faults += [f"thread {thread} is not archived" for thread in unarchived]
    print(
        f"entrants: {arguments.entrants}, rounds: 5, kills: {len(night.kills)}, seconds: {took:.0f}"
    )
    used, archived = len(places - {night.wire.channel}), len(frontage.archived)
    print(f"threads opened: {len(opened)}, played in: {used}, archived: {archived}")
    print(f"most channel requests in a second: {frontage.busiest_second} (Discord allows 50)")
    careless = frontage.refused_despite_knowing(night.kills)
    print(f"requests over a channel's limit: {len(frontage.refused)}", end=", ")
    print(f"not counting those within 5 seconds of a kill: {len(careless)}")
    return conclude(faults + ["a request broke a channel's limit"] * len(careless))


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--entrants", type=int, default=64, help="an even number, from 10")
    options.add_argument("--no-threads", action="store_true", help="play in the channel itself")
    raise SystemExit(asyncio.run(main(options.parse_args())))
