"""The page against the bot as a process: kills, a slow Discord, and two processes."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio

from bot.web.live.tab import Farewell
from harness import reading, shards
from harness.databases import POSTGRES, new_database, query
from harness.loopback import Fault, Loopback
from harness.page import at_the_board, on_a_phone, page_settings, parts_of, wire_link_for
from harness.process import BotProcess, until
from harness.wire import ADA, BOB, EVE, Wire

pytestmark = pytest.mark.asyncio(loop_scope="session")
MOVES = "SELECT move FROM moves ORDER BY ply"


@asynccontextmanager
async def bots(folder, count):
    """Gives a wire, the database and the processes. The last serves the links' address."""
    async with new_database(folder, POSTGRES) as database, Loopback() as discord:
        processes = [first := BotProcess(discord, folder, database, **page_settings())]
        if count == 2:
            processes.append(other := shards.split(first))
            other.settings |= page_settings()
            for each in processes:
                each.settings["GAMENIGHT_WEB_URL"] = f"http://{other.settings['GAMENIGHT_WEB']}"
            discord.gateway.guilds = shards.GUILDS
        try:
            for each in processes:
                await each.start()
            wire = Wire(discord, first)
            if count == 2:
                wire.channel = discord.add_channel(shards.GUILDS[1])  # It is the first's server.
            yield wire, database, processes
        finally:
            for each in processes:
                await each.kill()
        assert not [each.tracebacks for each in processes if each.tracebacks]


needs_postgres = pytest.mark.skipif(not POSTGRES, reason="TEST_POSTGRES names no server")


@pytest.mark.parametrize("count", [1, pytest.param(2, marks=needs_postgres)])
async def test_a_kill_loses_and_doubles_nothing_and_the_page_returns(browser, tmp_path, count):
    async with bots(tmp_path, count) as (wire, database, processes):
        board, serving = await wire.start("mancala"), processes[-1]
        link = await wire_link_for(wire, board, ADA)
        async with on_a_phone(browser, link) as ada:
            await ada.says("Your turn")
            await ada.tap("3")
            await ada.page.locator("#details li").wait_for(state="attached")
            await serving.kill()
            await ada.tap("1")
            await ada.page.get_by_text("Reconnecting…").wait_for()
            await serving.start()
            back_at = time.perf_counter()
            await ada.says("to move")
            assert time.perf_counter() - back_at < 5
            await until(lambda: reading.on_turn(board) == BOB)
            await wire.slash(BOB, "move", move="6")
            await ada.says("Your turn")
        assert await query(database, MOVES) == [("3",), ("1",), ("6",)]
        assert parts_of(link)["link"] not in "".join(each.log for each in processes)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def wire(tmp_path_factory):
    async with bots(tmp_path_factory.mktemp("bot"), 1) as (wire, _database, _processes):
        yield wire


async def test_where_the_bot_may_not_post_the_chat_board_catches_up_at_its_next_tap(wire):
    board = await wire.start(
        "tictactoe", channel=wire.discord.add_channel(777 << 22, installer=ADA)
    )
    async with at_the_board(await wire_link_for(wire, board, ADA)) as ada:
        await ada.move("5")
        assert reading.on_turn(board) == ADA
        await wire.press(BOB, board, "1")
        await until(lambda: reading.on_turn(board) == BOB)
        await wire.tap_move(board)
        await ada.sees(lambda match: len(match["moves"]) == 2)


async def test_each_viewer_of_one_match_reads_their_own_language(wire):
    board = await wire.start("tictactoe")
    wire.discord.locales[EVE] = "de"
    async with (
        at_the_board(await wire_link_for(wire, board, EVE)) as eve,
        at_the_board(await wire_link_for(wire, board, EVE + 1)) as other,
    ):
        assert eve.latest("hello")["language"] == "de"
        assert other.match["stakes"] == "Rated once both have moved"
        assert eve.match["stakes"] != other.match["stakes"]


async def test_the_page_does_not_wait_for_discord_and_the_chat_board_catches_up(wire):
    board = await wire.start("tictactoe")
    async with (
        at_the_board(await wire_link_for(wire, board, ADA)) as ada,
        at_the_board(await wire_link_for(wire, board, BOB)) as bob,
    ):
        wire.discord.faults.append(stuck := Fault("PATCH /channels", delay=2))
        await ada.move("1")
        await until(lambda: not stuck.times)
        for player, move in zip((bob, ada, bob, ada), "4253", strict=True):
            await player.sees(lambda match: match["isAwaited"])
            await player.move(move)
        assert ada.match["stage"] == "over" and reading.on_turn(board) == ADA
    await until(lambda: reading.is_over(board), patience=15)


@needs_postgres
async def test_players_on_two_processes_see_each_other_and_are_signed_out_on_both(tmp_path):
    async with bots(tmp_path, 2) as (wire, database, (first, _other)):
        board, at = await wire.start("mancala"), f"http://{first.settings['GAMENIGHT_WEB']}"
        async with (
            at_the_board(await wire_link_for(wire, board, ADA)) as ada,
            at_the_board(await wire_link_for(wire, board, ADA), at=at) as adas_other,
            at_the_board(await wire_link_for(wire, board, BOB), at=at) as bob,
        ):
            stale = {"match": ada.match["id"], "revision": ada.match["revision"]}
            played = await asyncio.gather(
                ada.ask("move", move="3", **stale), adas_other.ask("move", move="3", **stale)
            )
            assert sorted(played) == [False, True]
            await bob.sees(lambda match: len(match["moves"]) == 1)
            answer = (await wire.press(ADA, board, "Open board")).original
            await wire.press(ADA, answer, "Sign out everywhere")
            assert await ada.closed() == await adas_other.closed() == Farewell.SIGNED_OUT
        assert await query(database, MOVES) == [("3",)]
