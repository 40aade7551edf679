"""When the AI takes a draw."""

from dataclasses import replace
from random import Random

import pytest

from rules import GAMES, Step, new_game
from rules.ai.judgement import Prospect
from rules.draws import takes_draw
from tests.rules.outside import Nim, nim

LEVEL_MORRIS = "b.w/w.b/.../....../.../w.b/b.w b 0/0 60"
BLACK_AHEAD = "b.w/w.b/b.b/....../.../w.b/b.w b 0/0 60"
TO_AND_FRO = ["a7-d7", "g1-d1", "d7-a7", "d1-g1"]
LAST_PAWNS = "p..p/..../..../..../..../..../..../p..p"
PAWNS_TO_AND_FRO = ["a1b2", "a8b7", "b2a1", "b7a8"]


def answers(start, moves):
    return [takes_draw(start, moves, seat) for seat in (0, 1)]


def test_only_morris_and_martian_chess_can_stall_and_a_plug_in_may():
    assert [name for name, game in GAMES.items() if game.can_stall] == ["martianchess", "morris"]
    assert nim().can_stall


@pytest.mark.parametrize("name", GAMES)
def test_it_refuses_at_the_start(name):
    assert answers(new_game(name), []) == [False, False]


def test_it_refuses_a_repetition_in_the_opening():
    moves = ["b3a4", "c6d5", "a4b3", "d5c6"] * 3
    assert answers(new_game("martianchess"), moves) == [False, False]


def test_it_takes_a_level_game_once_the_moves_go_round_in_a_circle():
    start = new_game("morris", position=LEVEL_MORRIS)
    assert answers(start, TO_AND_FRO) == [False, False]
    assert answers(start, TO_AND_FRO * 2) == [True, True]


@pytest.mark.parametrize("more", [[], ["a7-d7"]])
def test_only_the_side_that_is_behind_takes_it_whoever_is_to_move(more):
    start = new_game("morris", position=BLACK_AHEAD)
    assert answers(start, TO_AND_FRO * 2 + more) == [False, True]


def test_morris_has_stalled_after_twenty_moves_with_nothing_placed_or_taken():
    states, rng = [new_game("morris", position=LEVEL_MORRIS)], Random(1)
    while len(states) <= 20:
        assert not GAMES["morris"].is_stalled(states)
        seen = {state.pieces for state in states}
        quiet = [states[-1].play(move) for move in states[-1].legal_moves() if "x" not in move]
        states.append(rng.choice([state for state in quiet if state.pieces not in seen]))
    assert GAMES["morris"].is_stalled(states)


@pytest.mark.parametrize(
    ("taken", "wanted"), [("q/q", [True, True]), ("qp/q", [False, True]), ("q/qp", [True, False])]
)
def test_a_dead_martian_ending_is_drawn_unless_the_ai_leads(taken, wanted):
    start = new_game("martianchess", position=f"{LAST_PAWNS} 0 {taken}")
    assert answers(start, PAWNS_TO_AND_FRO * 3) == wanted


def test_a_proved_draw_is_taken_at_once():
    start = new_game("morris", position=BLACK_AHEAD.replace(" 60", " 248"))
    assert answers(start, []) == [True, True]


def test_it_refuses_in_a_game_that_ends_soon_anyway_or_is_over():
    assert answers(new_game("tictactoe", position="xox/xoo/ox. x"), []) == [False, False]
    over = new_game("morris", position=LEVEL_MORRIS.replace(" 60", " 242"))
    assert answers(over, TO_AND_FRO * 2) == [False, False]


class Slog(Nim):
    """One stone a move, for so long that no search sees the end."""

    most = 1


class Circle(Nim):
    def _step(self, move):
        return Step(move, Circle(self.stones, 1 - self.to_move))


class Scored(Slog):
    scores = (2, 1)


def installed(monkeypatch, game):
    len(GAMES)  # They load on first use.
    monkeypatch.setitem(GAMES, game.name, game)


@pytest.mark.parametrize(
    ("state_type", "moves", "wanted"),
    [(Slog, 100, [True, True]), (Circle, 4, [True, True]), (Scored, 30, [False, True])],
)
def test_a_plug_in_stalls_by_length_repetition_or_its_score(monkeypatch, state_type, moves, wanted):
    installed(monkeypatch, nim(state_type))
    assert answers(state_type(500), ["1"] * (moves - 1)) == [False, False]
    assert answers(state_type(500), ["1"] * moves) == wanted


def test_a_plug_in_may_say_for_itself_when_it_has_stalled_and_who_is_ahead(monkeypatch):
    game = nim(Slog, is_stalled=lambda states: len(states) > 2)
    installed(monkeypatch, game)
    assert answers(Slog(500), ["1", "1"]) == [True, True]
    installed(monkeypatch, replace(game, weigh=lambda _view, _nodes: Prospect(0.1, False)))
    assert answers(Slog(500), ["1", "1"]) == [True, False]
