"""The same blocks and bans, for members who are at the page."""

import pytest

from harness.page import at_the_board, link_for, open_page_room
from harness.room import pings_of
from tests.features.moderation.acts import BANNED, ban, block, won_by


@pytest.fixture
async def room(database, pool):
    async with open_page_room(database, pool=pool) as room:
        yield room


def listing(*numbers):
    return lambda frame: {line["id"] for line in frame["matches"]} == {*numbers}


async def test_a_blocked_member_reaches_neither_her_list_nor_a_rematch_nor_a_ping(room):
    table = await room.start("tictactoe", clock="1 day")
    await table.type_moves("1")
    challenge = await room.open("mancala", room.ada, host=room.bob)
    async with at_the_board(await link_for(table, room.bob)) as bob:
        async with at_the_board(await link_for(table, room.ada)) as ada:
            await ada.sees(listing(table.number, challenge.number), "list")
            await block(room, room.ada, room.bob)
            await ada.sees(listing(table.number), "list")
        before = pings_of(room, room.ada)
        assert await bob.press("Offer draw") and await bob.move("4")
        await room.wait(0)
        await room.wait(3600)
        await table.resign(room.ada)
        assert await bob.press("Rematch")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        assert not await ada.press("Rematch")
    await room.wait(3600)
    assert (await table.stored()).series.next_id is None and pings_of(room, room.ada) == before


async def test_a_banned_member_can_start_nothing_from_an_open_tab(room):
    finished, table = await won_by(room, room.ada, room.bob), await room.start("tictactoe")
    await finished.press(room.ada, "Rematch")
    await table.type_moves("1")
    async with at_the_board(await link_for(table, room.bob)) as bob:
        revision = bob.match["revision"]
        await ban(room, room.bob)
        assert not await bob.ask("move", match=table.number, revision=revision, move="5")
        await bob.open(finished.number)
        assert not await bob.press("Rematch")
        assert BANNED in str(bob.latest("notice"))
    assert await room.rows("SELECT id FROM matches WHERE ended_at IS NULL") == []


async def test_a_banned_member_casts_no_vote_from_an_open_tab(room):
    options = {"game": "tictactoe", "vs-ai": "easy"}
    table = room.table(await room.ada.slash(room.channel, "vote", **options))
    await room.wait(0)
    async with at_the_board(await link_for(table, room.bob)) as bob:
        vote = {"match": table.number, "revision": bob.match["revision"]}
        first, second, *_rest = (await table.stored()).state.legal_moves()
        assert await bob.ask("move", move=first, **vote)
        await ban(room, room.bob)
        assert not await bob.ask("move", move=second, **vote)
        assert BANNED in str(bob.latest("notice"))
    assert await room.rows("SELECT * FROM votes") == []
