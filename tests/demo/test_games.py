"""Whole games against the real bot, by touch on a phone."""

from random import Random

import pytest

from harness.demo.playing import play_both_sides, play_out, set_up, take_step
from harness.demo.visitor import eventually
from tests.support.games import DUELS

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHORT_GAMES = {
    "tictactoe": "vs-ai level:easy",
    "battleship": "vs-ai:hard ships:5",
    "mancala": "vs-ai:medium seeds:3",
    "martianchess": "vs-ai:easy quiet_limit:3",
    "morris": "vs-ai:medium variant:nine",
    "dots": "vs-ai:easy width:2 height:2",
    "connectfour": "vs-ai:medium",
}


@pytest.mark.parametrize("game", DUELS)
async def test_a_game_is_played_to_its_result_with_no_scrolling(visitor, game):
    await visitor.send(f"/{game} {SHORT_GAMES[game]} first:me")
    board = await visitor.board()
    if await visitor.controls(board, "secret"):
        await set_up(visitor, board)
    await play_out(visitor, board, Random(1))
    await visitor.sees(board, "wins|Draw")
    assert await visitor.can_reach(await visitor.locate(board, "rematch"))


async def test_three_people_play_a_tournament_in_threads_that_ping_them(visitor):
    await visitor.go_to("lounge")
    table = await visitor.send("/tournament create game:Tic-tac-toe")
    for name in ("Bob", "Eve", "Ada"):
        await visitor.become(name)
        await visitor.tap(table, "enter")
    await visitor.tap(table, "start")

    threads = visitor.page.locator(".started .mention")
    pinged = visitor.page.locator("#people button:has(.badge)")
    for number in range(3):
        await threads.nth(number).wait_for()
        await eventually(pinged.nth(1).count)
        await visitor.touch(threads.nth(number))
        await play_both_sides(visitor, await visitor.board(), Random(number))
        await visitor.sees(await visitor.board(), "wins|Draw")
        await visitor.touch(visitor.page.locator("#back"))
    await visitor.sees(table, "(wins|share) the tournament")
    assert not await visitor.person("Kim").locator(".badge").count()


async def test_two_people_play_in_a_group_chat_that_has_no_server_commands(visitor):
    await visitor.go_to("Friends")
    board = await visitor.send("/tictactoe vs-player opponent:@bob")
    await visitor.become("Bob")
    await visitor.tap(board, "join")
    await play_both_sides(visitor, board, Random(2))
    await visitor.sees(board, "wins|Draw")
    await visitor.type("/tournament")
    await visitor.sees(visitor.page.locator("#helper"), "No such command here")


async def switch_style(visitor, board):
    if await visitor.controls(board, "style"):
        await visitor.tap(board, "style")
    else:
        await visitor.tap(board, "more")
        await visitor.tap(visitor.private.last, "style")
        await visitor.dismiss_all()


@pytest.mark.parametrize("game", ["battleship", "martianchess", "morris", "dots"])
async def test_a_picture_and_its_controls_are_in_view_together(visitor, game):
    await visitor.become("Kim")
    await visitor.send(f"/{game} opponent:@eve first:me")
    board = await visitor.board()
    await visitor.become("Eve")
    await visitor.tap(board, "join")
    for name in ("Eve", "Kim") if game == "battleship" else ():
        await visitor.become(name)
        await set_up(visitor, board)
    await visitor.become("Kim")
    await visitor.sees(board, "to move")
    if not await board.locator(".picture").count():  # Kim's choice in another test may stand.
        await switch_style(visitor, board)
    await board.locator(".picture").wait_for()
    assert await take_step(visitor, board, Random(1))
