"""Times each round of a Swiss of 256 in the bot's worker, beside pairing down the table."""

import asyncio
import time
from dataclasses import replace
from random import Random

from bot.jobs.pool import Pool, Urgency
from rules.tournament import FORMATS, Result

ENTRANTS, ROUNDS = 256, 9
RESULTS = [Result.FIRST_WINS, Result.SECOND_WINS] * 4 + [Result.DRAWN]


def down_the_table(event):
    """The baseline: each takes the next whom they have not met, and the higher moves first."""
    met = {frozenset(game.players) for game in event.meetings}
    waiting, pairs = [row.entrant for row in event.table()], []
    while waiting:
        first = waiting.pop(0)
        if (other := next((e for e in waiting if {first, e} not in met), None)) is not None:
            waiting.remove(other)
            pairs.append((first, other))
    return pairs


def third_in_a_row(event, pairs):
    """How many would have the same side for a third game running."""
    return sum(
        [game.players.index(entrant) for game in event.history[entrant][-2:]] == [seat] * 2
        for pair in pairs
        for seat, entrant in enumerate(pair)
    )


async def in_the_worker(pool, event):
    """Gives the pairing, its seconds, and the longest that the event loop stood still."""
    began, stall = time.perf_counter(), 0.0
    pairing = asyncio.create_task(pool.run(Urgency.TURN, 0, event.pair))
    while not pairing.done():
        before = time.perf_counter()
        await asyncio.sleep(0.001)
        stall = max(stall, time.perf_counter() - before)
    return pairing.result(), time.perf_counter() - began, stall


async def main():
    pool, rng, times = Pool(), Random(1), []
    event = FORMATS["swiss"](ENTRANTS, length=ROUNDS)
    print("round  ms  loop stall ms  same side thrice | baseline ms  same side thrice")
    while not event.is_finished:
        paired, took, stall = await in_the_worker(pool, event)
        began, plain = time.perf_counter(), down_the_table(event)
        plain_took, ours = time.perf_counter() - began, [game.players for game in paired]
        print(
            f"{event.round + 1:>4} {took * 1e3:>4.0f} {stall * 1e3:>14.0f} "
            f"{third_in_a_row(event, ours):>17} | {plain_took * 1e3:>11.0f} "
            f"{third_in_a_row(event, plain):>17}"
        )
        times.append(took)
        played = [replace(game, result=rng.choice(RESULTS)) for game in paired]
        event = replace(event, meetings=[*event.meetings, *played])
    _paired, took, _stall = await in_the_worker(pool, FORMATS["arena"](ENTRANTS, length=60))
    print(
        f"an arena's first {ENTRANTS}: {took * 1e3:.0f} ms. Round 1 includes starting the worker."
    )
    await pool.close()
    return int(max(*times, took) >= 1)


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
