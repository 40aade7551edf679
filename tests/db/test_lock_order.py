"""On PostgreSQL, all who take two locks take them in one order, so none waits for another."""

import asyncio

import pytest

from bot.features.privacy.erasure import forget
from bot.features.tournaments.hosting import Hosting, Request
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.match.storage.repository import MatchRepository
from bot.ui.caller import Caller
from harness.event import Event
from harness.room import open_room
from rules import Level


@pytest.fixture
async def room(postgres, pool):
    async with open_room(postgres, pool=pool) as room:
        yield room


async def held_up(room, action):
    """Starts the action, and gives its task once that waits for a lock."""
    task = asyncio.create_task(action)
    waiting = (
        "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        " AND datname = current_database()"
    )
    async with asyncio.timeout(20):
        while not await room.rows(waiting):
            assert not task.done(), task.result()
    return task


def moderator(room):
    return Caller(room.mod.id, room.guild.id, room.channel.id, moderates=True)


async def test_a_moderators_stop_does_not_deadlock_with_the_dealing_of_games(room):
    await Event.start(room, "mancala", [room.ada, room.bob], format="arena")
    async with room.store.writing() as tx:
        await tx.exclude(room.guild.id)
        stop = await held_up(room, room.bot.services.play.stop(1, moderator(room)))
        await TournamentRepository(tx).get(1, lock=True)
    assert (await stop).result


@pytest.mark.parametrize("command", ["watch", "tournament"])
async def test_a_members_command_does_not_deadlock_with_their_own_open_table(room, command):
    services, caller = room.bot.services, moderator(room)
    if command == "watch":
        action = services.lobby.watch(caller, "mancala", (Level.EASY, Level.EASY), 10)
    else:
        request = Request("mancala", "knockout", {}, None, False, None, None)
        action = Hosting(services, None).create(caller, request)
    async with room.store.writing() as tx:
        await tx.exclude(-room.channel.id)
        started = await held_up(room, action)
        await tx.exclude(caller.user_id)
    assert (await started).id == 1


async def test_being_forgotten_does_not_deadlock_with_a_rematch(room):
    table = await room.start("mancala")
    await table.resign(room.bob)
    async with room.store.writing() as tx:
        await MatchRepository(tx).get(table.number, lock=True)
        erasure = await held_up(room, forget(room.bot.services, room.ada.id))
        await tx.exclude(room.ada.id)
    await erasure
    assert [*(await table.stored()).seats.people.values()] == [room.bob.id]
