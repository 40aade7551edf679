import pickle
from random import Random

import pytest

from rules import GAMES, IllegalMove, choose_move, new_game
from rules.review import MOST_POINTS, TurningPoint, Verdict, review
from tests.support.games import random_game


@pytest.mark.parametrize("name", GAMES)
def test_a_review_names_a_few_moves_in_order_each_with_a_legal_better_one(name):
    states, moves = zip(*list(random_game(name, 2))[:-1], strict=True)
    points = review(states[0], moves)
    assert 1 <= len(points) <= MOST_POINTS
    assert points == sorted(points, key=lambda point: point.number)
    assert pickle.loads(pickle.dumps(points)) == points
    for point in points:
        before = states[point.number - 1]
        assert (point.seat, point.played) == (before.to_move, moves[point.number - 1])
        assert point.better in set(before.legal_moves()) - {point.played}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_without_moves_has_no_turning_point(name):
    assert review(new_game(name), []) == []


def test_a_faultless_game_has_no_turning_point():
    assert review(new_game("tictactoe"), list("519328746")) == []


def test_a_review_tells_a_losing_move_from_a_missed_win():
    losing, missed = review(new_game("tictactoe"), ["B2", " 2", "8"])
    assert losing == TurningPoint(2, 1, "2", "1", Verdict.ALLOWED_LOSS)
    assert (missed.number, missed.seat, missed.verdict) == (3, 0, Verdict.MISSED_WIN)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove, match="taken"):
        review(new_game("tictactoe"), ["5", "5"])


def winner_by_minimax(state):
    if state.outcome:
        return state.outcome.winner
    winners = set()
    for move in state.legal_moves():
        winners.add(winner_by_minimax(state.play(move)))
        if state.to_move in winners:
            return state.to_move
    return None if None in winners else 1 - state.to_move


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("dots", {"width": 3, "height": 2}),
        ("mancala", {"position": "0,0,1,0,2,1,21/0,0,0,2,1,1,19"}),
    ],
)
def test_what_a_review_calls_forced_is_forced(name, options):
    verdicts = set()
    for seed in range(15):
        states, moves = zip(*list(random_game(name, seed, **options))[:-1], strict=True)
        points = review(states[0], moves)
        assert points == review(states[0], moves)
        for point in points:
            before = states[point.number - 1]
            actual, best = (winner_by_minimax(before.play(m)) for m in (point.played, point.better))
            verdicts.add(point.verdict)
            if point.verdict is Verdict.MISSED_WIN:
                assert best == point.seat != actual
            elif point.verdict is Verdict.ALLOWED_LOSS:
                assert (best, actual) == (None, 1 - point.seat)
            else:
                assert best == actual
    assert Verdict.MISSED_WIN in verdicts


def test_a_blunder_that_proves_nothing_only_gives_ground():
    (point,) = review(new_game("morris"), ["a7", "b6", "d7", "d6", "d2"])[-1:]
    assert (point.number, point.verdict) == (5, Verdict.GAVE_GROUND)
    assert point.better.startswith("g7x")


def test_a_shot_is_judged_by_what_the_shooter_could_see():
    shots = ["E5", "E5", "A1", "E6"]
    reviews = [
        review(new_game("battleship", fleets=(["E5R3", "J1R2"], ["E5C3", other])), shots)
        for other in ("J1R2", "A1R2")  # In the second game the wild shot at A1 happens to hit.
    ]
    assert reviews[0] == reviews[1]
    (point,) = reviews[0]
    assert (point.number, point.verdict) == (3, Verdict.LONG_SHOT)
    assert point.better in ("D5", "F5", "E4", "E6")


@pytest.mark.parametrize("name", ["battleship", "martianchess", "morris", "dots"])
def test_a_beginner_who_is_outplayed_learns_where_and_no_advice_repeats(name):
    rng, moves = Random(3), []
    start = state = new_game(name, rng=rng)
    while not state.outcome:
        moves.append(choose_move(state, ("easy", "hard")[state.to_move], rng))
        state = state.play(moves[-1])
    points = review(start, moves)
    assert (state.outcome.winner, 0 in [point.seat for point in points]) == (1, True)
    assert len({(point.seat, point.better) for point in points}) == len(points)
