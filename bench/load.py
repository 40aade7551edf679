"""The bot under load, over the wire: CPU beside a bare bot, memory, and time to answer."""

import asyncio
import statistics
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bench.stage import as_bare_bot, cpu_seconds, megabytes, parser, percentile, stage
from harness import payloads, reading
from harness.audit import database_of
from harness.crowd import Crowd
from harness.databases import query
from harness.process import free_address, until

TABLES = 50


class Pace(NamedTuple):
    name: str
    games: int
    together: bool
    period: float
    """Seconds between a table's taps."""
    rounds: int

    async def run(self, tables):
        if self.together:
            await asyncio.gather(*tables)
        else:
            for table in tables:
                await table


PACES = {
    "flat": Pace("flat out", TABLES, True, 0, 11),
    "single": Pace("one move at a time", 20, False, 0, 11),
    "slow": Pace("2 taps a second at each table", TABLES, True, 0.5, 3),
}


async def latest_lengths(bot, games):
    """How many moves are stored for each game of the last round."""
    sql = f"SELECT plies FROM matches ORDER BY id DESC LIMIT {games}"
    return [moves for (moves,) in await query(database_of(bot), sql)]


async def start_bare(bare, crowd):
    """Start the bare bot with a real board from the middle of a game, and give copies of it."""
    sample = await crowd.open()
    await crowd.play(sample, taps=10)
    as_bare_bot(bare, sample)
    await bare.start()
    boards = []
    for number in range(1, TABLES + 1):
        blank = payloads.message(number, bare.discord.add_channel())
        boards.append(blank | {key: sample[key] for key in ("content", "components")})
        bare.discord.messages[number] = boards[-1]
    return bare, Crowd(bare.discord), boards


async def cost_of_moves(bot, crowd, pace, pictured=False):
    """CPU seconds and Discord calls for each stored move, over whole games with their endings."""
    boards = [await crowd.open() for _ in range(pace.games)]
    for board in boards if pictured else ():
        await crowd.tap(reading.on_turn(board), board, label="Picture")
    calls, cpu = bot.discord.calls.total(), cpu_seconds(bot)
    await pace.run([crowd.play(board, pace.period) for board in boards])
    await asyncio.sleep(1.1)  # The sweep has yet to record the last boards as shown.
    cpu, calls = cpu_seconds(bot) - cpu, bot.discord.calls.total() - calls
    lengths = await latest_lengths(bot, pace.games)
    return cpu / sum(lengths), calls / sum(lengths), lengths


async def cost_of_taps(bare, crowd, boards, pace, lengths):
    """Each table stops when its game did, since a tap costs more as the traffic thins out."""
    cpu, tables = cpu_seconds(bare), zip(boards, lengths, strict=False)
    await pace.run([crowd.play(board, pace.period, taps) for board, taps in tables])
    return (cpu_seconds(bare) - cpu) / sum(lengths)


def compared(ours, theirs):
    ratios = [first / second for first, second in zip(ours, theirs, strict=True)]
    return (
        f"{statistics.median(theirs) * 1e3:.2f} ms,"
        f" ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    )


async def cpu(server, settings, paces):
    async with stage(server, **settings) as bot, stage() as stock:
        await bot.start()
        crowd = Crowd(bot.discord)
        bare = await start_bare(stock, crowd)
        for pace in paces:
            rounds = []
            for _ in range(pace.rounds):
                ours, calls, lengths = await cost_of_moves(bot, crowd, pace)
                rounds.append((ours, calls, await cost_of_taps(*bare, pace, lengths)))
            ours, calls, theirs = zip(*rounds, strict=True)
            print(
                f"cpu, {pace.name}: {statistics.median(ours) * 1e3:.2f} ms and"
                f" {statistics.mean(calls):.3f} calls a move;"
                f" bare bot {compared(ours, theirs)}"
            )


async def pictures(server, settings, paces):
    async with stage(server, **settings) as bot:
        await bot.start()
        crowd = Crowd(bot.discord)
        for pace in paces:
            rounds = [
                [(await cost_of_moves(bot, crowd, pace, pictured))[0] for pictured in (True, False)]
                for _ in range(pace.rounds)
            ]
            drawn, written = zip(*rounds, strict=True)
            print(
                f"pictures, {pace.name}: {statistics.median(drawn) * 1e3:.2f} ms a move;"
                f" text {compared(drawn, written)}"
            )
        print(f"memory, after the pictures: {megabytes(bot):.1f} MB")


async def beside(server, settings, paces, checkout):
    """The same rounds, against the bot of another checkout."""
    async with stage(server, **settings) as bot, stage(server, PYTHONPATH=checkout) as other:
        await asyncio.gather(bot.start(), other.start())
        sides = [(each, Crowd(each.discord)) for each in (bot, other)]
        for pace in paces:
            rounds = [
                [(await cost_of_moves(*side, pace))[0] for side in sides]
                for _ in range(pace.rounds)
            ]
            ours, theirs = zip(*rounds, strict=True)
            print(
                f"cpu, {pace.name}: {statistics.median(ours) * 1e3:.2f} ms a move,"
                f" the other {compared(ours, theirs)}"
            )


async def memory(server, settings):
    async with stage(server, **settings) as bot:
        await bot.start()
        await asyncio.sleep(5)
        print(f"memory, idle: {megabytes(bot):.1f} MB")
        crowd = Crowd(bot.discord)
        async with crowd.playing(TABLES), crowd.playing(5, "easy"):
            for taps in (10_000, 35_000, 60_000, 85_000, 110_000):
                await until(lambda taps=taps: crowd.taps >= taps, patience=600)
                print(f"memory, after {taps:,} moves: {megabytes(bot):.1f} MB")


async def latency(server, settings):
    async with stage(server, **settings) as bot:
        await bot.start()
        people = Crowd(bot.discord)
        async with people.playing(200, period=1), people.playing(20, "expert"):
            await asyncio.sleep(90)
        [(searched,)] = await query(
            database_of(bot), "SELECT SUM(plies) FROM matches WHERE players LIKE '%expert%'"
        )
    print(f"latency: {searched:,} moves in expert games, {people.unanswered} unanswered")
    for kind, seconds in (("moves", people.move_waits), ("interactions", people.waits)):
        waits = [each * 1e3 for each in seconds]
        print(
            f"latency of {len(waits):,} {kind}: median {statistics.median(waits):.1f} ms,"
            f" p99 {percentile(waits, 99):.0f} ms, slowest {max(waits):.0f} ms"
        )


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--only", choices=("cpu", "pictures", "memory", "latency"))
    options.add_argument("--pace", choices=PACES, action="append", help="default: all of them")
    options.add_argument("--rounds", type=int, help="how many to play at each pace")
    options.add_argument("--metrics", action="store_true", help="with GAMENIGHT_HTTP set")
    options.add_argument("--beside", metavar="FOLDER", help="only compare CPU with this checkout")
    given = options.parse_args()
    setting = given.postgres, {"GAMENIGHT_HTTP": free_address()} if given.metrics else {}
    paces = [PACES[name] for name in given.pace or PACES]
    paces = [pace._replace(rounds=given.rounds or pace.rounds) for pace in paces]
    runs = {run.__name__: partial(run, paces=paces) for run in (cpu, pictures)}
    runs |= {"memory": memory, "latency": latency}
    if given.beside:
        asyncio.run(beside(*setting, paces, str(Path(given.beside).resolve())))
    else:
        for name in [given.only] if given.only else runs:
            asyncio.run(runs[name](*setting))
