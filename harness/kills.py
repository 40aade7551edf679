"""A crowd plays on while the bot is killed at random moments."""

import asyncio
from random import Random

from harness.audit import database_of
from harness.crowd import Crowd
from harness.process import until
from harness.sideshows import Sideshows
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
