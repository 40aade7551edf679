"""Two processes on one PostgreSQL finish their matches while one is killed and restarted."""

import asyncio
import time

from bench.sideshows import Sideshows
from bench.stage import GUILDS, conclude, database_of, parser, problems, stage
from harness.crowd import Crowd
from harness.databases import query
from harness.process import BotProcess, until
from harness.witness import Witness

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
