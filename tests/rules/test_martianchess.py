import pytest

from rules import IllegalMove, Reason, new_game
from tests.support.games import after


def board(**pieces):
    return "/".join(
        "".join(pieces.get(f"{file}{rank}", ".") for file in "abcd") for rank in range(8, 0, -1)
    )


@pytest.mark.parametrize("text", ["3cPd4", "c3d4", "C3-D4", "3c4d", "c3 x 4d", "3cπd4", "c3p4d"])
def test_a_move_may_be_spelt_in_many_ways(text):
    assert new_game("martianchess").step(text).move == "3cPd4"


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ("a1a2", "no piece on a1"),
        ("a6a5", "not in your zone"),
        ("b3b4", "a pawn moves 1 square diagonally"),
        ("d3d6", "a drone moves 1 or 2 squares straight"),
        ("d1d4", "none jumps"),
        ("3cQd4", "is a pawn, not a queen"),
        ("c3d4-Q", "captures and makes nothing"),
        ("b3c2", "only when your zone has none"),
        ("c1d1", "your own queen"),
        ("d3d5 d5d3", "straight back"),
        ("e3d4", "off the board"),
    ],
)
def test_an_illegal_move_names_its_rule(moves, rule):
    with pytest.raises(IllegalMove, match=rule):
        after("martianchess", moves)


def test_pieces_merge_when_the_zone_lacks_what_they_make():
    start = new_game("martianchess", position=board(b3="p", c2="p", a8="q"))
    assert start.step("b3c2").move == "3bPc2+D"
    start = new_game("martianchess", position=board(b3="p", c2="d", a8="q"))
    assert start.step("b3c2").move == "3bPc2+Q"


def test_when_a_zone_empties_a_tie_goes_to_the_last_mover():
    outcome = after("martianchess", "a4b5", position=board(a4="p", a8="q")).outcome
    assert (outcome.winner, outcome.reason) == (0, Reason.ZONE_EMPTY)


def test_moves_without_a_capture_end_it_in_a_draw():
    outcome = after("martianchess", "c3d4 b6a5", quiet_limit=2).outcome
    assert (outcome.winner, outcome.reason) == (None, Reason.NO_CAPTURES)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("qqqq/qqqq/..../..../..../..../qqqq/q... 0", "a set has 36"),
        ("pppp/..../..../..../..../..../..../ppp. 0", "7 pawns"),
        (board(a8="q"), "side to move has no piece"),
        (board(a4="p", a8="q") + " 0 -/- a5a4", "no piece can just have gone"),
        (board(a4="p", a8="q") + " 0 -/- b3a4", "must cross the canal"),
        (board(a4="p", a8="q") + " 0 pk/-", "captured pieces"),
    ],
)
def test_impossible_positions_are_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("martianchess", position=position)
