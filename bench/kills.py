"""Kills the bot at random moments under load, then holds all that was shown against the store."""

import asyncio

from bench.stage import conclude, parser, stage
from harness.audit import database_of
from harness.databases import query
from harness.kills import endure


async def main(arguments):
    async with stage(arguments.postgres) as bot:
        load = await endure(bot, arguments.kills, arguments.seed)
        # Few lives last until the sweep records what was shown, so redraws pile up, oldest first.
        sql = "SELECT COUNT(*) FROM matches WHERE redraw_at IS NOT NULL"
        [(owed,)] = await query(database_of(bot), sql)
        faults = await load.faults(bot, patience=60 + owed / 20)
        print(f"kills under load: {arguments.kills}, during start-up: {-(-arguments.kills // 10)}")
        for kind, count in sorted((await load.played(bot)).items()):
            print(
                f"{kind}: {count['matches']} matches, {count['finished']} finished,"
                f" {count['moves']} moves shown"
            )
        print(f"votes acknowledged: {load.polls.votes}, in {await load.polls.rounds()} rounds")
        print(load.tabs.summary())
        [(changes,)] = await query(database_of(bot), "SELECT COUNT(*) FROM rating_changes")
        print(f"changes of rating: {changes}")
        print(await load.shows.summary())
    print(f"interactions that a kill left unanswered: {load.crowd.unanswered}")
    print(f"redraws owed at the last start: {owed}")
    return conclude(faults)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--kills", type=int, default=1000)
    options.add_argument("--seed", type=int, default=1)
    raise SystemExit(asyncio.run(main(options.parse_args())))
