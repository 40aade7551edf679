import pytest

from rules import IllegalMove, new_game
from rules.dots.layouts import LAYOUTS
from tests.support.games import after, random_game


def test_a_line_may_be_named_from_either_box():
    assert after("dots", "c3l B4U") == after("dots", "b3r b3d")


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        *((line, "on the border") for line in ("a1l", "a2l", "b1u", "e3r", "c7d")),
        ("f1r", "a1 to e7"),
        ("a0d", "off the grid"),
        ("b2r c2l", "b2r is already drawn"),
    ],
)
def test_an_illegal_line_names_its_rule(moves, rule):
    with pytest.raises(IllegalMove, match=rule):
        after("dots", moves)


def test_one_line_can_close_two_boxes_and_its_player_moves_again():
    state = after("dots", "a1d b1d a1r", width=2, height=2)
    assert (state.scores, state.to_move) == ((2, 0), 0)


def test_the_board_shows_who_drew_each_line_by_its_shape():
    rows = after("dots", "a1r b1r", width=3, height=2).text().splitlines()
    assert rows[2] == " 1 ┃   │   ║   ┃"


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "empty"])
@pytest.mark.parametrize("size", [(2, 2), (5, 7), (10, 3)])
def test_a_layout_draws_lines_but_gives_no_box_away(layout, size):
    options = {"width": size[0], "height": size[1]}
    state = new_game("dots", layout=layout, **options)
    assert all(state.play(move).scores == (0, 0) for move in state.legal_moves())
    assert (state == new_game("dots", **options)) == (size == (2, 2))
    assert new_game("dots", position=state.position()) == state


def test_the_largest_grid_round_trips():
    *_, (state, _) = random_game("dots", 1, width=26, height=26)
    assert sum(state.scores) == 26 * 26
    assert new_game("dots", position=state.position()) == state


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("x../../... x", "a1 is taken, but has an open side"),
        (".#./#./... x", "a1 is closed"),
        ("xo./o./... x", "none of its sides"),
        (".../.../... x", "row 2"),
        ("... x", "2 to 26"),
    ],
)
def test_impossible_positions_are_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("dots", position=position)
