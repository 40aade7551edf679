import asyncio
import os

import pytest

from bot.db import Store
from bot.jobs.pool import Urgency, worker_count
from bot.match.parts import OfferKind
from bot.match.storage.repository import MatchRepository
from harness import reading
from harness.limits import text_of
from harness.wire import ADA, BOB, EVE
from tests.support.games import DUELS


async def stored_moves(database, board):
    store = await Store.open(database)
    try:
        async with store.reading() as tx:
            return await MatchRepository(tx).moves(reading.match_number(board))
    finally:
        await store.close()


async def test_of_two_who_join_at_once_one_plays_and_one_is_told(wire):
    for game in DUELS:
        table = await wire.slash(ADA, reading.start_command(game)[0])
        taps = await asyncio.gather(*(wire.press(user, table, "Join") for user in (BOB, EVE)))
        [told] = (tap.original for tap in taps if tap.kind == 4)
        assert "seat has been taken" in told["content"]
        assert told not in wire.discord.public()
        assert (f"<@{BOB}>" in text_of(table)) != (f"<@{EVE}>" in text_of(table))


async def test_a_double_tap_makes_one_move(wire, database):
    for game in DUELS:
        board = await wire.start(game)
        user, custom_id = await wire.tap_to_last_step(board)
        await asyncio.gather(*(wire.press(user, board, custom_id=custom_id) for _ in range(2)))
        await wire.press(user, board, custom_id=custom_id)
        assert len(await stored_moves(database, board)) == 1


@pytest.mark.parametrize("level", [None, "easy"])
async def test_two_taps_make_one_move_even_when_the_mover_is_on_turn_again(wire, database, level):
    board = await wire.start("mancala", level)
    await asyncio.gather(wire.press(ADA, board, "3 (4)"), wire.press(ADA, board, "4 (4)"))
    assert await stored_moves(database, board) == ["3"]
    assert reading.on_turn(board) == ADA


async def test_a_double_tap_that_takes_a_box_makes_one_move(wire, database):
    board = await wire.start("dots", position="...../#../..... x")
    await asyncio.gather(wire.press(ADA, board, "a1→"), wire.press(ADA, board, "a2→"))
    assert await stored_moves(database, board) == ["a1r"]
    assert reading.on_turn(board) == ADA


async def test_both_players_may_press_rematch_at_once(wire):
    board = await wire.start("tictactoe")
    await wire.play_out(board)
    await asyncio.gather(*(wire.press(user, board, "Rematch") for user in (ADA, BOB, ADA)))
    assert (await wire.slash(ADA, "games"))["content"].count("Tic-tac-toe") == 1


async def test_an_ais_move_for_a_position_that_has_been_taken_back_is_dropped(room, tmp_path):
    table, services = await room.start("tictactoe", level="expert"), room.bot.services
    gates = [tmp_path / f"gate{number}" for number in range(worker_count())]
    for gate in gates:
        os.mkfifo(gate)
    busy = asyncio.gather(*(room.pool.run(Urgency.TURN, 0, gate.read_text) for gate in gates))
    cornered = await services.play.move(table.number, room.ada.id, "1", None)
    turn = services.ai.start(table.number)  # It will answer the corner with the centre.
    await table.stored()
    revision = cornered.progress.revision
    await services.offers.make(table.number, room.ada.id, OfferKind.TAKEBACK, revision)
    await services.play.move(table.number, room.ada.id, "5", None)
    for gate in gates:
        await asyncio.to_thread(gate.write_text, "")
    await asyncio.gather(busy, turn)
    centre, answer = await table.moves()
    assert centre == "5" and answer in "1379"
