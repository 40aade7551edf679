"""What a game says about itself, and what it gets if it says little."""

import pytest

from rules import GAMES, Game, IllegalMove, InputError, Option, flag_option, number_option
from tests.rules.outside import Nim, nim


def test_a_minimal_game_gets_the_rest_by_default():
    game = nim()
    assert (game.summary, game.sides, game.options) == ("Play Nim.", ("X", "O"), ())
    assert game.is_start(Nim())
    assert not game.is_start(Nim(9))


def test_a_game_without_a_start_is_refused_by_name():
    with pytest.raises(TypeError, match="'start'"):
        Game(name="nim", title="Nim", rules="Take stones.")


@pytest.mark.parametrize(
    ("changes", "options", "position", "words"),
    [
        ({}, {}, "many 0", "invalid literal"),
        ({"start": lambda options, rng: int("x")}, {}, None, "invalid literal"),
        ({"options": (Option("stones", 10, int),)}, {"stones": "x"}, None, "invalid literal"),
        ({}, {"stones": 3}, None, "nim has no options"),
    ],
)
def test_what_a_game_refuses_with_a_value_error_is_bad_input(changes, options, position, words):
    with pytest.raises(InputError, match=words):
        nim(**changes).new(options, position)


def test_a_value_error_is_the_players_fault_only_if_the_move_is_not_legal():
    class Faulty(Nim):
        def _step(self, move):
            raise ValueError("a bug")

    with pytest.raises(IllegalMove, match="'all' is not a legal move"):
        Nim().play("all")
    with pytest.raises(ValueError, match="a bug") as caught:
        Faulty().play("1")
    assert not isinstance(caught.value, InputError)


def test_an_option_describes_itself_from_its_default():
    options = (Option("size", 5, int), flag_option("wrap", False), Option("seed", None, str))
    assert [(option.kind, option.about) for option in options] == [
        (int, "5 unless you say."),
        (bool, "false unless you say."),
        (str, "The option seed."),
    ]
    assert number_option("size", 5, 3, 9).bounds == (3, 9)


def test_our_games_offer_the_options_of_their_commands():
    offered = [
        (name, option.name, option.kind, option.bounds or option.choices)
        for name, game in GAMES.items()
        for option in game.options
        if option.offered
    ]
    assert offered == [
        ("battleship", "ships", str, (1, 100)),
        ("mancala", "seeds", int, (3, 6)),
        ("mancala", "empty_capture", bool, ()),
        ("martianchess", "quiet_limit", int, (1, 500)),
        ("martianchess", "players", int, (2, 4)),
        ("martianchess", "teams", bool, ()),
        ("morris", "variant", str, ("uu", "nine")),
        ("dots", "width", int, (2, 10)),
        ("dots", "height", int, (2, 10)),
        ("dots", "layout", str, ("empty", "cross", "lanes", "stairs")),
        ("dots", "players", int, (2, 6)),
        ("hunt", "players", int, (2, 8)),
    ]
