"""A crowd plays on two processes, one of which is killed and restarted."""

import asyncio

from harness.audit import database_of, problems
from harness.crowd import Crowd
from harness.databases import query
from harness.process import BotProcess, until
from harness.sideshows import Sideshows
from harness.witness import Witness

GUILDS = [number << 22 for number in range(1, 11)]
TAPS_BETWEEN_KILLS = 4
"""For each match. A match takes twenty taps or more, so the kills fall in the thick of play."""


def split(bot):
    """Make the bot shard 0 of two, and give a process for shard 1."""
    bot.settings |= {"GAMENIGHT_SHARD_COUNT": "2", "GAMENIGHT_SHARDS": "0"}
    other = BotProcess(bot.discord, bot.folder, database_of(bot), "other")
    other.settings = bot.settings | {"GAMENIGHT_SHARDS": "1"}
    return other


async def play(steady, victim, matches, kills):
    """Every fourth pair of matches is against an AI, so that both shards get their share."""
    witness = Witness()
    crowd = Crowd(steady.discord, patience=3, witness=witness)
    await asyncio.gather(steady.launch(), victim.launch())
    await until(lambda: len(steady.discord.gateway.sessions) == 2)
    boards = [await crowd.open(None if n // 2 % 4 else "easy") for n in range(matches)]
    shows = Sideshows(crowd, database_of(steady), period=0.25)
    for guild in GUILDS[:2]:
        await shows.sign_up(guild, entrants=8)
    async with shows.running(shows.solving(), shows.asking_for_posts(pause=1)):
        await shows.start()
        playing = asyncio.gather(*(crowd.play(board, period=0.25) for board in boards))
        for _ in range(kills):
            enough = crowd.taps + matches * TAPS_BETWEEN_KILLS
            await until(lambda enough=enough: crowd.taps >= enough, patience=120)
            await victim.crash_and_restart()
            crowd.retry_now()
        await asyncio.wait_for(playing, 200)
    return witness, shows


async def check(steady, victim, witness, shows, matches):
    faults = await problems(steady, witness) + await problems(victim, witness)
    faults += await shows.faults()
    [(finished,)] = await query(
        database_of(steady), "SELECT COUNT(*) FROM matches WHERE ending = 'rules' AND formal = 0"
    )
    if finished != matches:
        faults.append(f"{finished} of {matches} matches were finished")
    if (syncs := steady.discord.calls["PUT /applications/*/commands"]) != 1:
        faults.append(f"the commands were synced {syncs} times")
    return faults
