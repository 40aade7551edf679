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
        assert notes_in(await ada.sees(lambda match: "✅" in match["news"])) == {"B7": "✓1"}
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


async def test_the_status_says_whether_a_member_has_voted_for_what_and_how_long_is_left(
    room, start
):
    table = await start(room, "mancala", "easy")
    async with at_the_board(await link_for(table, room.eve)) as eve:
        left = f"<clock:{room.now + 15:.1f}> left."
        assert eve.match["news"] == f"You have not voted yet. {left}\n-# Tap a move to vote."
        await room.wait(15)
        idle = await eve.sees(lambda match: left not in match["news"])
        assert idle["news"].endswith("Tap a move to vote. That starts the clock.")
        await table.vote(room.eve, "3")
        voted = await eve.sees(lambda match: "✅" in match["news"])
        left = f"<clock:{room.now + 15:.1f}> left."
        assert voted["news"] == f"✅ You voted for **3**. {left}\n-# 1 vote: **3** ×1"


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
            await phone.says("You have not voted yet. 0:")
            board = await phone.page.locator("#board").bounding_box()
            await phone.tap("b2")
            await table.vote(room.bob, "3dDd5")
            await phone.says("1 vote")
            await phone.tap("a3")
            await phone.says("✅ You voted for Pawn b2 to a3.")
            await phone.says("2 votes")
            assert await phone.page.locator("#board").bounding_box() == board
            for square in ("d3", "d5"):
                await phone.tap(square)
            await phone.says("✅ You voted for Drone d3 to d5.")
            await phone.says("left. 2 votes: Drone d3 to d5 ×2")
            await room.wait(15)
            assert (await table.moves())[0] == "3dDd5"
