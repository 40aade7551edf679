"""What the AI is measured against must itself be right."""

import shutil
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from harness.ai import conversions, kalah, rival, sanmill
from harness.ai.arena import Match, Ours, Player, Stopwatch
from harness.ai.program import Program
from rules import Level, new_game
from tests.support.games import random_game

ROOT = Path(__file__).parents[2]
needs_a_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="the solver is in C")

# It speaks Sanmill's protocol, and plays the first legal step of the board that it is given.
ENGINE = """#!{python}
import sys
sys.path.insert(0, {root!r})
from rules import new_game

def next_steps(steps):
    state, begun = new_game("morris", variant={variant!r}), ""
    for step in steps:
        begun += step
        if begun in state.legal_moves():
            state, begun = state.play(begun), ""
    moves = [move for move in state.legal_moves() if move.startswith(begun)]
    return [move[len(begun) :] if begun else move.split("x")[0] for move in moves]

for command, *words in map(str.split, sys.stdin):
    if command == "isready":
        print("readyok", flush=True)
    elif command == "analyze":
        print("info analysis", *(f"{{step}}=draw" for step in next_steps(words[2:])), flush=True)
    elif command == "position":
        steps = words[2:]
    elif command == "go":
        print("info score 0 bestmove", next_steps(steps)[0], flush=True)
"""


def margin_by_minimax(state, seat):
    if state.outcome:
        return state.scores[seat] - state.scores[1 - seat]
    margins = [margin_by_minimax(state.play(move), seat) for move in state.legal_moves()]
    return max(margins) if state.to_move == seat else min(margins)


@needs_a_compiler
@pytest.mark.parametrize("empty_capture", [True, False])
def test_the_kalah_solver_agrees_with_minimax_on_the_rules(empty_capture):
    states = [
        state
        for seed in range(25)
        for state, _ in random_game("mancala", seed, empty_capture=empty_capture)
        if kalah.in_play(state) <= 7
    ]
    assert len(states) > 50
    for state in states:
        assert kalah.margin(state, 0) == margin_by_minimax(state, 0), state.position()


def test_the_kalah_solver_refuses_more_seeds_than_its_keys_hold():
    with pytest.raises(ValueError, match="at most 31"):
        kalah.margin(new_game("mancala"), 0)


@needs_a_compiler
def test_perfect_defence_yields_to_the_expert_and_not_to_random_play():
    rng = Random(1)
    states = [conversions.won_position(rng, hard=False) for _ in range(4)]
    assert all(kalah.in_play(state) <= 24 for state in states)
    smallest = min(states, key=kalah.in_play)
    assert conversions.converts(smallest, Ours(Level.EXPERT), Stopwatch(), rng)
    assert not all(conversions.converts(state, Player(), Stopwatch(), rng) for state in states)


def engine_program(folder, variant):
    path = folder / "engine"
    path.write_text(ENGINE.format(python=sys.executable, root=str(ROOT), variant=variant))
    path.chmod(0o755)
    return path


def tally_against(path):
    with closing(Program([str(path)])) as program:
        players = Ours(Level.HARD), sanmill.Sanmill(program, 1)
        return Match("morris", players, {"variant": "nine"}).tally(2, 1)


def test_an_engine_program_plays_whole_games_a_step_at_a_time(tmp_path):
    assert tally_against(engine_program(tmp_path, "nine")).won == 2


def test_an_engine_program_with_other_rules_stops_the_match(tmp_path):
    with pytest.raises(RuntimeError, match="rules differ"):
        tally_against(engine_program(tmp_path, "uu"))


def test_a_rival_plays_with_the_rules_package_in_its_folder(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/__init__.py").write_text(
        "new_game = lambda name, position: position\n"
        "choose_move = lambda position, level, seconds: f'{level} {seconds} {position}'\n"
    )
    state = new_game("mancala")
    with closing(rival.Rival(tmp_path, 0.5)) as other:
        assert other.choose(state) == f"expert 0.5 {state.position()}"


def test_a_running_tally_counts_each_game_once():
    match = Match("tictactoe", (Ours(Level.EXPERT), Player()), opening=0)
    tallies = list(match.running(6, 1))
    assert [tally.games for tally in tallies] == [1, 2, 3, 4, 5, 6]
    assert (tallies[-1].lost, tallies[-1]) == (0, match.tally(6, 1))
