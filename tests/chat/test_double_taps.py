"""The second half of a double tap lands on the screen that the first half has brought up."""

import pytest

from harness import reading
from harness.room import seen
from harness.solving import Sheet, at, puzzle_of


def buttons(message):
    return [row["components"] for row in seen(message)["components"] if "components" in row]


async def tap_at(user, message, row, column):
    return await user.click(message, custom_id=buttons(message)[row][column]["custom_id"])


@pytest.fixture
def quick(room):
    room.tap_quickly()
    return room


@pytest.mark.parametrize("game", ["tictactoe", "mancala"])
async def test_a_double_tap_on_accept_makes_no_move(quick, game):
    table = await quick.open(game, quick.bob, first="opponent")
    await table.press(quick.bob, "Accept")
    await tap_at(quick.bob, table.message, 0, 0)
    assert await table.moves() == []
    await tap_at(quick.bob, table.message, 0, 0)
    assert await table.moves() == ["1"]


async def test_a_quick_tap_anywhere_else_counts(quick):
    table = await quick.open("tictactoe", quick.bob, first="opponent")
    await table.press(quick.bob, "Accept")
    await tap_at(quick.bob, table.message, 1, 2)
    assert await table.moves() == ["6"]


async def test_the_same_spot_counts_once_the_player_can_have_looked(room):
    room.between_taps = 0.6
    table = await room.open("tictactoe", room.bob, first="opponent")
    await table.press(room.bob, "Accept")
    await tap_at(room.bob, table.message, 0, 0)
    assert await table.moves() == ["1"]


async def test_a_double_tap_on_another_games_puzzle_costs_no_heart(quick):
    sheet = await Sheet.open(quick, quick.ada, "dots")
    await sheet.press("Mancala")
    before = sheet.seen
    moves = (row[0] for row in buttons(sheet.message) if "-move" in row[0]["custom_id"])
    await sheet.tap(next(button["custom_id"] for button in moves if not button["disabled"]))
    assert sheet.seen == before


async def test_pages_can_be_turned_as_fast_as_one_likes(quick):
    table = await quick.start("tictactoe")
    await table.type_moves("1 4 2 5 3")
    review = (await table.press(quick.eve, "Review")).response
    quick.between_taps = 1
    await quick.eve.click(review, label="Next")
    quick.between_taps, shown = 0.1, [seen(review)]
    for _ in range(2):
        await quick.eve.click(review, label="Back")
        assert seen(review) not in shown
        shown.append(seen(review))


async def test_ready_keeps_only_the_fleet_that_it_shows(room):
    table = await room.open("battleship", room.bob)
    await table.press(room.bob, "Accept")
    first, second = [(await table.press(room.ada, "My fleet")).response for _ in range(2)]
    await room.ada.click(second, label="Shuffle")
    await room.ada.click(first, label="Ready")
    assert not (await table.stored()).seats.agreed
    assert seen(first)["content"].startswith(seen(second)["content"])
    await room.ada.click(first, label="Ready")
    assert (await table.stored()).seats.agreed


async def test_a_double_tap_on_try_again_makes_no_move_in_the_new_game(room):
    table = await room.start("tictactoe")
    await table.type_moves("1 4 2 5 3")
    review = (await table.press(room.bob, "Review")).response
    room.tap_quickly()
    await tap_at(room.bob, review, 1, 2)
    retry = room.table_of(room.said("match 2")[0])
    row = next(n for n, row in enumerate(buttons(retry.message)) if not row[2]["disabled"])
    await tap_at(room.bob, retry.message, row, 2)
    assert await retry.moves() == []


async def test_a_double_tap_on_take_asks_for_no_rematch(room):
    table = await room.start("dots", width=2, height=2)
    await table.type_moves("a1r")
    room.tap_quickly()
    await table.press(room.bob, "Take 4")
    await table.press(room.bob, "Rematch")
    assert reading.is_over(table.seen) and "wants a rematch" not in table.text


async def test_a_double_tap_on_more_makes_no_move_in_the_next_puzzle(room):
    room.now = at("2027-01-18T12:00Z")
    sheet = await Sheet.open(room, room.ada, "mancala")
    await sheet.solve(puzzle_of("mancala"))
    room.tap_quickly()
    await sheet.press("More at my level")
    before = sheet.seen
    moves = (b for row in buttons(sheet.message) for b in row[:2] if "-move" in b["custom_id"])
    await sheet.tap(next(button["custom_id"] for button in moves if not button["disabled"]))
    assert sheet.seen == before
