"""The ladder: eight rungs in every game, the weak ones erring as people do."""

from collections import Counter
from dataclasses import replace
from functools import wraps
from random import Random

import pytest

from harness.ai.arena import Match, Player, Rung
from harness.ai.beginner import Beginner, Slips, Watched
from harness.ai.ladder import ladders, step
from rules import GAMES, InputError, Level, choose_move, new_game
from rules.ai.levels import RUNGS, strength_at, takes_rungs
from rules.ai.searcher import Style
from rules.mancala.ai import SEARCHER
from rules.martianchess import ai as martianchess
from rules.registry import OUR_GAMES
from tests.rules.outside import Nim, nim
from tests.support.games import after, random_game

LADDERS = ladders()
every_ladder = pytest.mark.parametrize("game", LADDERS.values(), ids=LADDERS)


@pytest.mark.parametrize("name", OUR_GAMES)
def test_a_named_level_is_its_rung(name):
    states = [state for state, move in random_game(name, 2) if move]
    state = states[-3]
    for level in Level:
        assert {
            choose_move(state, level.value, Random(5)),
            GAMES[name].choose(state.view(state.to_move), level, Random(5), None),
        } == {choose_move(state, level.rung, Random(5))}


@pytest.mark.parametrize("rung", [0, 9, True, 2.0, None])
def test_what_is_no_rung_is_refused(rung):
    with pytest.raises(InputError, match="from 1 to 8"):
        choose_move(new_game("mancala"), rung)


@every_ladder
def test_the_first_rung_loses_to_a_beginner_and_beats_random_play(game):
    first = Rung(game, 1)
    assert Match(game, (first, Beginner()), opening=0).tally(40, 1).share < 0.5
    assert Match(game, (first, Player()), opening=0).tally(20, 1).share > 0.5


@every_ladder
@pytest.mark.parametrize("lower", [1, 3])
def test_two_rungs_up_is_stronger(game, lower):
    assert step(game, Rung(game, lower + 2), Rung(game, lower)).tally(24, 1).share > 0.6


@every_ladder
@pytest.mark.parametrize(("rung", "most"), [(1, 0.15), (2, 0.1), (3, 0.07)])
def test_a_weak_rung_seldom_gives_a_piece_away_and_never_passes_up_a_win(game, rung, most):
    watched, seed = Watched(Rung(game, rung)), 0
    while watched.slips.moves < 200:
        Match(game, (watched, Beginner()), opening=0).tally(2, seed := seed + 1)
    assert watched.slips.gifts / watched.slips.moves < most
    assert watched.slips.wins_passed == 0


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("tictactoe", "xx./oo./... x"),
        ("mancala", "1,0,0,0,2,0,30/0,0,0,0,2,0,13 0"),
        ("morris", "bb./.w./.../...b../.w./.../w.. b 0/0 40"),
        ("martianchess", "q..q/..../..../..../.p../..../..../.... 0 d/-"),
    ],
)
@pytest.mark.parametrize("rung", RUNGS)
def test_every_rung_takes_a_win_in_one(name, position, rung):
    state = new_game(name, position=position)
    for rng in map(Random, range(4)):
        assert state.play(choose_move(state, rung, rng)).outcome.winner == 0


@pytest.mark.parametrize(
    ("name", "moves", "careful", "careless"),
    [
        ("tictactoe", "1 5 2", "3", "9"),
        ("morris", "c3 a7 f6 d7", "g7", "a1"),
        ("dots", "", "c3r", "a1r"),
    ],
)
def test_a_gift_is_counted_only_for_the_careless_move(name, moves, careful, careless):
    slips, state = Slips(), after(name, moves)
    slips.count(state, careful)
    assert slips.gifts == 0
    slips.count(state, careless)
    assert slips.gifts == 1


def test_a_win_that_is_passed_up_is_counted():
    slips = Slips()
    for move in "36":
        slips.count(after("tictactoe", "1 4 2 5"), move)
    assert (slips.wins_passed, slips.wins_in_one) == (1, 2)


def levels_asked_for(rung, decorate=lambda choose: choose):
    asked = []
    game = nim(choose=decorate(lambda _view, level, _rng, _seconds: asked.append(level) or "1"))
    rng = Random(1)
    for _ in range(300):
        game.choose_at(Nim(), rung, rng, None)
    return asked


def test_an_ai_that_knows_only_the_levels_gets_eight_rungs_by_taking_turns():
    for rung in RUNGS:
        asked = levels_asked_for(rung)
        assert all(isinstance(level, Level) for level in asked)
        assert len(Counter(asked)) == (1 if isinstance(strength_at(rung), Level) else 2)
        assert sum(level.rung for level in asked) / len(asked) == pytest.approx(rung, abs=0.25)


def test_an_ai_is_given_rungs_only_if_it_says_that_it_takes_them():
    assert set(levels_asked_for(4, takes_rungs)) == {4}
    assert set(levels_asked_for(6, takes_rungs)) == {Level.HARD}
    assert set(levels_asked_for(4, wraps(GAMES["dots"].choose))) == {Level.MEDIUM, Level.HARD}


def test_a_hasty_move_overlooks_the_reply_however_deep_the_style():
    states = [state for state, move in random_game("martianchess", 1) if move][5:15]

    def moves(style):
        searcher = replace(martianchess.SEARCHER, styles=dict.fromkeys(Level, style))
        return [searcher.choose(state, 1, Random(1), None) for state in states]

    assert moves(Style(depth=3, haste=1.0)) == moves(Style(depth=1, settles=False))
    assert moves(Style(depth=3, haste=1.0)) != moves(Style(depth=3))


def test_a_searcher_with_four_styles_plays_the_rungs_between_them():
    careless = Style(depth=1, noise=100_000)
    styles = dict.fromkeys(Level, Style(depth=2)) | {Level.EASY: careless}
    searcher, state = replace(SEARCHER, styles=styles), new_game("mancala")
    variety = [
        Counter(searcher.choose(state, rung, Random(seed), None) for seed in range(60))
        for rung in (1, 2, 3)
    ]
    [(best, _)] = variety[2].most_common(1)
    assert variety[0][best] < variety[1][best] < variety[2][best]
