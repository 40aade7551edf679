import shutil
from dataclasses import replace
from random import Random

import pytest

from harness.ai import mills
from rules import GAMES, choose_move, new_game
from rules.ai.endgame import Solved, best_of
from rules.ai.judgement import Prospect, Verdict
from rules.candidates import best_moves
from rules.morris.ai import SEARCHER
from rules.morris.endgame import solved
from rules.morris.state import MOVE_LIMIT

LONGEST_WITH_THREE = ".../.../..b/..ww../bwb/.../... b"
WON_ONLY_WITHOUT_DIAGONALS = ".../.../b../.w..w./..w/b../wb. b"
# The moves to the end are those of harness/ai/mills.c. The mover wins if they are odd.
DECIDED = [
    (LONGEST_WITH_THREE, "uu", 25),
    (".../.b./.../.w..w./b../wb./... b", "nine", 26),
    (".../..b/..b/w..w../.../.../wbb w", "nine", 9),
    (WON_ONLY_WITHOUT_DIAGONALS, "nine", 33),
    (".../..w/.../bb.bwb/w../.../... b", "nine", 20),
    (".../.b./..b/w.w.../w../.b./b.. b", "nine", 32),
    (".../bw./.w./bb..../.../.../bw. w", "uu", 2),
    (".../.bw/.bb/...ww./.../.../..w b", "uu", 4),
    (".../b../.ww/bbb.../w../.../... b", "uu", 5),
    ("..b/.../bw./..b..b/w../.../..w b", "uu", 32),
    ("bbw/.../.../.ww.../bb./.../... w", "uu", 33),
]


def at(position, variant="uu", moves_made=0):
    return replace(new_game("morris", position=position, variant=variant), moves_made=moves_made)


def value(state):
    results = solved(state)
    return results[best_of(results)[0]]


def experts_play_out(state):
    while not state.outcome:
        state = state.play(choose_move(state, "expert", Random(state.moves_made), seconds=0))
    return state


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_every_move_of_three_against_three_has_the_result_that_a_separate_solver_finds():
    ending, rng = mills.Ending("nine", 3, 3), Random(1)
    states = [ending.at_random(rng) for _ in range(20)]
    states += [state for plies in ending.census() for state in ending.sample(plies, 1, rng)]
    for state in (*states, *(replace(state, moves_made=240) for state in states[::4])):
        assert solved(state) == mills.results(state), state.position()


@pytest.mark.parametrize(("position", "variant", "moves"), DECIDED)
def test_the_expert_wins_by_the_shortest_way_and_holds_out_longest(position, variant, moves):
    start = at(position, variant)
    assert value(start) == Solved(1 if moves % 2 else -1, moves)
    end = experts_play_out(start)
    assert end.moves_made == moves
    assert end.outcome.winner == (start.to_move if moves % 2 else 1 - start.to_move)


@pytest.mark.parametrize("variant", ["uu", "nine"])
@pytest.mark.parametrize("counts", [(3, 4), (4, 3)])
def test_each_result_follows_by_the_rules_from_the_results_a_move_later(variant, counts):
    rng = Random(2)
    for state in (mills.Ending(variant, *counts).at_random(rng) for _ in range(4)):
        results = solved(state)
        assert list(results) == state.legal_moves()
        for move, result in results.items():
            after = state.play(move)
            lead, moves = Solved(-1, 0) if after.outcome else value(after)
            assert result == (Solved(-lead, moves + 1) if lead else Solved(0)), state.position()


def test_the_diagonals_save_four_pieces_that_would_lose_without_them():
    assert value(at(WON_ONLY_WITHOUT_DIAGONALS, "uu")) == Solved(0)


def test_a_win_on_the_very_last_move_counts_and_one_move_later_it_is_a_draw():
    in_time = at(LONGEST_WITH_THREE, moves_made=MOVE_LIMIT - 25)
    assert value(in_time) == Solved(1, 25)
    assert experts_play_out(in_time).outcome.winner == 0
    too_late = replace(in_time, moves_made=MOVE_LIMIT - 24)
    assert value(too_late) == Solved(0)
    assert experts_play_out(too_late).outcome.winner is None


@pytest.mark.parametrize(
    "position",
    [
        "bb./ww./b../w..b.w/.../.../... b",
        "bb./ww./b../w..b.b/.../.../... b",
        "bb./ww./.../....../.../.../... b 1/1",
        "bb./ww./b../w...../.../.../... b 1/0",
    ],
)
def test_more_pieces_or_any_in_hand_are_left_to_the_search(position):
    assert solved(at(position)) is None


def test_reviews_and_analysis_see_a_win_far_beyond_the_search():
    state, game = at(LONGEST_WITH_THREE), GAMES["morris"]
    results = solved(state)
    slip = next(move for move in results if results[move].lead < 1)
    judgement = game.judge(state, slip, 100)
    assert (judgement.verdict, results[judgement.better]) == (Verdict.MISSED_WIN, Solved(1, 25))
    assert game.weigh(state, 100) == Prospect.certain(1)
    assert best_moves(state, 0)[0].ends_in == 13


@pytest.mark.parametrize("rung", range(1, 8))
def test_the_lower_rungs_play_as_they_would_without_the_tables(rung):
    state, without = at(LONGEST_WITH_THREE), replace(SEARCHER, endgame=lambda _state: None)
    assert choose_move(state, rung, Random(1)) == without.choose(state, rung, Random(1), None)
