"""What members read can be translated, and remarks can be stored in no language."""

import ast
import json
import pickle
import string
from pathlib import Path

import pytest

import rules
from rules import GAMES, IllegalMove, Reason
from rules.game import Remark
from rules.phrases import Phrase, translated
from rules.review import TurningPoint, Verdict
from tests.support.games import after, random_game
from tests.support.languages import Bracketed

PACKAGE = Path(rules.__file__).parent


def calls(*names):
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield path.relative_to(PACKAGE).as_posix(), node


def test_no_error_for_a_player_is_written_as_plain_text():
    errors = list(calls("InputError", "IllegalMove", "UnreadableMove"))
    plain = {
        path for path, call in errors if isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    }
    assert len(errors) > 60
    assert plain == set()


def test_every_template_is_a_literal_that_is_given_its_values():
    marked = list(calls("phrase", "counted"))
    assert len(marked) > 150
    for path, call in marked:
        templates = [ast.literal_eval(arg) for arg in call.args[:2]]
        wanted = {name for t in templates for _, name, _, _ in string.Formatter().parse(t) if name}
        given = {keyword.arg for keyword in call.keywords}
        if None not in given:
            counts = {"count"} if call.func.id == "counted" else set()
            assert wanted | counts == given | counts, (path, call.lineno)


def test_descriptions_reasons_and_verdicts_are_phrases():
    words = [member.value for member in (*Reason, *Verdict)]
    words += [TurningPoint(1, 0, "1", "2", verdict).told("Ann") for verdict in Verdict]
    for game in GAMES.values():
        words += [game.title, game.summary, game.rules, game.example, game.position_format]
        words += [option.about for option in game.options]
    assert [each for each in words if not isinstance(each, Phrase)] == []


def test_an_error_can_still_be_translated_after_it_has_crossed_processes():
    with pytest.raises(IllegalMove) as caught:
        after("martianchess", "3cQd4")
    error = pickle.loads(pickle.dumps(caught.value))
    assert translated(error.words, Bracketed()) == "[the piece on c3 is a pawn, not a queen]"


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("battleship", {"miss", "hit", "sinks"}),
        ("mancala", {"captures", "extra_turn"}),
        ("martianchess", {"captures", "makes"}),
        ("morris", {"mill"}),
        ("dots", {"box", "two_boxes"}),
    ],
)
def test_a_remark_is_rebuilt_from_its_stored_kind_and_facts(name, kinds):
    turns = (turn for seed in range(12) for turn in random_game(name, seed))
    remarks = {state.step(move).remark for state, move in turns if move} - {""}
    assert {remark.kind for remark in remarks} == kinds
    for remark in remarks:
        kind, *facts = json.loads(json.dumps([remark.kind, *remark.facts]))
        for copy in (GAMES[name].read_remark(kind, facts), pickle.loads(pickle.dumps(remark))):
            assert isinstance(copy, Remark)
            assert (copy, copy.kind, copy.facts) == (remark, remark.kind, remark.facts)
            assert translated(copy, Bracketed()) == f"[{remark}]"


@pytest.mark.parametrize(("kind", "facts"), [("castles", ()), ("captures", ()), ("makes", ("k",))])
def test_a_stored_remark_that_the_game_does_not_know_is_left_unsaid(kind, facts):
    assert GAMES["martianchess"].read_remark(kind, facts) == ""
