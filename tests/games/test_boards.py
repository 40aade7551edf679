"""Martian Chess, Morris and Dots in Discord. The room checks every message against the limits."""

import re
from itertools import chain
from random import Random

import pytest

from bot.games import Pad, Scene
from bot.games.registry import board_of
from bot.ui.screen import Menu, Style
from harness import reading
from harness.room import private
from rules import new_game
from rules.martianchess.board import NAMES
from tests.support.games import DUELS, random_game


def labels_by_row(game, state, path=""):
    rows = board_of(game).choices(Pad(), state, Scene(state.to_move, path)).rows
    return [[button.label for button in row] for row in rows if not isinstance(row, Menu)]


async def test_martian_chess_shows_a_capture_in_red_and_names_it_afterwards(room):
    def red():
        return [b["label"] for b in reading.move_buttons(table.seen) if b["style"] == Style.RED]

    table = await room.start("martianchess")
    for label in ("D d3", "d5"):
        await table.press(room.ada, label)
    await table.type_moves("a6a4 b3c4 b6a5")
    assert "**Pawn b6 to a5**" in table.text
    assert "Q d2" in red() and "D b1" not in red()
    await table.press(room.ada, "Q d2")
    assert red() == ["d5"]
    await table.press(room.ada, "d5")
    assert "**Queen d2 takes drone d5**" in table.text
    assert (await table.moves())[-1] == "2dQd5-D"


async def test_martian_chess_marks_the_chosen_piece_and_its_squares_until_back(room):
    table = await room.start("martianchess")
    unmarked = table.text
    await table.press(room.ada, "D d3")
    assert re.findall(r"(\d) .*(>.<|\(.\))", table.text.split("```")[1]) == [
        ("5", ">.<"),
        ("4", ">.<"),
        ("3", "(D)"),
    ]
    await table.press(room.ada, "Back")
    assert table.text == unmarked


@pytest.mark.parametrize("seat", [0, 1])
def test_a_queen_on_an_open_board_has_a_button_for_each_move_in_four_rows(seat):
    for square in range(1, 16):
        cells = ["d", *"." * 30, "d"]
        cells[31 - square if seat else square] = "q"
        ranks = ("".join(cells[start : start + 4]) for start in range(28, -1, -4))
        state = new_game("martianchess", position=f"{'/'.join(ranks)} {seat} -/- - 0")
        moves = [move for move in state.moves() if move.piece == "q"]
        rows = labels_by_row("martianchess", state, NAMES[moves[0].start])
        assert len(rows) == 4 and max(map(len, rows)) <= 5
        assert {"Back", *(NAMES[move.end] for move in moves)} <= {*chain(*rows)}


@pytest.mark.parametrize(("game", "tapped"), [("martianchess", "d3"), ("morris", "a7")])
def test_a_board_in_emojis_has_a_tile_for_the_chosen_piece(game, tapped):
    board = board_of(game)
    position = {"morris": "bb./..b/b../....../www/w../... b 0/0 0"}.get(game)
    state, emojis = new_game(game, position=position), {name: f"<{name}>" for name in board.tiles()}
    before, after = (board.draw(state, Scene(0, path, emojis=emojis)) for path in ("", tapped))
    assert (before.count("C>"), after.count("C>")) == (0, 1)


def test_morris_in_emojis_has_axes():
    board = board_of("morris")
    emojis = {name: f"{name} " for name in board.tiles()}
    rows = [r.split() for r in board.draw(new_game("morris"), Scene(emojis=emojis)).splitlines()]
    for rank, *points in rows[:-1]:
        for file, point in zip(rows[-1][1:], points, strict=True):
            assert point in ("h", "v", "none") or point.startswith(file[-1] + rank[-1])


def test_the_morris_buttons_keep_the_outer_and_inner_squares_and_the_order_of_the_rest():
    rows = labels_by_row("morris", new_game("morris"))
    assert [row[::2] for row in rows[::2]] == [
        ["a7", "d7", "g7"],
        ["a4", "·", "g4"],
        ["a1", "d1", "g1"],
    ]
    assert [row[1:4] for row in rows[1:4]] == [
        ["c5", "d5", "e5"],
        ["c4", "·", "e4"],
        ["c3", "d3", "e3"],
    ]
    for row, column in zip(rows, zip(*rows, strict=True), strict=True):
        files, ranks = [p[0] for p in row if p != "·"], [p[1] for p in column if p != "·"]
        assert files == sorted(files) and ranks == sorted(ranks, reverse=True)


