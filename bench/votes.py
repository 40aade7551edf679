"""Has a channel's members vote all at once: undisturbed, and with `kill -9` around the deadline.

The baseline is a bot that answers the same taps and stores nothing.
"""

import asyncio
import statistics
import time

from bench.stage import as_bare_bot, conclude, parser, percentile, stage
from harness.voting import rush
from harness.wire import ADA, Wire

KILLS = (None, -0.2, 0, 0.5, 1)
"""Seconds after the deadline. The sweep that plays the move comes within one."""


def waits_in(waits):
    figures = statistics.median(waits), percentile(waits, 99), max(waits)
    return " ".join(f"{1000 * figure:>7.0f}" for figure in figures)


async def bare_waits(members, within):
    async with stage() as bot:
        await bot.start()
        options = {"game": "tictactoe", "vs-ai": "easy"}
        board = await Wire(bot.discord, bot).slash(ADA, "vote", **options)
        await bot.kill()
        as_bare_bot(bot, board)
        await bot.start()
        began, taps = time.perf_counter(), []
        for number in range(members):
            await asyncio.sleep(began + within * number / members - time.perf_counter())
            taps.append(await bot.discord.click(number + 1, board, "5"))
        return [(await tap.answer()).took for tap in taps]


async def main(arguments):
    members, within, faults = arguments.members, arguments.within, []
    print(f"{members} members within {within:g} s; waits in ms")
    print("database    kill -9  median     p99 longest  tally edits  move after deadline")
    for server in (None, *filter(None, [arguments.postgres])):
        for kill_after in KILLS[: 1 + arguments.kills]:
            async with stage(server) as bot:
                result = await rush(bot, members, within, kill_after)
            faults += result.faults
            killed = "no" if kill_after is None else f"{kill_after:+.1f} s"
            print(
                f"{'PostgreSQL' if server else 'SQLite':<11} {killed:>7} {waits_in(result.waits)}"
                f" {result.tally_edits:>12} {result.late_by:>18.1f} s"
            )
    print(f"{'baseline':<19} {waits_in(await bare_waits(members, within))}")
    return conclude(faults)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--members", type=int, default=200)
    options.add_argument("--within", type=float, default=5, help="seconds; 0 for all at once")
    options.add_argument("--kills", type=int, default=len(KILLS) - 1, help="runs with a kill")
    raise SystemExit(asyncio.run(main(options.parse_args())))
