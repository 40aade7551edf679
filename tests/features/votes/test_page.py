import json

import pytest

from harness.databases import POSTGRES, new_database
from harness.page import at_the_board, link_for, on_a_phone, open_page_room


@pytest.fixture
async def room(database, pool):
    async with open_page_room(database, pool=pool) as room:
        yield room


def notes_in(match):
    return {note["move"]: note["text"] for note in match["scene"]["notes"]}


async def test_only_the_team_to_move_gets_targets_and_its_tally(room, start):
    table = await start(room, "battleship")
    async with (
        at_the_board(await link_for(table, room.ada)) as ada,
        at_the_board(await link_for(table, room.bob)) as bob,
        at_the_board(await link_for(table, room.eve)) as eve,
    ):
        assert [bool(tab.match["scene"]["moves"]) for tab in (ada, bob, eve)] == [1, 0, 0]
        assert [tab.match["seat"] for tab in (ada, bob, eve)] == [0, 1, None]
        vote = {"match": table.number, "revision": ada.match["revision"], "move": "B7"}
        before = json.dumps([bob.all("match"), eve.all("match")])
        assert [await tab.ask("move", **vote) for tab in (bob, eve, ada)] == [False, False, True]
        assert notes_in(await ada.sees(lambda match: match["news"])) == {"B7": "✓1"}
        await bob.ping()
        await eve.ping()
        assert json.dumps([bob.all("match"), eve.all("match")]) == before

        await eve.press("Team 1")
        joined = await eve.sees(lambda match: match["seat"] == 0)
        assert (notes_in(joined), joined["buttons"]) == ({"B7": "1"}, [])
        await table.vote(room.eve, "B7")
        await ada.sees(lambda match: "2 votes" in match["news"])

        await room.wait(15)
        assert await table.moves() == ["B7"]
        assert not notes_in(await bob.sees(lambda match: match["moves"]))


@pytest.mark.asyncio(loop_scope="session")
async def test_a_voter_on_a_phone_can_vote_and_change_it_while_other_votes_come_in(
    browser, tmp_path, pool, start
):
    async with (
        new_database(tmp_path, POSTGRES) as database,
        open_page_room(database, pool=pool) as room,
    ):
        table = await start(room, "martianchess", "easy")
        async with on_a_phone(browser, await link_for(table, room.eve)) as phone:
            await phone.says("Vote for a move")
            await phone.tap("b2")
            await table.vote(room.bob, "3dDd5")
            await phone.says("1 vote")
            await phone.tap("a3")
            await phone.says("✅ Pawn b2 to a3 · 2 votes")
            for square in ("d3", "d5"):
                await phone.tap(square)
            await phone.says("✅ Drone d3 to d5 · 2 votes")
            await room.wait(15)
            assert (await table.moves())[0] == "3dDd5"