async def test_the_mancala_buttons_run_as_the_movers_pits_are_drawn(room):
    table = await room.start("mancala")
    for numbers_line in (-1, 0):
        drawn = table.text.split("```")[1].strip("\n").splitlines()[numbers_line]
        assert [label[0] for label in table.labels[:6]] == re.findall(r"\d", drawn)
        await table.type_moves("1")


async def test_a_tie_in_martian_chess_says_why_it_has_a_winner(room):
    state, move = next(
        (state, move)
        for seed in range(400)
        for state, move in list(random_game("martianchess", seed))[-2:-1]
        if len(set(state.play(move).outcome.scores)) == 1
        and state.play(move).outcome.winner is not None
    )
    table = await room.start("martianchess", position=state.position())
    await table.type_moves(move)
    assert "goes to whoever moved last" in table.text


async def test_morris_shows_hands_and_a_mill(room):
    table = await room.start("morris", variant="nine")
    await table.type_moves("a7 a1 d7 d1")
    assert list(reading.menu_of(table.seen)[1])[:2] == ["g7, takes a1", "g7, takes d1"]
    await table.press(room.ada, "g7")
    assert "g7 closes a mill" in table.text
    await table.press(room.ada, "d1")
    assert "**g7, takes d1**" in table.text
    assert (table.text.count("[B]"), table.text.count(" B ")) == (1, 2)
    assert "Black, **6** in hand" in table.text


@pytest.mark.parametrize(
    ("label", "told"),
    [
        ("Take 5", "**a1→ b1→ c1→ d1→ e1↓** (takes 5 boxes)"),
        ("All but two", "**a1→ b1→ c1→ e1↓** (takes 3 boxes)"),
    ],
)
async def test_a_chain_of_boxes_is_one_tap_and_is_told_whole(room, label, told):
    table = await room.start("dots", width=5, height=3)
    await table.type_moves("b1d c1d d1d a1d")
    await table.press(room.ada, label)
    assert told in table.text
    assert table.mover is (room.ada if label == "Take 5" else room.bob)


async def test_the_largest_dots_grid_is_drawn_whole_at_every_move(room):
    table = await room.start("dots", width=10, height=10)
    while not reading.is_over(table.seen):
        await table.tap_moves()
        assert "a b c d e f g h i j" in table.text
        assert "\n10|" in table.text


async def test_a_morris_game_of_250_moves_stays_inside_the_limits(room):
    table, rng = await room.start("morris"), Random(1)
    while not (state := (await table.stored()).state).outcome:
        # Random, but for keeping enough pieces on the board to last.
        spares = state.left(1 - state.to_move) > 3
        await table.type_moves(
            rng.choice([m for m in state.legal_moves() if spares or "x" not in m])
        )
    assert len(await table.moves()) == 250
    assert "**Draw**" in table.text


@pytest.mark.parametrize(
    ("game", "options"),
    [("battleship", {}), ("martianchess", {}), ("morris", {}), ("dots", {"width": 10})],
)
async def test_the_fullest_board_has_room_for_a_picture_and_an_offer(room, game, options):
    table = await room.start(game, **options)
    await table.until_both_have_moved()
    await table.press(room.ada, "Picture")
    await table.press(room.ada, "Offer draw")
    assert {"Accept draw", "Decline", "Resign", "Text"} <= set(table.labels)
    assert table.message.attachments


@pytest.mark.parametrize("game", DUELS)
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


@pytest.mark.parametrize(
    ("game", "typed", "written"),
    [("dots", "A1→", "a1r"), ("martianchess", "drone d3 to d5", "3dDd5")],
)
async def test_a_move_can_be_typed_as_the_board_calls_it(room, game, typed, written):
    table = await room.start(game)
    await room.ada.slash(room.channel, "move", move=typed)
    assert await table.moves() == [written]


async def test_a_double_tap_does_not_sow_a_pit_that_the_ai_has_refilled(room):
    table = await room.start("mancala", level="easy", position="1,0,0,0,0,1,12/0,0,0,0,0,9,13 0")
    room.between_taps = 0.2
    await table.press(room.ada, "1 (1)")
    played = await table.moves()
    await table.press(room.ada, "1 (1)")
    assert await table.moves() == played
    await table.press(room.ada, "1 (1)")
    assert (await table.moves())[len(played)] == "1"
