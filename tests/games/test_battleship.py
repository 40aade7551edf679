import re

from harness import reading
from harness.room import private, seen, text


def grids(shown):
    return [re.sub(r"(?m)^.", "", block) for block in shown.split("```")[1::2]]


def halves(shown):
    """The public board's two grids."""
    rows = shown.split("```")[1].splitlines()[2:]
    return "".join(row[:13] for row in rows), "".join(row[16:] for row in rows)


async def fleet_of(table, seat):
    return [str(ship) for ship in (await table.stored()).state.fleets[seat]]


async def test_against_the_ai_the_person_still_presses_ready(room):
    table = await room.open("battleship", level="easy", first="opponent")
    await room.wait(60)
    assert await table.moves() == []
    assert "ready" in private(await room.ada.slash(room.channel, "move", move="A1"))
    await table.get_ready(room.ada)
    assert len(await table.moves()) == 1
    assert table.mover is room.ada


async def test_nothing_needs_a_direct_message(room):
    room.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await (await room.start("battleship")).tap_moves(2)
    assert not [request for request in room.env.http_requests if "@me/channels" in request.path]


async def test_the_private_fleet_opens_again_at_any_time(room):
    table = await room.start("battleship")
    before = private(await table.press(room.bob, "My fleet"))
    await room.restart()
    assert private(await table.press(room.bob, "My fleet")) == before
    assert grids(before)[0].count("S") == 17
    assert "not playing" in private(await table.press(room.eve, "My fleet"))


async def test_the_public_board_shows_only_shots(room):
    table = await room.start("battleship")
    await table.tap_moves(30)
    for grid in halves(table.text):
        assert sum(map(grid.count, "oX#")) == 15
        assert grid.count(".") == 85


async def test_each_grid_keeps_its_side_and_the_window_is_on_the_one_to_fire_at(room):
    table = await room.start("battleship", position="A1R2/B9R2 -/- 0")
    assert f"{room.ada.mention} to move: fire at {room.bob.mention}." in table.text
    await table.type_moves("B10")
    assert f"{room.bob.mention} to move: fire at {room.ada.mention}." in table.text
    assert "\n[.....].....  B  ..... ....X\n" in table.text
    await table.press(room.bob, "B2")
    assert "\n .o... .....  B [.....]....X\n" in table.text


async def test_the_private_screen_says_whose_turn_it_is_until_the_game_ends(room):
    table = await room.start("battleship")
    view = (await table.press(room.bob, "My fleet")).response
    assert "your turn" not in text(view)
    await table.tap_moves()
    assert "**It is your turn.**" in text(view)
    await table.resign(room.ada)
    assert "turn" not in private(await table.press(room.bob, "My fleet"))


async def test_a_shot_in_the_row_that_two_windows_share_moves_neither(room):
    table = await room.start("battleship")
    await table.press(room.ada, "D3")
    await table.tap_moves()
    assert "A1" in table.labels


async def test_shuffle_changes_only_my_fleet_and_only_until_i_am_ready(room):
    table = await room.open("battleship", room.bob)
    await table.press(room.bob, "Accept")
    mine, theirs = await fleet_of(table, 0), await fleet_of(table, 1)
    view, second_view = [(await table.press(room.ada, "My fleet")).response for _ in range(2)]
    await room.ada.click(view, label="Shuffle")
    assert await fleet_of(table, 0) != mine
    assert await fleet_of(table, 1) == theirs
    await room.ada.click(view, label="Ready")
    assert "stay where they are" in private(await room.ada.click(second_view, label="Shuffle"))


async def test_a_fleet_can_be_placed_by_hand(room):
    table = await room.open("battleship", level="easy")
    view = (await table.press(room.ada, "My fleet")).response
    for label in ("Place by hand", "Across", "A", "A1–A5", "Down", "A"):
        await room.ada.click(view, label=label)
    assert reading.labels(seen(view))[0] == "A6–D6"
    steps = "A6–D6 Across J J8–J10 Down H H1–J1 Across B B1–B2 Ready"
    for label in steps.split():
        await room.ada.click(view, label=label)
    assert await fleet_of(table, 0) == ["A1R5", "A6C4", "J8R3", "H1C3", "B1R2"]
    assert (await table.stored()).position.start.startswith("A1R5,A6C4,J8R3,H1C3,B1R2/")
    assert table.mover is room.ada


