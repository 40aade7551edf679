"""What every game in the registry must do. A new game is tested by being registered."""

import dataclasses
import re
from random import Random

import pytest

from rules import (
    GAMES,
    IllegalMove,
    Level,
    Reason,
    Record,
    UnreadableMove,
    choose_move,
    new_game,
    read_record,
)
from rules.connectfour.state import Ending
from rules.testing import check_game
from tests.support.games import random_game, score

pytestmark = pytest.mark.parametrize("name", GAMES)


def test_it_keeps_the_contract(name):
    game = GAMES[name]
    check_game(game, games=max(2, 8 // len(game.seat_counts)))


def test_its_states_are_values_and_it_ends_for_one_of_our_reasons(name):
    """A plug-in need not. Where states are values, the contract holds every copy to be equal."""
    for state, move in random_game(name, 1):
        copy = new_game(name, position=state.position())
        assert (copy, hash(copy)) == (state, hash(state))
        if move:
            assert state.step(f" {' '.join(move.swapcase())} ") == state.step(move)
    assert isinstance(state.outcome.reason, Ending if name == "connectfour" else Reason)
    with pytest.raises(IllegalMove, match="over"):
        state.play("1")


@pytest.mark.parametrize("skipped", [0, 3], ids=["from the start", "from a position"])
def test_a_record_round_trips_at_every_move(name, skipped):
    game = list(random_game(name, 5))[skipped:]
    for made, (state, _) in enumerate(game):
        record = Record(game[0][0], [move for _, move in game[:made]], state)
        assert read_record(record.dumps()) == record
    assert record.game == name
    assert ("Position" in record.dumps()) == bool(skipped)


def test_the_examples_in_the_help_can_be_played(name):
    [position] = GAMES[name].position_format.split("`")[-2:-1]
    assert new_game(name, position=position).outcome is None
    assert new_game(name).play(re.search("`(.*?)`", GAMES[name].example)[1])


def test_states_are_immutable(name):
    with pytest.raises(dataclasses.FrozenInstanceError):
        new_game(name).to_move = 1


def test_unreadable_text_is_its_own_error(name):
    for text in ("", "?", "castle", "9" * 5000, "²"):
        with pytest.raises(UnreadableMove):
            new_game(name).play(text)


def test_bad_names_are_answered_with_the_right_ones(name):
    with pytest.raises(ValueError, match=name):
        new_game("chess")
    options = GAMES[name].options
    with pytest.raises(ValueError, match=options[0].name if options else "has no options"):
        new_game(name, colour="red")
    with pytest.raises(ValueError, match="easy, medium, hard, expert"):
        choose_move(new_game(name), "grandmaster")


@pytest.mark.parametrize("level", Level)
def test_every_level_makes_legal_moves_that_a_seed_repeats(name, level):
    states = [state for state, move in random_game(name, 3) if move]
    for state in states[:: len(states) // 3]:
        move = choose_move(state, level, Random(1))
        assert move in state.legal_moves()
        assert move == choose_move(state, level, Random(1))
        assert choose_move(state, level, seconds=0) in state.legal_moves()


def test_the_lower_levels_differ(name):
    games = 6 if name in ("martianchess", "morris") else 30  # Their games are slow, and lopsided.
    duel = GAMES[name].for_two
    assert score(name, "medium", "easy", games, **duel) > 0.55
    assert score(name, "hard", "medium", games, **duel) > 0.55
