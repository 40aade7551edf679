"""What must be true of a bot's boards, store and log after a crowd has played on it."""

import asyncio
import time
from contextlib import suppress

from harness.databases import query

_OPEN_ROUNDS = (
    "SELECT DISTINCT id FROM matches JOIN votes ON id = match_id AND ply = plies"
    " WHERE ended_at IS NULL"
)


def database_of(bot):
    return bot.settings["GAMENIGHT_DATABASE"]


async def problems(bot, witness, patience=60):
    """Once play has stopped: let the boards catch up, then check all that was shown."""
    database = database_of(bot)
    with suppress(TimeoutError):
        async with asyncio.timeout(patience):
            while await witness.behind(database) or await _is_owed(database):  # noqa: ASYNC110
                await asyncio.sleep(0.25)
    await bot.stop()
    found = [f"match {match}: its board is behind" for match in await witness.behind(database)]
    found += [f"match {match}: its AI has not moved" for (match,) in await _ai_is_due(database)]
    rounds = await query(database, _OPEN_ROUNDS)
    found += [f"match {match}: its votes have made no move" for (match,) in rounds]
    found += await witness.audit(database) + bot.discord.violations
    return found + [line for line in bot.log.splitlines() if " ERROR " in line]


async def _is_owed(database):
    post = f"SELECT id FROM puzzle_posts WHERE unsure_since IS NOT NULL OR due_at < {time.time()}"
    return await _ai_is_due(database) or await query(database, f"{post} UNION {_OPEN_ROUNDS}")


async def _ai_is_due(database):
    return await query(database, "SELECT id FROM matches WHERE ai_at IS NOT NULL")
