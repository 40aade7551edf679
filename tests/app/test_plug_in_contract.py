"""Connect Four and the example use only what the manual offers to any plug-in."""

import ast
import re
from dataclasses import replace
from importlib import import_module

import pytest

import rules
from bot.features.lessons.games import LESSONS, admitted
from harness.process import ROOT
from rules.plugins import Plugins

SOURCES = [
    path
    for pattern in (
        "rules/connectfour/*.py",
        "bot/games/connectfour/*.py",
        "bot/features/lessons/games/connectfour.py",
        "examples/*/gamenight_*/*.py",
    )
    for path in ROOT.glob(pattern)
]


def offered():
    table = (ROOT / "docs/plugins.md").read_text().split("## What a plug-in may import")[1]
    rows = re.findall(r"^\| `([\w.]+)` \|(.*)", table.split("\n## ")[0], re.MULTILINE)
    names = {(module, name) for module, listed in rows for name in re.findall(r"`(\w+)`", listed)}
    return names | {("rules", name) for name in rules.__all__}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)


def test_they_import_nothing_else_of_ours():
    ours = {
        (module, name)
        for path in SOURCES
        for module, name in imported(path)
        if module.split(".")[0] in ("bot", "rules") and "connectfour" not in module
    }
    assert {("rules", "Game"), ("bot.games", "Board"), ("bot.games.lesson", "Lesson")} <= ours
    assert ours - offered() == set()


def test_all_that_the_manual_offers_is_there():
    assert [each for each in offered() if not hasattr(import_module(each[0]), each[1])] == []


def test_only_the_list_of_what_is_built_in_names_connect_four():
    others = {path for package in ("bot", "rules") for path in (ROOT / package).rglob("*.py")}
    naming = [path for path in others - {*SOURCES} if "connectfour" in path.read_text()]
    assert sorted(path.relative_to(ROOT).as_posix() for path in naming) == ["rules/registry.py"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"wrong": {"1": "No."}}, "step 1 has a wrong move with no reason"),
        ({"right": ("9",)}, "no legal move is right in step 1"),
        ({"lead_in": "1"}, "seat 0 is not to move in step 1"),
        ({"position": "nonsense"}, "InputError"),
    ],
)
def test_a_lesson_that_cannot_be_followed_is_skipped_with_its_cause(monkeypatch, changes, cause):
    module = import_module("bot.features.lessons.games.connectfour")
    steps = (replace(LESSONS["connectfour"].steps[0], **changes),)
    monkeypatch.setattr(module, "LESSON", replace(module.LESSON, steps=steps))
    lessons = Plugins("no.group", admitted, {"connectfour": f"{module.__name__}:LESSON"})
    assert cause in lessons.broken()["connectfour"]
    assert not lessons
