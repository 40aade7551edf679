"""What programs outside the project rely on: the released names, and the documented calls."""

import pkgutil
import re
from pathlib import Path

import rules
import rules.review
import rules.testing
import rules.tournament
from rules import GAMES, Game, new_game
from tests.rules.signatures import parameters

HERE = Path(__file__).parent


def still_takes(released, today):
    """Each parameter keeps its place and its default, and any new one is optional."""
    kept = all(
        old == new or ("=" not in old and new.startswith(f"{old}="))
        for old, new in zip(released, today, strict=False)
    )
    optional = all("=" in new or new.startswith("*") for new in today[len(released) :])
    return len(today) >= len(released) and kept and optional


def test_every_released_name_can_be_imported_and_called_as_before():
    lines = (HERE / "released_names.txt").read_text().splitlines()
    assert len(lines) == 475
    for line in lines:
        name, is_callable, written = line.partition("(")
        found = pkgutil.resolve_name(name)
        if is_callable:
            released = written[:-1].split(", ") if written != ")" else []
            assert still_takes(released, parameters(found)), line


def test_a_game_can_be_built_from_the_released_fields_in_their_order():
    names = "name title sides glyphs rules example position_format options start read_position"
    values = {name: getattr(GAMES["mancala"], name) for name in f"{names} choose judge".split()}
    game = Game(*values.values())
    assert {name: getattr(game, name) for name in values} == values
    assert game in {game}


def test_the_documented_signatures_are_the_real_ones():
    page = (HERE.parents[1] / "docs" / "library.md").read_text()
    first_cells = "".join(re.findall(r"(?m)^\| (.*?) \|", page))
    calls = re.findall(r"`([\w.]+)\((.*?)\)`", first_cells)
    assert len(calls) > 15
    known = vars(rules) | {"rules": rules, "state": new_game("mancala"), "game": GAMES["mancala"]}
    for name, written in calls:
        found = known[name.split(".")[0]]
        for part in name.split(".")[1:]:
            found = getattr(found, part)
        assert written.replace('"', "'") == ", ".join(parameters(found)), name


def test_every_name_that_the_package_exports_is_documented():
    page = (HERE.parents[1] / "docs" / "library.md").read_text()
    assert [name for name in rules.__all__ if not re.search(rf"`{name}\b", page)] == []
