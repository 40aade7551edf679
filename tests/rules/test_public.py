"""What programs outside the project rely on: the documented names and calls."""

import re
from pathlib import Path

import rules
import rules.candidates
import rules.review
import rules.testing
import rules.tournament
from rules import GAMES, new_game
from tests.rules.signatures import parameters

HERE = Path(__file__).parent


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
