"""Martian Chess, Morris and Dots in Discord. The room checks every message against the limits."""

from random import Random

import pytest

from bot.games.registry import BOARDS
from rules import GAMES
from tests.support import reading
from tests.support.games import random_game
from tests.support.room import private


@pytest.mark.parametrize("game", ["battleship", "martianchess", "morris", "dots"])
def test_the_picker_reaches_every_legal_move_by_a_way_of_its_own(game):
    for state, _ in random_game(game, 4):
        routes = BOARDS[game].routes(state.view(None))
        assert sorted(move for move, _ in routes) == sorted(state.legal_moves())
        assert len({tuple(stage.label for stage in stages) for _, stages in routes}) == len(routes)


async def test_martian_chess_shows_the_canal_the_captures_and_the_moves(room):
    table = await room.start("martianchess")
    for label in ("D d3", "d5"):
        await table.press(room.ada, label)
    await table.type_moves("a6a4 b3c4 b6a5 a4a5")
    assert "canal" in table.text
    assert "1P" in table.text
    assert "1.\u00a03dDd5" in table.text
    assert "**4aDa5-P** (captures a pawn)" in table.text


async def test_morris_shows_hands_the_phase_and_a_mill(room):
    table = await room.start("morris", variant="nine")
    await table.type_moves("a7 a1 d7 d1")
    await table.press(room.ada, "g7")
    assert table.labels[:3] == ["×a1", "×d1", "Back"]
    await table.press(room.ada, "×d1")
    assert "**g7xd1** (closes a mill)" in table.text
    assert table.text.count("[●]") == 3
    assert "Black, **6** in hand, placing" in table.text


async def test_the_largest_dots_grid_is_drawn_whole_at_every_move(room):
    table = await room.start("dots", width=10, height=10)
    while not reading.is_over(table.seen):
        await table.tap_moves()
        assert "a b c d e f g h i j" in table.text
        assert "\n10 ┃" in table.text


async def test_a_morris_game_of_250_moves_stays_inside_the_limits(room):
    table, rng = await room.start("morris"), Random(1)
    while not (state := (await table.stored()).state).outcome:
        # Random, but for keeping enough pieces on the board to last.
        spares = state.left(1 - state.to_move) > 3
        move = rng.choice([move for move in state.legal_moves() if spares or "x" not in move])
        for stage in dict(BOARDS["morris"].routes(state))[move]:
            await table.press(table.mover, stage.label)
    assert len(await table.moves()) == 250
    assert "**Draw**" in table.text


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_starts_from_a_position_and_an_impossible_one_gets_the_reason(room, game):
    states = [state for state, _ in random_game(game, 1)]
    table = await room.start(game, position=states[3].position())
    assert (await table.stored()).state == states[3]
    assert table.mover is room.ada
    name, options = reading.start_command(game, room.bob)
    for position, reason in (("?", "can't start"), (states[-1].position(), "already over")):
        assert reason in private(
            await room.ada.slash(room.channel, name, position=position, **options)
        )


async def test_a_challenge_shows_its_position_but_no_fleet(room):
    table = await room.open("battleship", room.bob, position="B2C5/H2C3 A1/J10 0")
    assert "custom position" in table.text
    assert "B2" not in table.text
    assert table.text.count("▲") == table.text.count("■") == 1


async def test_a_dots_rematch_keeps_its_layout(room):
    table = await room.start("dots", level="easy", layout="cross")
    await table.resign(room.ada)
    following = room.table_of((await table.press(room.ada, "Rematch")).followups[0])
    assert "#" in (await following.stored()).position.start
    assert (await following.stored()).position.start == (await table.stored()).position.start
