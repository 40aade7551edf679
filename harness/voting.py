"""A channel's members all vote within a few seconds, on the loopback Discord."""

import asyncio
import re
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from harness.audit import database_of
from harness.databases import query, until_stored
from harness.frontage import Frontage
from harness.limits import buttons_of, text_of
from harness.process import until
from harness.wire import ADA, Wire

SECONDS, ANSWER_WITHIN = 15, 3
_UNHURRIED = 24
"""A turn that is cut short anyway can be long enough for a busy machine to count every vote."""
_FIRST_MEMBER = 1000
_EDITS = "PATCH /channels/*/messages/*"


@dataclass
class Rush:
    waits: list[float]
    took: float
    """From the first tap to the last."""
    tally_edits: int
    late_by: float
    """From the deadline to the stored move, with any downtime."""
    faults: list[str]


def _deadline_of(board):
    return int(re.search(r"Voting ends <t:(\d+)", text_of(board))[1])


async def rush(bot, members=200, within=5.0, kill_after=None, hurry=False):
    """One turn of Tic-tac-toe against the AI, before a bot that has not been started.

    `kill_after` is the seconds from the deadline to a `kill -9`, and may be below 0. `hurry` takes
    the quiet part out of the turn, by moving its start and its deadline in the database.
    """
    discord, database, rng = bot.discord, database_of(bot), Random(members)
    async with Frontage(discord) as frontage:
        bot.settings |= frontage.settings
        await bot.start()
        seconds = _UNHURRIED if hurry else SECONDS
        options = {"game": "tictactoe", "vs-ai": "easy", "seconds": seconds}
        board = await Wire(discord, bot).slash(ADA, "vote", **options)
        cells = [b["custom_id"] for b in buttons_of(board) if "move:" in b["custom_id"]]
        picks = rng.choices(cells, weights=range(1, len(cells) + 1), k=members)

        began, taps = time.perf_counter(), []
        for number, pick in enumerate(picks):
            await asyncio.sleep(began + within * number / members - time.perf_counter())
            taps.append(await discord.click(_FIRST_MEMBER + number, board, custom_id=pick))
        took = time.perf_counter() - began
        await asyncio.gather(*(tap.answer() for tap in taps))
        await until(lambda: all(tap.messages and text_of(tap.messages[-1]) for tap in taps))
        await until(lambda: f"{members} votes" in text_of(board))
        tally_edits, deadline = discord.calls[_EDITS], _deadline_of(board)
        early = await query(database, "SELECT move FROM moves")

        if hurry:
            spare = max(deadline - time.time() - 1, 0)
            moved = ", ".join(f"{c} = {c} - {spare}" for c in ("turn_at", "seen_at", "deadline"))
            await query(database, f"UPDATE matches SET {moved}, due_at = deadline - {spare}")
        [(deadline,)] = await query(database, "SELECT deadline FROM matches")
        kills = []
        if kill_after is not None:
            await asyncio.sleep(deadline + kill_after - time.time())
            await bot.kill()
            kills.append(time.perf_counter())
            await bot.start()
        await until_stored(database, "SELECT 1 FROM moves")
        late_by = time.time() - deadline
        await until(lambda: "No votes yet" in text_of(board), patience=60)
        moves = [move for (move,) in await query(database, "SELECT move FROM moves ORDER BY ply")]
        await bot.kill()

    counts = Counter(pick.rpartition(":")[2] for pick in picks)
    checks = {
        "a tap waited too long": all(tap.took < ANSWER_WITHIN for tap in taps),
        "a vote was not confirmed": all("is counted" in text_of(t.messages[-1]) for t in taps),
        "a limit was broken": not discord.violations + frontage.refused_despite_knowing(kills),
        "a move was made before the deadline": not early,
        f"not one move and the AI's answer: {moves}": len(moves) == 2,
        "the majority was not followed": counts[moves[0]] == max(counts.values()),
        "more than the board was posted": len(discord.public()) == 1,
        "someone was pinged": not any(discord.notified.values()),
    }
    faults = [fault for fault, holds in checks.items() if not holds]
    return Rush([tap.took for tap in taps], took, tally_edits, late_by, faults)
