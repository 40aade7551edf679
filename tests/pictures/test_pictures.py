"""What holds for every game's picture, so that a new game is tested by being registered."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from PIL import Image, ImageChops

from bot.pictures import describe, draw
from bot.pictures.colours import LAST, PANEL
from bot.pictures.picture import PICTURES
from harness.process import ROOT
from rules import GAMES, new_game
from tests.pictures.playouts import SHAPES, playout

every_shape = pytest.mark.parametrize(("game", "options"), SHAPES, ids=str)


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def marked_area(png):
    """Where the colour that is kept for the last move lies, or None."""
    image = opened(png)
    distance = ImageChops.difference(image, Image.new("RGB", image.size, LAST)).convert("L")
    return distance.point(lambda level: level < 12).getbbox()


@every_shape
def test_a_picture_is_small_keeps_its_size_and_is_not_cut_off(game, options):
    states, moves = playout(game, **options)
    sizes = set()
    for index in (0, len(moves) // 2, len(moves)):
        png = draw(game, states[index].view(None), moves[:index][-1:])
        image = opened(png)
        left, top, right, bottom = ImageChops.difference(
            image, Image.new("RGB", image.size, PANEL)
        ).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 4
        assert len(png) < 100_000
        sizes.add(image.size)
    assert len(sizes) == 1


@pytest.mark.parametrize("game", PICTURES)
def test_every_move_changes_the_picture_and_its_description(game):
    states, _ = playout(game)
    views = [state.view(None) for state in states]
    for before, after in pairwise(describe(game, view) for view in views):
        assert before != after
    for before, after in pairwise(draw(game, view) for view in views[:10]):
        assert before != after


@pytest.mark.parametrize("game", PICTURES)
def test_the_last_move_is_marked_where_it_was_made(game):
    start = new_game(game)
    assert marked_area(draw(game, start.view(None))) is None
    first, *_, last = start.legal_moves()
    areas = {
        marked_area(draw(game, start.play(move).view(None), [move], last_mover=0))
        for move in (first, last)
    }
    assert len(areas - {None}) == 2


@pytest.mark.parametrize("cell", range(9))
def test_in_tictactoe_the_mark_of_the_last_move_lies_on_its_cell(cell):
    move = str(cell + 1)
    png = draw("tictactoe", new_game("tictactoe").play(move), [move])
    left, top, right, bottom = marked_area(png)
    third = opened(png).width / 3
    assert ((top + bottom) / 2 // third, (left + right) / 2 // third) == divmod(cell, 3)


def test_after_an_extra_turn_mancala_marks_the_row_that_was_sown():
    again = new_game("mancala").play("3")
    png = draw("mancala", again, ["3"], last_mover=0)
    assert again.to_move == 0
    assert marked_area(png)[1] > opened(png).height / 2


@every_shape
def test_alt_text_fits_discord(game, options):
    states, _ = playout(game, **options)
    for state in states[:: 1 + len(states) // 40]:
        for seat in (None, 0):
            text = describe(game, state.view(seat))
            assert text.startswith(GAMES[game].title)
            assert len(text) <= 1024


@pytest.mark.parametrize(
    ("game", "moves", "words"),
    [
        ("tictactoe", "5 1", "Top row: O, 2 free, 3 free. Middle row: 4 free, X, 6 free."),
        ("mancala", "3", "has 1 in store. Its pits 1 to 6 hold 4, 4, 0, 5, 5, 5."),
        ("martianchess", "c3d4", "Its queens: c1, d1, d2. Its drones: b1, c2, d3. Its pawns: b2,"),
        ("morris", "a1 a7 d1 d7 g1xa7", "8 in hand. On the board: a1, d1, g1. Mills: a1 to g1."),
        (
            "dots",
            "a1r a1d b1r",
            "one side open: b1 c1 a2. Lines drawn: a1r a1d b1r. X has a1.",
        ),
    ],
)
def test_alt_text_tells_the_position(game, moves, words):
    state = new_game(game, **({"position": "...../.../..... o"} if game == "dots" else {}))
    for move in moves.split():
        state = state.play(move)
    assert words in describe(game, state)


def test_battleship_shows_a_fleet_to_its_owner_alone():
    one, other = (
        new_game("battleship", fleets=([ship], ["A1C2"])).play("A1").play("J10")
        for ship in ("B2C5", "E3R5")
    )
    for show in (draw, describe):
        for seat in (None, 1):
            assert show("battleship", one.view(seat)) == show("battleship", other.view(seat))
        assert show("battleship", one.view(0)) != show("battleship", other.view(0))
    assert "Ships lie at B2 to F2. Misses: J10." in describe("battleship", one.view(0))


def test_threads_draw_what_one_thread_draws():
    jobs = [(game, playout(game)[0][5].view(None)) for game in PICTURES] * 2
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda job: draw(*job), jobs))
    assert together == [draw(*job) for job in jobs]


def test_pillow_is_not_loaded_until_something_is_drawn():
    program = """
import sys
from bot.pictures import describe
from bot.pictures.picture import PICTURES
from rules import new_game
for game in PICTURES:
    describe(game, new_game(game).view(None))
sys.exit("PIL" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
