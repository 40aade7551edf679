"""The bot under load, over the wire: CPU beside a bare bot, memory, and time to answer."""

import asyncio
import json
import statistics
import sys
from pathlib import Path

from bench.stage import cpu_seconds, database_of, megabytes, parser, percentile, stage
from tests.support import payloads
from tests.support.crowd import Crowd
from tests.support.databases import query
from tests.support.process import free_address, until

TABLES = 50
PACES = (("flat out", 0, 15), ("2 taps a second at each table", 0.5, 3))
"""A name, the seconds between a table's taps, and how many rounds each bot plays."""


async def latest_lengths(bot):
    """How many moves are stored for each game of the last round."""
    sql = f"SELECT COUNT(*) FROM moves GROUP BY match_id ORDER BY match_id DESC LIMIT {TABLES}"
    return [moves for (moves,) in await query(database_of(bot), sql)]


async def start_bare(bare, crowd):
    """Start the bare bot with a real board from the middle of a game, and give copies of it."""
    sample = await crowd.open()
    await crowd.play(sample, taps=10)
    file = bare.folder / "board.json"
    file.write_text(json.dumps(sample))
    bare.arguments = [sys.executable, str(Path(__file__).with_name("load_bare.py")), str(file)]
    await bare.start()
    boards = []
    for number in range(1, TABLES + 1):
        blank = payloads.message(number, bare.discord.add_channel())
        boards.append(blank | {key: sample[key] for key in ("content", "components")})
        bare.discord.messages[number] = boards[-1]
    return boards


async def cost_of_moves(bot, crowd, period):
    """CPU seconds and Discord calls for each stored move, over whole games with their endings."""
    boards = [await crowd.open() for _ in range(TABLES)]
    calls, cpu = bot.discord.calls.total(), cpu_seconds(bot)
    await asyncio.gather(*(crowd.play(board, period) for board in boards))
    await asyncio.sleep(1.1)  # The sweep has yet to record the last boards as shown.
    cpu, calls = cpu_seconds(bot) - cpu, bot.discord.calls.total() - calls
    lengths = await latest_lengths(bot)
    return cpu / sum(lengths), calls / sum(lengths), lengths


async def cost_of_taps(bare, crowd, boards, period, lengths):
    """Each table stops when its game did, since a tap costs more as the traffic thins out."""
    cpu, tables = cpu_seconds(bare), zip(boards, lengths, strict=True)
    await asyncio.gather(*(crowd.play(board, period, taps) for board, taps in tables))
    return (cpu_seconds(bare) - cpu) / sum(lengths)


async def cpu(server, settings):
    async with stage(server, **settings) as bot, stage() as bare:
        await bot.start()
        crowd, bare_crowd = Crowd(bot.discord), Crowd(bare.discord)
        boards = await start_bare(bare, crowd)
        for pace, period, repeats in PACES:
            rounds = []
            for _ in range(repeats):
                ours, calls, lengths = await cost_of_moves(bot, crowd, period)
                theirs = await cost_of_taps(bare, bare_crowd, boards, period, lengths)
                rounds.append((ours, theirs, calls, ours / theirs))
            ours, theirs, calls, ratios = zip(*rounds, strict=True)
            print(
                f"cpu, {pace}: {statistics.median(ours) * 1e3:.2f} ms a move,"
                f" bare {statistics.median(theirs) * 1e3:.2f} ms,"
                f" ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}),"
                f" {statistics.mean(calls):.3f} calls a move"
            )


async def beside(server, settings, checkout):
    """The same rounds, against the bot of another checkout."""
    async with stage(server, **settings) as bot, stage(server, PYTHONPATH=checkout) as other:
        await asyncio.gather(bot.start(), other.start())
        sides = [(each, Crowd(each.discord)) for each in (bot, other)]
        for pace, period, repeats in PACES:
            rounds = [
                [(await cost_of_moves(*side, period))[0] for side in sides] for _ in range(repeats)
            ]
            ours, theirs = (statistics.median(costs) * 1e3 for costs in zip(*rounds, strict=True))
            ratio = statistics.median(first / second for first, second in rounds)
            print(
                f"cpu, {pace}: {ours:.2f} ms a move, the other {theirs:.2f} ms, ratio {ratio:.2f}"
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
            database_of(bot), "SELECT SUM(plies) FROM matches WHERE level1 = 'expert'"
        )
    waits = [seconds * 1e3 for seconds in people.waits]
    print(
        f"latency: {len(waits):,} interactions, {searched:,} moves in expert games,"
        f" median {statistics.median(waits):.1f} ms, p99 {percentile(waits, 99):.0f} ms,"
        f" slowest {max(waits):.0f} ms,"
        f" late or unanswered {people.unanswered + sum(wait > 3000 for wait in waits)}"
    )


RUNS = {run.__name__: run for run in (cpu, memory, latency)}

if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--only", choices=RUNS)
    options.add_argument("--metrics", action="store_true", help="with GAMENIGHT_HTTP set")
    options.add_argument("--beside", metavar="FOLDER", help="only compare CPU with this checkout")
    given = options.parse_args()
    settings = {"GAMENIGHT_HTTP": free_address()} if given.metrics else {}
    if given.beside:
        asyncio.run(beside(given.postgres, settings, str(Path(given.beside).resolve())))
    else:
        for name in [given.only] if given.only else RUNS:
            asyncio.run(RUNS[name](given.postgres, settings))
