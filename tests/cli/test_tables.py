"""Games for more than two, and with secrets, in the terminal."""

from functools import partial
from random import Random

import pytest

from bot.cli.terminal.opening import seat_players
from harness.process import environment
from rules import GAMES, Level
from tests.support import three

PEOPLE = ("--player", "human") * 3


@pytest.fixture
def gamenight(gamenight, tmp_path):
    path = three.install(tmp_path, environment().get("PYTHONPATH", ""))
    return partial(gamenight, PYTHONPATH=path)


def test_three_people_play_save_review_and_take_turns_to_open(gamenight):
    typed = "2\n2\n2\n2\n1\n"
    printed = gamenight("play", "coins", *PEOPLE, "--save", "g.txt", typed=f"{typed}y\n{typed}n\n")
    places = "Places: 1. O (player 2), 2. X (player 1), 3. ▲ (player 3)."
    assert f"Score: X 13, O 16, ▲ 4\nO (player 2) wins: all coins are taken. {places}" in printed
    assert "Series: player 1 0, player 2 1, player 3 1, drawn 0" in printed
    replayed = gamenight("replay", "g.txt", "--review")
    assert places in replayed
    assert "Better was" in replayed


def test_whoever_resigns_places_last_and_an_ai_plays_on(gamenight):
    printed = gamenight("play", "coins", "--option", "players=4", typed="2\nresign\nn\n")
    assert "X (player 1) resigns, and the medium AI plays on." in printed
    assert "4. X (player 1)." in printed


def test_too_many_players_are_told_what_to_add(gamenight):
    assert "add --option players=3" in gamenight("play", "guess", *PEOPLE, status=1)


def test_a_tournament_is_for_two_at_a_board(gamenight):
    entrants = ("tournament", "coins", "--player", "easy", "--player", "hard", "--player", "easy")
    assert "Winner:" in gamenight(*entrants)
    assert "for two players, not 3" in gamenight(*entrants, "--option", "players=3", status=1)


def test_a_secret_is_shown_only_to_a_lone_person(gamenight):
    start = ("play", "guess", "--position", "6 12 -")
    assert "Your card: 1" in gamenight(*start, typed="quit\n")
    assert "Your card" not in gamenight(*start, "--o", "human", typed="look\n3\nlook\nquit\n")


def test_the_menu_asks_how_many_people_sit_at_a_table(monkeypatch, capsys):
    class Typist:
        answers = iter(["9", "2", "hard"])

        def ask(self, _question):
            return next(self.answers)

    monkeypatch.setitem(GAMES, "coins", three.GAME)
    players = seat_players(Typist(), three.GAME.new({"players": 4}), Random(0))
    assert sorted(str(who.level) for who in players) == ["None", "None", Level.HARD, Level.HARD]
    assert "from 1 to 4" in capsys.readouterr().out


def test_a_team_wins_together(gamenight):
    last_pieces = ".p....p./" + "......../" * 6 + "p......q 0 q/-/-/- teams=true"
    printed = gamenight("play", "martianchess", "--position", last_pieces, typed="h1a1\nn\n")
    assert "▲ (player 1) and ◆ (medium AI) win: one zone is empty." in printed


def test_anyone_may_look_at_the_hunt(gamenight):
    printed = gamenight("play", "hunt", *PEOPLE, typed="look\nquit\n")
    assert printed.count("Afloat: 5 4 3 3 2") == 2
