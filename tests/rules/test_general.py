"""The opponents and the reviewer that a game gets when it brings none."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from harness.ai.plain_four import GAME as FOUR
from rules import GAMES, Level, Step
from rules.ai import budget
from rules.ai.general import GeneralPlayer
from rules.ai.judgement import Verdict
from tests.rules.outside import Nim, nim
from tests.support.games import after, random_game

with_and_without_an_evaluation = pytest.mark.parametrize(
    "game", [FOUR, replace(FOUR, evaluate=None)], ids=["evaluation", "playouts"]
)
CAREFUL = [Level.MEDIUM, Level.HARD, Level.EXPERT]


def dropped(moves):
    state = FOUR.new({})
    for move in moves:
        state = state.play(move)
    return state


def choices(game, state, level, seeds=3):
    return {game.choose(state, level, Random(seed), None) for seed in range(seeds)}


@with_and_without_an_evaluation
@pytest.mark.parametrize("level", CAREFUL)
def test_it_wins_rather_than_blocks_and_blocks_rather_than_loses(game, level):
    assert choices(game, dropped("171717"), level) == {"1"}
    assert choices(game, dropped("172747"), level) == {"3"}
    assert choices(game, dropped("14141"), level) == {"1"}


@with_and_without_an_evaluation
@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
def test_it_makes_a_double_threat_and_stops_one(game, level):
    assert choices(game, dropped("3344"), level) <= {"2", "5"}
    assert choices(game, dropped("334"), level, seeds=2) <= {"2", "5"}


@pytest.mark.parametrize(("level", "stones"), [(Level.HARD, 10), (Level.EXPERT, 14)])
def test_it_finds_a_forced_win_even_against_its_evaluation(level, stones):
    misleading = nim(evaluate=lambda state: state.stones % 4 == 0)
    assert choices(misleading, Nim(stones), level, seeds=8) == {"2"}


class Wide(Nim):
    """400 moves, after all but one of which the other side has one that wins."""

    steps = 0

    def legal_moves(self):
        return [str(number) for number in range(400)] if self.stones else []

    def _step(self, move):
        Wide.steps += 1
        if self.stones == 10:
            return Step(move, Wide(5 if move == "321" else 1, 1))
        return Step(move, Wide(0 if (self.stones, move) == (1, "399") else 5, 1 - self.to_move))


@pytest.mark.parametrize("level", CAREFUL)
@pytest.mark.parametrize(("state", "wanted"), [(Wide(), {"321"}), (Wide(1), {"399"})])
def test_among_hundreds_of_moves_it_finds_the_one_that_wins_or_blocks(level, state, wanted):
    assert choices(nim(Wide), state, level, seeds=2) == wanted


def test_hundreds_of_quiet_moves_cost_no_more_than_the_budget():
    Wide.steps = 0
    nim(Wide).choose(Wide(5), Level.EXPERT, Random(0), None)
    assert 5000 < Wide.steps < 14_000


class Greedy(Nim):
    """Taking three stones earns another move."""

    def _step(self, move):
        left = self.stones - int(move)
        return Step(move, Greedy(left, self.to_move if move == "3" and left else 1 - self.to_move))


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
def test_it_wins_by_a_run_of_extra_turns(level):
    assert choices(nim(Greedy), Greedy(11), level, seeds=8) == {"3"}


def points(game, player, opponent, games):
    rng, total = Random(1), 0
    for number in range(games):
        state = game.new({})
        while state.outcome is None:
            level = player if state.to_move == number % 2 else opponent
            moves = state.legal_moves()
            state = state.play(game.choose(state, level, rng, None) if level else rng.choice(moves))
        total += 0.5 if state.outcome.winner is None else state.outcome.winner == number % 2
    return total / games


@with_and_without_an_evaluation
def test_easy_can_be_beaten_by_chance_and_medium_beats_it(game):
    assert 0.55 < points(game, Level.EASY, None, 100) < 0.95
    assert points(game, Level.MEDIUM, Level.EASY, 10) >= 0.8


def test_without_an_evaluation_it_plays_for_the_score():
    greedy = replace(GAMES["mancala"], choose=GeneralPlayer().choose)
    assert points(greedy, Level.MEDIUM, None, 10) == 1
    state = after("dots", "a1r", width=5, height=7)
    assert choices(GeneralPlayer(), state, Level.MEDIUM) == {"a1d"}


@with_and_without_an_evaluation
@pytest.mark.parametrize("level", Level)
def test_it_stops_soon_after_its_seconds_are_up(game, level, monkeypatch):
    readings = count()
    monkeypatch.setattr(budget, "perf_counter", readings.__next__)
    assert game.choose(dropped("44"), level, Random(2), 10) in "1234567"
    assert next(readings) <= 14


def test_a_game_with_secrets_gets_legal_moves_and_no_review():
    view = after("battleship", "A1").view(1)
    assert GeneralPlayer().choose(view, Level.EXPERT, Random(0), None) in view.legal_moves()
    assert GeneralPlayer().judge(view, "A1", 1000) is None


def test_with_nodes_enough_it_judges_as_the_solved_game_does():
    verdicts = set()
    for seed in range(8):
        for state, move in list(random_game("tictactoe", seed))[3:-1]:
            general, solved = (
                fault and fault.verdict
                for fault in (
                    GeneralPlayer().judge(state, move, 100_000),
                    GAMES["tictactoe"].judge(state, move, 0),
                )
            )
            assert general == solved
            verdicts.add(general)
    assert verdicts == {None, Verdict.MISSED_WIN, Verdict.ALLOWED_LOSS}
