import pytest

from rules import GAMES
from rules.ai.budget import UNLIMITED, Budget
from rules.ai.endgame import Solved, best_of, judged, ranked, weighed
from rules.ai.judgement import SERIOUS, Prospect, Verdict
from rules.ai.lookahead import Lookahead
from rules.candidates import best_moves
from tests.support.games import after, random_game

OPEN = [name for name, game in GAMES.items() if not game.has_secrets]
TABLES = [("dots", {"players": 3}), ("martianchess", {"players": 4})]
AMPLE = 60
"""Seconds that a search which ends in a proof does not use."""


@pytest.mark.parametrize(("name", "options"), [*((name, {}) for name in OPEN), *TABLES])
def test_three_different_legal_moves_come_best_first(name, options):
    states = [state for state, _ in random_game(name, 3, **options)]
    for state in (states[0], states[len(states) // 2], states[-2]):
        found = best_moves(state, 0.02)
        assert 1 <= len({each.move for each in found}) == len(found) <= 3
        assert {each.move for each in found} <= set(state.legal_moves())
        shares = [each.prospect.share for each in found]
        assert shares == sorted(shares, reverse=True)
    assert len(best_moves(states[0], 0.02)) == 3
    assert best_moves(states[-1], 0.02) == []


@pytest.mark.parametrize(
    ("name", "moves", "best", "ends_in"),
    [
        ("tictactoe", "1 4 2 5", {"3"}, 1),
        ("tictactoe", "1 2", {"4", "5", "7"}, 3),
        ("connectfour", "4 4 5 5", {"3", "6"}, 2),
    ],
)
def test_a_proved_win_says_how_many_moves_it_takes(name, moves, best, ends_in):
    [found] = best_moves(after(name, moves), 0.3, count=1)
    assert found.move in best
    assert (found.prospect, found.ends_in) == (Prospect.certain(1), ends_in)


def test_a_proved_loss_counts_the_other_sides_moves():
    found = best_moves(after("connectfour", "4 4 5 5 3"), AMPLE)
    assert [(each.prospect, each.ends_in) for each in found] == [(Prospect.certain(-1), 1)] * 3


@pytest.mark.parametrize("name", ["morris", "martianchess", "connectfour", "tictactoe"])
def test_a_plain_search_agrees_with_each_short_win_that_is_claimed(name):
    claims = 0
    for seed in range(6):
        for state, _ in [*random_game(name, seed)][-4:-1]:
            for each in best_moves(state, 0.02):
                if each.prospect.share == 1 and each.ends_in in (1, 2):
                    claims += 1
                    assert Lookahead(state, Budget(UNLIMITED)).wins(each.move, 2 * each.ends_in - 1)
    assert claims


def test_a_hidden_fleet_makes_no_difference_to_the_best_move():
    one, other = (next(random_game("hunt", seed))[0] for seed in (1, 2))
    assert one.position() != other.position()
    assert best_moves(one, 0.02) == best_moves(other, 0.02) != []


def test_in_a_solved_position_a_win_is_better_soon_and_a_loss_late():
    endgame = {"a": Solved(-1, 2), "b": Solved(1, 5), "c": Solved(0), "d": Solved(1, 1)}
    assert [(each.move, each.ends_in) for each in ranked(endgame | {"e": Solved(-1, 6)})] == [
        *(("d", 1), ("b", 3), ("c", None), ("e", 3), ("a", 1))
    ]
    assert (best_of(endgame), weighed(endgame)) == (["d"], Prospect.certain(1))
    assert judged(endgame, "b") is None
    assert judged(endgame, "c").verdict is Verdict.MISSED_WIN


def test_a_narrower_win_is_only_a_small_slip():
    fault = judged({"1": Solved(12), "2": Solved(2)}, "2")
    assert (fault.better, fault.verdict) == ("1", Verdict.GAVE_GROUND)
    assert 0 < fault.cost < SERIOUS / 4
