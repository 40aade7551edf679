"""Two processes on one PostgreSQL."""

import asyncio
from itertools import cycle

import pytest

from harness import reading, shards
from harness.databases import query
from harness.process import until
from harness.shards import GUILDS
from harness.wire import ADA, Wire

ON_SHARD_1 = GUILDS[0]


@pytest.fixture
def database(postgres):
    """As the bot's own fixture, it is dropped only after both processes have ended."""
    return postgres


@pytest.fixture
async def other(discord, bot):
    discord.gateway.guilds = GUILDS
    other = shards.split(bot)
    yield other
    await other.kill()
    assert not other.tracebacks


@pytest.fixture
async def wire(discord, bot, other):
    await bot.start()
    await other.start()
    return Wire(discord, bot)


async def test_matches_finish_while_one_process_is_killed(bot, other):
    seen = await shards.play(bot, other, matches=12, kills=1)
    assert await shards.check(bot, other, *seen, matches=12) == []


async def test_each_deadline_ends_its_match_once(wire, postgres):
    channels = [wire.discord.add_channel(guild) for guild in GUILDS]
    for number, channel in enumerate(channels):
        await wire.start("mancala", channel=channel, people=(200 + number, 300 + number))
    await query(postgres, "UPDATE matches SET deadline = 1, due_at = 1")  # Overdue for both.
    await until(lambda: all(len(wire.discord.public(channel)) == 2 for channel in channels))
    await asyncio.sleep(1.5)
    assert wire.discord.calls["POST /channels/*/messages"] == len(channels)


async def test_the_ai_moves_although_its_process_never_comes_back(wire, other):
    channel = wire.discord.add_channel(ON_SHARD_1)
    board = await wire.start("mancala", "easy", channel)
    async with wire.ai_held_up(board, other):
        await other.kill()
    assert await until(lambda: reading.on_turn(board), patience=60) == ADA


async def test_twenty_who_open_one_table_at_once_in_two_processes_make_ten_matches(wire, postgres):
    """Discord sends a server to one process, but while shards are moved both may have it."""
    gateway, channel = wire.discord.gateway, wire.discord.add_channel(GUILDS[0])
    dispatch, shards_in_turn = gateway.dispatch, cycle(GUILDS[:2])
    gateway.dispatch = lambda _guild, *event: dispatch(next(shards_in_turn), *event)
    await asyncio.gather(*(wire.slash(user, "mancala", channel) for user in range(500, 520)))
    matches = await query(postgres, "SELECT status, COUNT(*) FROM matches GROUP BY status")
    assert matches == [("playing", 10)]
    assert await query(postgres, "SELECT COUNT(DISTINCT user_id) FROM match_people") == [(20,)]
