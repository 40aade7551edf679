"""Setting a position up by touch."""

from contextlib import suppress
from random import Random

import pytest

from bot.games.editing import EDITORS
from bot.games.scenes import page_scene
from bot.web.analysis.drafts import drafted
from rules import GAMES, InputError, new_game


def line_after(game, *edits, **options):
    """An edit is a word, or a tool's number and the spots to tap with it, or a list."""
    whole = []
    for edit in edits:
        if isinstance(edit, tuple):
            whole += [["touch", spot, edit[0]] for spot in edit[1].split()]
        else:
            whole.append([edit] if isinstance(edit, str) else edit)
    return drafted(GAMES[game], EDITORS[game], new_game(game, **options), whole).position()


@pytest.mark.parametrize(
    ("game", "edits", "line"),
    [
        ("tictactoe", [(0, "1 5 9 9"), (1, "3")], "x.o/.x./... o"),
        ("connectfour", [(0, "4"), (1, "4 4 5"), (2, "4 1"), (0, "1")], "/...o.../x..xo.."),
        ("morris", [(0, "a7 d7 d7")], "b../.../.../....../.../.../... w 10/11 0"),
        (
            "morris",
            ["clear", (0, "a7 d7 g7"), (1, "g7 a1"), ["mover", 1], ["count", 1, 2]],
            "bbw/.../.../....../.../.../w.. w 0/2 0",
        ),
        ("mancala", [(0, "0.1 0.1"), (1, "1.6 1.6 1.6")], "6,4,4,4,4,4,0/4,4,4,4,4,1,1 0"),
        ("mancala", ["clear", (3, "0.6"), (0, "1.1 0.7")], "0,0,0,0,0,4,21/1,0,0,0,0,0,22 0"),
        (
            "martianchess",
            ["clear", (2, "a8"), (0, "d1"), ["count", 0, 7], ["count", 1, 1]],
            "q.../..../..../..../..../..../..../...p 0 qdd/p - 0",
        ),
    ],
)
def test_taps_make_the_position(game, edits, line):
    assert line_after(game, *edits).endswith(line)


def test_a_box_goes_to_whoever_closes_it_and_is_freed_with_its_line():
    closed = (0, "a1r"), (1, "a1d")
    assert line_after("dots", *closed, width=2, height=2) == "ox./o./... x"
    assert line_after("dots", *closed, (0, "a1r"), width=2, height=2) == ".../o./... x"


def test_reset_keeps_the_games_options():
    start = new_game("mancala", seeds=6, empty_capture=False).position()
    assert line_after("mancala", "start", seeds=6, empty_capture=False) == start


@pytest.mark.parametrize(
    ("name", "options"),
    [*((name, {}) for name in EDITORS), ("dots", {"players": 6}), ("martianchess", {"players": 4})],
)
def test_whatever_is_tapped_can_be_drawn_and_is_read_back_or_refused(name, options):
    game, editor, rng, state = GAMES[name], EDITORS[name], Random(1), new_game(name, **options)
    for _ in range(40):
        for _ in range(5):
            spot, tool = rng.choice([*editor.spots(state)]), rng.randrange(len(editor.tools(state)))
            state = editor.touched(state, spot, tool)
        scene = page_scene(name, state, viewer=0)
        drawn = {spot for sprite in scene["sprites"].values() for spot in sprite.get("spots", ())}
        assert drawn >= editor.spots(state).keys()
        with suppress(InputError):
            read = game.new({}, state.position())
            assert read == state or read.outcome
