import pytest

from rules import IllegalMove, Reason, new_game
from rules.morris.board import MILLS
from tests.support.games import after

MOVING = "bb./..b/.b./....../www/.w./... b"


def test_there_are_sixteen_mills_and_only_the_uu_board_has_diagonals():
    assert len(set(MILLS)) == 16
    assert "a7-b6" in new_game("morris", position=MOVING).legal_moves()
    assert "a7-b6" not in new_game("morris", position=MOVING, variant="nine").legal_moves()


@pytest.mark.parametrize(
    ("moves", "position", "rule"),
    [
        ("d2 d2", None, "d2 is taken"),
        ("d4", None, "not a point"),
        ("d2 d3 d2-d1", None, "must place"),
        ("d2xa1", None, "closes no mill"),
        ("a1", MOVING, "no piece in hand"),
        ("c3-c4", MOVING, "no piece on c3"),
        ("a7-a1", MOVING, "along a line"),
        ("f6-g7", MOVING, "name a piece to remove: f6-g7xd2"),
        ("f6-g7xc3", MOVING, "c3 is in a mill"),
        ("f6-g7xa1", MOVING, "no enemy piece on a1"),
    ],
)
def test_an_illegal_move_names_its_rule(moves, position, rule):
    with pytest.raises(IllegalMove, match=rule):
        after("morris", moves, position=position)


def test_three_pieces_fly_and_two_lose():
    state = after("morris", "f6g7xd2", position=MOVING)
    assert "c3-a1" in state.legal_moves()
    assert "[B]" in state.text()
    outcome = after("morris", "f6-g7xd3", position="bb./..b/.../....../www/.../... b").outcome
    assert (outcome.winner, outcome.reason) == (0, Reason.TWO_PIECES)


def test_a_player_who_cannot_move_loses():
    outcome = new_game("morris", position="bwb/.../.../w....w/.../.../bwb b variant=nine").outcome
    assert (outcome.winner, outcome.reason) == (1, Reason.BLOCKED)


def test_the_250th_move_draws_unless_it_wins():
    position = "bb./..b/.../....../www/.../... b 0/0 249"
    assert after("morris", "f6-a1", position=position).outcome.reason is Reason.MOVE_LIMIT
    assert after("morris", "f6-g7xd3", position=position).outcome.winner == 0


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("b../.../.../....../.../.../... b 11/11", "Black must have 2 to 11"),
        ("bbb/ww./.../....../.../.../... b", "White must have 3 to 11"),
        ("b../.../.../....../.../.../... b 10/11", "as many pieces"),
        (".../.../.../....../.../.../... b 11/11 variant=nine", "0 to 9"),
    ],
)
def test_impossible_positions_are_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("morris", position=position)
