"""The hunt, and Dots and Martian Chess at a table. The room checks every message's limits."""

import re

import pytest

from bot import pictures
from bot.core.timing import MINUTE
from bot.games import Pad, Scene
from bot.games.registry import board_of
from bot.ui.screen import components_in, controls_in
from harness import reading
from harness.room import text
from rules import new_game
from rules.martianchess.board import NAMES
from tests.support.games import random_game

FLEET = "B2R3,D7C4,F1R5,H2R3,J8R2"
FULLEST = [
    ("hunt", {"players": 8}),
    ("dots", {"players": 6, "width": 8, "height": 9}),
    ("martianchess", {"players": 4, "teams": True}),
]


async def seated(room, game, guests=None, **options):
    """Ada and her guests. The host's Start gives any other seats to AIs."""
    table = room.table(await room.ada.slash(room.channel, game, first="me", **options))
    others = options["players"] - 1
    for guest in guests or [room.add(f"guest{number}") for number in range(others)]:
        await table.press(guest, "Join")
    if "Start" in table.labels:
        await table.press(room.ada, "Start")
    return table


async def set_position(room, table, position):
    """As if it had been played to there, so that it stays rated."""
    await room.rows(f"UPDATE matches SET position = '{position}' WHERE id = {table.number}")


@pytest.mark.parametrize(("game", "options"), FULLEST, ids=str)
def test_a_board_in_letters_fits_a_phone(game, options):
    for state, _move in [*random_game(game, 1, **options)][::7]:
        for seat in (None, state.to_move):
            block = board_of(game).draw(state.view(seat), Scene(seat)).split("```")[1]
            assert max(map(len, block.splitlines())) <= 30


@pytest.mark.parametrize(("game", "options"), FULLEST, ids=str)
async def test_the_fullest_table_has_room_for_emojis_an_offer_a_review_and_a_replay(
    room, game, options
):
    tiles = {name: f"<:{game}_{name}:{10**18}>" for name in board_of(game).tiles()}
    room.bot.services.drawing.emojis[game] = tiles
    table = await seated(room, game, **options)
    await table.tap_moves(options["players"] + 2)
    assert ("<:" in table.text) == bool(tiles)
    assert "My side" not in table.labels
    holder = table.message
    if "More" in table.labels:
        holder = (await table.press(room.ada, "More")).response
    await room.ada.click(holder, label="Offer draw")
    for user in [*(await table.stored()).seats.people.values()][1:]:
        await table.press(room.people[user], "Accept draw")
    review = (await table.press(room.ada, "Review")).response
    replay = (await table.press(room.ada, "Replay")).response
    assert review.attachments[0].filename.endswith(".png") and "Review of" in text(review)
    assert replay.attachments[0].filename.endswith(".gif")


async def test_emojis_give_way_to_letters_when_the_players_lines_leave_no_room(room):
    tiles = {name: f"<:{name:_>32}:{10**18}>" for name in board_of("dots").tiles()}
    room.bot.services.drawing.emojis["dots"] = tiles
    assert "```" in (await seated(room, "dots", players=6)).text


async def test_the_hunts_buttons_go_to_a_ship_left_hit_and_stay_put_during_a_turn(room):
    table = await seated(room, "hunt", [room.bob], players=2, position=f"{FLEET} -")
    assert "Unrated" in table.text
    await table.type_moves("J8 J7")
    assert "J9" in table.labels
    await table.press(room.bob, "↻")
    assert "J9" not in table.labels
    await table.press(room.bob, "H2")
    assert "H3" in table.labels and table.mover is room.bob


async def test_a_hunt_shows_its_fleet_once_it_is_over(room):
    table = await seated(room, "hunt", [room.bob], players=2, position=f"{FLEET} -")
    await table.type_moves("B2 A1 A2")
    assert "S" not in table.text.split("```")[1]
    assert re.findall("<=*>", table.text) == ["<===>", "<==>", "<=>", "<=>", "<>"]
    await table.resign(room.bob)
    assert table.text.split("```")[1].count("S") == 16


def test_the_hunts_picture_and_its_words_do_not_depend_on_the_fleet():
    states = [new_game("hunt", fleet=f).play("B2") for f in (FLEET, "B2C5,I7R4,A5R3,E8C3,J1R2")]
    for show in (pictures.draw, pictures.describe):
        assert len({show("hunt", state.view(0)) for state in states}) == 1
    assert "Triangle 1, Square 0, Diamond 0, Star 0." in pictures.describe(
        "hunt", states[0].view(0)
    )


@pytest.mark.parametrize("seat", range(4))
def test_each_move_of_a_queen_on_the_open_board_for_four_is_one_tap_away(seat):
    start, board = new_game("martianchess", players=4), board_of("martianchess")
    for square in range(first := start.layout.corners[seat], first + 16):
        cells = dict.fromkeys(map(NAMES.index, ("a1", "a8", "h1", "h8")), "p") | {square: "q"}
        ranks = ("".join(cells.get(n, ".") for n in row) for row in start.layout.rows)
        state = new_game("martianchess", position=f"{'/'.join(ranks)} {seat}")
        rows = board.choices(Pad(), state, Scene(seat, NAMES[square])).rows
        offered = {control.custom_id.rpartition(":")[2] for control in controls_in(rows)}
        assert offered >= {str(move) for move in state.moves() if move.start == square}
        assert len(rows) == 4 and components_in(rows) <= 32


async def won_by_adas_team(room, table, scores="d/q/q/-"):
    last_piece = "q......p/......../......../......../......../.....d../......../p......."
    await set_position(room, table, f"{last_piece} 0 {scores} teams=true")
    await room.ada.slash(room.channel, "move", move="f3d3")
    return dict(await room.rows("SELECT seat, gain FROM rating_changes"))


async def test_a_team_wins_by_its_total_and_is_rated_only_against_the_other(room):
    table = await seated(room, "martianchess", players=4, teams=True)
    await table.tap_moves(4)
    gains = await won_by_adas_team(room, table)
    assert re.search(rf"The team of {room.ada.mention} and <@\d+> wins: .* 5–3", table.text)
    assert "2 · with ◆ **5**" in table.text
    assert gains[0] == gains[2] == -gains[1] == -gains[3] > 0
    assert await room.rows("SELECT COUNT(*) FROM pair_stakes") == [(4,)]


async def test_nobody_gains_by_a_partner_who_is_an_ai(room):
    table = await seated(room, "martianchess", [room.bob], players=4, teams=True)
    assert (await table.stored()).seats.ais == {2, 3}
    await table.tap_moves(2)
    gains = await won_by_adas_team(room, table)
    assert gains[0] == 0 > gains[1]


async def test_nobody_gains_by_a_partner_for_whom_an_ai_has_moved(room):
    table = await seated(room, "martianchess", players=4, teams=True)
    await table.tap_moves(6)
    for seconds in (MINUTE + 1, 1):
        await room.wait(seconds)
    await table.tap_moves()
    assert (await table.stored()).seats.helped == {2}
    gains = await won_by_adas_team(room, table)
    assert reading.is_over(table.seen) and gains[0] == gains[2] == 0 > gains[1]


async def test_a_table_of_teams_says_who_will_partner_whom(room):
    lobby = await room.open("martianchess", players=4, teams=True)
    assert f"{room.ada.mention}, in a team with ◆" in lobby.text
