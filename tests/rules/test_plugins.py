"""Games from other packages. Each program runs in a new process, so that imports start afresh."""

import json
import os
import pickle
import subprocess
import sys
import tomllib

import pytest

from rules.plugins import Plugins, Unfit
from tests.rules.outside import EXAMPLE, example

OURS = [
    "tictactoe",
    "battleship",
    "mancala",
    "martianchess",
    "morris",
    "dots",
    "hunt",
    "connectfour",
]
GAME = """
from rules import Option
from tests.rules.outside import Nim, nim
class Own(Nim): pass
GAME = nim(Own, {})
"""
BROKEN = {
    "missing": ("import no_such_module", "ModuleNotFoundError"),
    "exits": ("raise SystemExit(3)", "SystemExit"),
    "empty": ("", "AttributeError"),
    "number": ("GAME = 4", "not a rules.Game"),
    "mancala": (GAME.format("name='mancala'"), "is taken"),
    "kalah": (GAME.format("name='kalah'"), "taken by the game 'mancala'"),
    "other": (GAME.format("name='another'"), "but its entry point 'other'"),
    "Big Nim": (GAME.format("name='Big Nim'"), "no name for a command"),
    "fails": (GAME.format("name='fails', start=lambda o, r: 1 / 0"), "ZeroDivisionError"),
    "stateless": (GAME.format("name='stateless', start=lambda o, r: 1"), "its start is a int"),
    "wordy": (GAME.format("name='wordy', summary='x' * 101"), "its summary"),
    "odd": (GAME.format("name='odd', options=(Option('A b', 1, int),)"), "the option 'A b'"),
    "unstepped": (
        GAME.format("name='unstepped'") + "Own._step = lambda self, move: self",
        "must return a Step",
    ),
    "reasonless": (
        GAME.format("name='reasonless'") + "import rules\n"
        "Own.outcome = property(lambda s: None if s.stones else rules.Outcome(0, 'text'))",
        "member of an Enum",
    ),
    "twin": (
        "import dataclasses, rules.dots\nGAME = dataclasses.replace(rules.dots.GAME, name='twin')",
        "state_type is that of Dots",
    ),
}


def install(site, package, entries, group="gamenight.games"):
    """Write a package's metadata as pip would."""
    info = site / f"{package}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {package}\nVersion: 1.0\n")
    lines = (f"{name} = {value}" for name, value in entries.items())
    (info / "entry_points.txt").write_text("\n".join((f"[{group}]", *lines)))


def run(site, program, stdin=b""):
    """What the program prints, as JSON."""
    path = os.pathsep.join(map(str, (EXAMPLE.parents[1], site, EXAMPLE)))
    done = subprocess.run(
        [sys.executable, "-c", f"import json\n{program}"],
        env=os.environ | {"PYTHONPATH": path},
        input=stdin,
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


@pytest.fixture
def site(tmp_path):
    """With the example installed."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    install(tmp_path, "example", project["entry-points"]["gamenight.games"])
    return tmp_path


LISTING = """
from rules.registry import GAMES, broken
print(json.dumps([list(GAMES), broken()]))
"""


@pytest.mark.parametrize("first", ["rules", "gamenight_chomp"])
def test_a_plug_in_follows_our_games_whichever_is_imported_first(site, first):
    install(site, "ours", {name: f"rules.{name}:GAME" for name in sorted(OURS)})
    assert run(site, f"import {first}{LISTING}") == [[*OURS, "chomp"], {}]


@pytest.mark.parametrize("first", ["rules", "curious"])
def test_a_plug_in_may_use_the_registry_while_it_is_imported(tmp_path, first):
    source = "import rules\nrules.new_game('mancala')" + GAME.format("")
    (tmp_path / "curious.py").write_text(source)
    install(tmp_path, "curious", {"nim": "curious:GAME"})
    assert run(tmp_path, f"import {first}{LISTING}") == [[*OURS, "nim"], {}]


def test_a_new_process_unpickles_a_plug_ins_state_and_plays_saves_and_reviews_it(site):
    state = example().Chomp().play("a2")
    program = """
import pickle, sys
state = pickle.load(sys.stdin.buffer)
from rules import GAMES, choose_move, read_record
from rules.review import review
from rules.testing import check_game
check_game(GAMES["chomp"], games=1)
record = read_record("Game: Chomp\\n\\na2 c1 b1")
last = review(record.start, record.moves)[-1]
print(json.dumps([choose_move(state, "medium"), last.number, last.better, last.verdict.name]))
"""
    assert run(site, program, pickle.dumps(state)) == ["b1", 2, "b1", "MISSED_WIN"]


def test_connect_four_is_ours_even_where_its_old_package_is_still_installed(tmp_path):
    (tmp_path / "gamenight_connectfour.py").write_text(GAME.format("name='connectfour'"))
    install(tmp_path, "old", {"connectfour": "gamenight_connectfour:GAME"})
    program = """
from rules.registry import GAMES, broken
print(json.dumps([GAMES["connectfour"].title, broken()["connectfour"]]))
"""
    title, cause = run(tmp_path, program)
    assert title == "Connect Four"
    assert cause.endswith("gamenight_connectfour:GAME is left out")


def test_broken_plug_ins_are_skipped_each_with_its_cause(site):
    for number, (source, _) in enumerate(BROKEN.values()):
        (site / f"broken{number}.py").write_text(source)
    install(site, "broken", {name: f"broken{n}:GAME" for n, name in enumerate(BROKEN)})
    install(site, "garbled", {"one": "a:b\nno equals sign"})
    games, causes = run(site, LISTING)
    assert games == [*OURS, "chomp"]
    assert "cannot be read" in causes.pop("garbled")
    assert causes.keys() == BROKEN.keys()
    for name, (_, cause) in BROKEN.items():
        assert cause in causes[name]


def numbers():
    def admit(_name, found):
        if not isinstance(found, float):
            raise Unfit("no number")
        return round(found)

    return Plugins("gamenight.no_group", admit, {"pi": "math:pi", "sin": "math:sin", "e": "math:e"})


@pytest.mark.parametrize(
    "use",
    [
        *(len, bool, list, repr, dict),
        lambda each: each["pi"],
        lambda each: (each.get("e"), each.get("sin")),
        lambda each: "e" in each,
        lambda each: list(each.items()),
        lambda each: {**each},
        lambda each: each == {"pi": 3, "e": 3},
        lambda each: (each.pop("pi"), list(each)),
        lambda each: (each.update(tau=6), list(each)),
    ],
)
def test_a_group_reads_like_a_full_dict_from_its_first_use(use):
    assert use(numbers()) == use({"pi": 3, "e": 3})


def test_any_group_tells_what_it_skipped():
    assert numbers().broken() == {"sin": "no number"}
