"""Connect Four's board in chat, and its scene."""

from bot.games import Pad, Played, Scene
from bot.games.registry import board_of
from bot.pictures.picture import PICTURES
from tests.support.games import after

BOARD, PICTURE = board_of("connectfour"), PICTURES["connectfour"]


def bottom_rows(moves, emojis):
    scene = Scene(last_turn=[Played(0, moves[-1], "")], emojis=emojis)
    return BOARD.draw(after("connectfour", moves), scene).splitlines()[4:6]


def test_the_last_disc_is_marked_and_so_are_four_that_win():
    names = {name: f"{name} " for name in BOARD.tiles()} | {"free": "."}
    assert bottom_rows("1 1 2", names) == ["o ......", "x xL ....."]
    assert bottom_rows("1 1 2 2 3 3 4", names) == ["o o o ....", "xL xL xL xL ..."]


def test_until_its_tiles_are_there_it_is_drawn_in_everyones_emojis():
    assert bottom_rows("1 1 2", {}) == ["🌕🟦🟦🟦🟦🟦🟦", "❌❌🟦🟦🟦🟦🟦"]


def test_a_full_columns_button_keeps_its_place_and_is_switched_off():
    rows = BOARD.choices(Pad(), after("connectfour", "2 " * 6), Scene(0)).rows
    assert [[button.label for button in row] for row in rows] == [[*"1234"], [*"567"]]
    assert [button.label for row in rows for button in row if button.disabled] == ["2"]


def test_a_screen_reader_hears_each_column_from_the_bottom():
    state = after("connectfour", "1 1")
    assert (PICTURE.label(state, "1"), PICTURE.label(state, "2")) == ("1, X, O", "2, empty")
    assert "1, from the bottom: X, O. Column 2, from the bottom: empty." in PICTURE.alt_text(state)
