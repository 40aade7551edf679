"""Everything that a member reads can be translated."""

import ast
import re
import string
from pathlib import Path
from typing import get_origin

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

import bot.app
from bot.match.errors import Stale
from bot.match.parts import Place, Player, Status
from bot.ui.refusal import Refusal, wording
from bot.ui.words import LANGUAGE, fitting
from tests.support.languages import Bracketed

PACKAGE = Path(bot.app.__file__).parent
FOR_OPERATORS = ("cli", "demo", "monitoring", "db", "jobs", "locales", "app.py", "settings.py")
SOURCES = [p for p in PACKAGE.rglob("*.py") if p.relative_to(PACKAGE).parts[0] not in FOR_OPERATORS]
TEMPLATES = {"_": 1, "phrase": 1, "ngettext": 2, "counted": 2, "pgettext": 2, "phrase_in": 2}
NOT_READ_BY_MEMBERS = re.compile(
    r"log\.|Unfit$|Undeliverable$|.*Error$|when_due$|.*\.(tasks|chore|every|when_due|explain|compile)$"
)
PROSE = re.compile(r"\b[A-Za-z]{2,} [a-z]{2,}\b|^[A-Z][a-z]{2,}$")


def markers(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in TEMPLATES:
            yield node, [ast.literal_eval(arg) for arg in node.args[: TEMPLATES[node.func.id]]]


def test_every_template_is_a_literal_that_is_given_its_values_and_babel_finds_it():
    keywords = DEFAULT_KEYWORDS | {"phrase": None, "counted": (1, 2), "phrase_in": ((1, "c"), 2)}
    for path in SOURCES:
        found = {entry[1] for entry in extract_from_file("python", path, keywords)}
        for call, templates in markers(path):
            assert templates[-1] in found or tuple(templates) in found, path
            fields = (field for t in templates for field in string.Formatter().parse(t))
            wanted = {name for _, name, _, _ in fields if name is not None} - {"count"}
            given = {keyword.arg for keyword in call.keywords} - {"count"}
            assert None in given or wanted == given, (path, call.lineno)


def unmarked(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        called = ast.unparse(node.func)
        if NOT_READ_BY_MEMBERS.match(called):
            return
        children = [
            child for child in children if child not in node.args[: TEMPLATES.get(called, 0)]
        ]
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and PROSE.search(node.value):
        yield node.value
    for child in () if is_docstring else children:
        yield from unmarked(child)


def test_no_words_for_members_are_left_unmarked():
    sources = [
        path for path in SOURCES if not path.name.endswith(("repository.py", "catalogue.py"))
    ]
    found = {text for path in sources for text in unmarked(ast.parse(path.read_text()))}
    keys_and_types = {
        "Across",
        "Down",
        "Board",
        "Canvas",
        "Input",
        "Pad",
        "Place",
        "Played",
        "Scene",
        "SetUp",
        "Sheet",
    }
    parsed = {"Factory"}
    in_saved_games = {"Date", "Game", "Position", "Result", "a player"}
    logged = {"A request to the page failed"}
    allowed = keys_and_types | parsed | in_saved_games | logged
    assert found <= allowed


def leaves(kind):
    subclasses = [each for each in kind.__subclasses__() if each.__module__.startswith("bot.")]
    return [leaf for each in subclasses for leaf in leaves(each)] or [kind]


@pytest.mark.parametrize("flag", [True, False])
def test_every_refusal_has_words_in_the_readers_language(flag):
    samples = {str: "mancala", bool: flag, Status: Status.OVER, Player: Player(1)}
    samples[Place] = Place(1, 2, 3)
    refusals = leaves(Refusal)
    assert len(refusals) > 50 and Stale not in refusals
    token = LANGUAGE.set(Bracketed())
    try:
        for kind in refusals:
            types = (field.type for field in kind.__dataclass_fields__.values())
            empty = (list, dict, tuple)
            facts = [
                get_origin(t)() if get_origin(t) in empty else samples.get(t, 2) for t in types
            ]
            assert re.fullmatch(r"\[.*\]", wording(kind(*facts)), re.DOTALL), kind
    finally:
        LANGUAGE.reset(token)


def test_a_text_that_is_too_long_loses_whole_lines():
    assert fitting(["one", "", "two", "three"], room=10) == "one\ntwo\n…"
