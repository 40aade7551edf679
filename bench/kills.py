"""Kills the bot at random moments under load, then holds all that was shown against the store."""

import asyncio
from random import Random

from bench.sideshows import Sideshows
from bench.stage import conclude, database_of, parser, problems, stage
from harness.crowd import Crowd
from harness.databases import query
from harness.process import until
from harness.witness import Witness

MEAN_LIFE = 0.4
"""Seconds of play before a kill. Some lives are long enough for the AI and the sweep to act."""
START_UP = 0.8


async def endure(bot, kills, seed):
    """Gives the witness, the sideshows, and the number of interactions that died with the bot."""
    rng, witness = Random(seed), Witness()
    crowd = Crowd(bot.discord, seed, patience=3, witness=witness)
    shows = Sideshows(crowd, database_of(bot), period=0.1)
    await bot.start()
    for guild in bot.discord.gateway.guilds[:2]:
        await shows.sign_up(guild, entrants=8)
    others = shows.solving(), shows.asking_for_posts(pause=kills / 10)
    async with crowd.playing(15), crowd.playing(5, "easy"), shows.running(*others):
        await shows.start()
        for kill in range(kills):
            answered = len(crowd.waits)
            crowd.retry_now()
            await until(lambda before=answered: len(crowd.waits) > before, patience=120)
            await asyncio.sleep(rng.expovariate(1 / MEAN_LIFE))
            await bot.kill()
            if kill % 10 == 0:  # These come on top of the count: no player is being served.
                await bot.launch()
                await asyncio.sleep(rng.random() * START_UP)
                await bot.kill()
            if kill < kills - 1:
                await bot.start()
    await bot.start()
    return witness, shows, crowd.unanswered


async def main(arguments):
    async with stage(arguments.postgres) as bot:
        witness, shows, unanswered = await endure(bot, arguments.kills, arguments.seed)
        # Few lives last until the sweep records what was shown, so redraws pile up, oldest first.
        sql = "SELECT COUNT(*) FROM matches WHERE redraw_at IS NOT NULL"
        [(owed,)] = await query(database_of(bot), sql)
        faults = await problems(bot, witness, patience=60 + owed / 20) + await shows.faults()
        print(await shows.summary())
    print(f"kills under load: {arguments.kills}, during start-up: {-(-arguments.kills // 10)}")
    print(f"matches: {len(witness.pictures)}, moves shown: {witness.moves_shown}")
    print(f"interactions that a kill left unanswered: {unanswered}")
    print(f"redraws owed at the last start: {owed}")
    return conclude(faults)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--kills", type=int, default=1000)
    options.add_argument("--seed", type=int, default=1)
    raise SystemExit(asyncio.run(main(options.parse_args())))
