"""Two processes on one PostgreSQL finish their matches while one is killed and restarted."""

import asyncio
import time

from bench.stage import conclude, parser, stage
from harness.shards import check, play, split


async def main(arguments):
    began = time.perf_counter()
    async with stage(arguments.postgres) as steady:
        victim = split(steady)
        try:
            witness, shows = await play(steady, victim, arguments.matches, arguments.kills)
            faults = await check(steady, victim, witness, shows, arguments.matches)
            print(await shows.summary())
        finally:
            await victim.kill()
    print(f"matches: {len(witness.pictures)}, moves shown: {witness.moves_shown}")
    print(f"kills: {arguments.kills}, seconds: {time.perf_counter() - began:.0f}")
    return conclude(faults)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--matches", type=int, default=200)
    options.add_argument("--kills", type=int, default=3, choices=range(6))
    given = options.parse_args()
    if not given.postgres:
        options.error("name a server with --postgres or TEST_POSTGRES")
    raise SystemExit(asyncio.run(main(given)))
