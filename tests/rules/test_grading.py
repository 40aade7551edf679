from dataclasses import replace
from random import Random
from statistics import fmean

from rules import GAMES, choose_move, new_game
from rules.ai.judgement import Judgement, Prospect, Verdict
from rules.analysis import Accuracy, Grade, analyse
from rules.grading import puts_right
from rules.mancala.endgame import endgame
from rules.review import review
from tests.support.games import after, random_game


def test_every_mistake_is_named_and_a_review_keeps_its_three():
    start = new_game("tictactoe")
    for seed in range(50):
        states, moves = zip(*list(random_game("tictactoe", seed))[:-1], strict=True)
        judge = GAMES["tictactoe"].judge
        faulty = [n for n, turn in enumerate(zip(states, moves, strict=True), 1) if judge(*turn, 1)]
        assert [m.point.number for m in analyse(start, moves).mistakes] == faulty
        assert len(review(start, moves)) <= 3


def test_a_mistake_is_graded_by_what_it_cost(monkeypatch):
    costs = {"1": 0.3, "2": 0.15, "3": 0.06, "4": 0.03}

    def judge(_view, played, _nodes):
        return Judgement("9", Verdict.GAVE_GROUND, costs.get(played, 0.5))

    def weigh(_view, _nodes):
        return Prospect(0.5, proven=False)

    monkeypatch.setitem(GAMES, "tictactoe", replace(GAMES["tictactoe"], judge=judge, weigh=weigh))
    analysis = analyse(new_game("tictactoe"), list("1234"))
    assert [m.grade for m in analysis.mistakes] == [Grade.BLUNDER, Grade.MISTAKE, Grade.INACCURACY]
    assert analysis.accuracies == (Accuracy(30, turns=2), Accuracy(52, turns=2))


def test_a_turn_in_which_nothing_could_go_wrong_does_not_count():
    # Any first move draws, and so do the last two, of which one is forced.
    analysis = analyse(new_game("tictactoe"), list("519328746"))
    assert [each.percent for each in analysis.accuracies] == [100, 100]
    assert analysis.accuracies[0].turns < 4


def test_playing_on_in_a_lost_game_earns_nothing():
    # After the edge, O is lost whatever it does, so its two blocks do not make up for it.
    assert analyse(new_game("tictactoe"), list("5219746")).accuracies[1] == Accuracy(0, turns=1)


def test_a_game_that_was_decided_before_it_began_has_no_accuracy():
    start = new_game("mancala", position="0,0,0,1,1,1,24/0,0,0,0,1,1,19")
    assert analyse(start, ["6", "5"]).accuracies == (None, None)


def test_a_wild_shot_is_small_unless_it_lets_a_wounded_ship_go():
    fleets = {"fleets": (["E5R3", "J1R2"], ["E5C3", "J1R2"])}

    def grades(before, shot):
        start = after("battleship", before, **fleets)
        return [mistake.grade for mistake in analyse(start, [shot]).mistakes]

    assert grades("E5 A9", "A1") == [Grade.MISTAKE]
    assert grades("E5 A9", "E6") == []
    assert grades("A2 A9 B1 A8", "A1") == [Grade.INACCURACY]


def test_no_grade_is_milder_than_the_fall_in_the_chart():
    states, moves = zip(*list(random_game("connectfour", 1))[:-1], strict=True)
    analysis = analyse(states[0], moves, effort=1)
    assert analysis.mistakes
    for mistake in analysis.mistakes:
        seat, number = mistake.point.seat, mistake.point.number
        before, after = (analysis.chance_of(seat, n).share for n in (number - 1, number))
        assert before - after < {1: 0.102, 2: 0.202, 3: 1.1}[mistake.grade]


def test_a_move_that_gives_up_more_than_a_slight_mistake_does_not_put_it_right():
    state = new_game("mancala", position="0,0,0,3,2,3,12/0,0,0,2,2,1,23")
    best, slight, worse = sorted(results := endgame(state), key=results.get, reverse=True)[:3]
    assert 0 > results[best].lead > results[slight].lead > results[worse].lead
    assert puts_right(state, slight, best) and puts_right(state, worse, slight)
    assert not puts_right(state, slight, worse)


def test_the_stronger_player_is_the_more_accurate():
    def accuracies(seed):
        rng, moves = Random(seed), []
        start = state = new_game("dots", width=4, height=4)
        while not state.outcome:
            moves.append(choose_move(state, ("easy", "hard")[state.to_move], rng))
            state = state.play(moves[-1])
        return [each.percent for each in analyse(start, moves, effort=1).accuracies]

    easy, hard = map(fmean, zip(*map(accuracies, range(4)), strict=True))
    assert easy + 10 < hard