async def test_the_largest_fleet_is_drawn_whole_to_the_end(room):
    table = await room.start("battleship", level="expert", ships=",".join(["2"] * 50))
    await table.play_out()
    assert table.text.count("\nJ ") == 2


async def test_both_fleets_are_shown_at_the_end(room):
    table = await room.start("battleship")
    await table.resign(room.ada)
    assert [grid.count("S") for grid in grids(table.text)] == [17, 17]


async def test_the_window_stays_where_each_player_left_it(room):
    table = await room.start("battleship")
    await table.pick(room.ada, "Show G6–J10")
    await table.press(room.ada, "G7")
    assert "A1" in table.labels
    await table.press(room.bob, "A1")
    await room.restart()
    assert "G8" in table.labels
    assert "G7" not in table.labels


async def test_the_squares_beside_a_hit_come_first_and_a_wreck_is_drawn_sunk(room):
    table = await room.start("battleship", position="A1R2,J1R3/D5R2,J1R3 -/- 0")
    await table.press(room.ada, "D5")
    await table.press(room.bob, "C3")
    assert list(reading.menu_of(table.seen)[1])[:2] == ["D6", "E5"]
    await table.pick(room.ada, "D6")
    await table.press(room.bob, "C4")
    assert (grids(table.text)[0].count("#"), grids(table.text)[0].count("X")) == (2, 0)


async def test_a_typed_shot_at_a_tried_square_is_refused(room):
    table = await room.start("battleship")
    await table.type_moves("A1 A1")
    assert "already" in private(await room.ada.slash(room.channel, "move", move="a1"))
    assert await table.moves() == ["A1", "A1"]


async def test_placing_by_hand_resumes_where_it_was_left(room):
    table = await room.open("battleship", level="easy")
    view = (await table.press(room.ada, "My fleet")).response
    for label in ("Place by hand", "Across", "A", "A1–A5"):
        await room.ada.click(view, label=label)
    await room.restart()
    again = private(await table.press(room.ada, "My fleet"))
    assert "Ship 2 of 5" in again
    assert grids(again)[0].count("S") == 5
    view = (await table.press(room.ada, "My fleet")).response
    assert "Ready" not in reading.labels(seen(view))
    await room.ada.click(view, label="Place the rest")
    assert grids(private(await table.press(room.ada, "My fleet")))[0].count("S") == 17


async def test_the_private_screen_follows_the_game(room):
    table = await room.start("battleship", position="A1R2/A1R2 -/- 0")
    view = (await table.press(room.bob, "My fleet")).response
    await table.press(room.ada, "A1")
    assert grids(text(view))[0].count("X") == 1
    await room.restart()
    await table.type_moves("E5 B1")
    assert "As of move 1" in text(view)
    await room.bob.click(view, label="Refresh")
    assert "As of move 3" in text(view)
    assert grids(text(view))[1].count("o") == 1


async def test_a_private_screen_never_follows_its_reply_onto_a_public_board(room):
    table = await room.open("battleship", room.bob)
    await table.press(room.bob, "Accept")
    await table.get_ready(room.ada)
    view = (await table.press(room.bob, "My fleet")).response
    room.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    await room.bob.click(view, label="Ready")
    await table.tap_moves()
    assert "As of move 1" in text(view)
    assert not room.said("Your fleet")


async def test_nothing_that_the_opponent_does_moves_my_window(room):
    table = await room.start("battleship")
    await table.tap_moves(2)
    await table.press(room.ada, "↻")
    for label in ("Offer draw", "Picture"):
        await table.press(room.bob, label)
        assert "A6" in table.labels
