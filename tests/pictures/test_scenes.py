"""What the page is sent."""

from itertools import combinations

import orjson
import pytest
from PIL import ImageChops

from bot.games.pad import Played
from bot.games.scenes import page_scene, set_up_scene, side_marks
from bot.pictures.canvas import Canvas
from bot.pictures.colours import INK
from bot.pictures.picture import PICTURES, Picture
from rules import GAMES, new_game
from rules.game import MOST_SEATS
from tests.pictures.playouts import playout


def spots_of(scene, layout):
    return {
        name: (x + spot[0], y + spot[1])
        for key, x, y, *_place in layout["items"]
        for name, spot in scene["sprites"][key].get("spots", {}).items()
    }


@pytest.mark.parametrize(
    ("game", "options"), [*((game, {}) for game in PICTURES), ("martianchess", {"players": 4})]
)
def test_every_legal_move_has_taps_of_its_own_on_the_board(game, options):
    states, moves = playout(game, **options)
    for before, move, state in zip(states, moves, states[1:], strict=False):
        seat, last = state.to_move, [Played(before.to_move, move, "")]
        scene = page_scene(game, state.view(seat), viewer=seat, last=last, may_move=True)
        assert [way["move"] for way in scene["moves"]] == state.legal_moves()
        taps = {way["taps"] for way in scene["moves"]}
        assert len(taps) == len(scene["moves"])
        assert not any(each[:-1] in taps for each in taps)
        for layout in scene["layouts"]:
            assert spots_of(scene, layout).keys() >= {spot for each in taps for spot in each}


@pytest.mark.parametrize(
    ("game", "options"), [("mancala", {}), ("martianchess", {}), ("martianchess", {"players": 4})]
)
def test_the_viewers_side_is_at_the_bottom(game, options):
    for seat in range(options.get("players", 2)):
        state = next(state for state in playout(game, **options)[0] if state.to_move == seat)
        scene = page_scene(game, state, viewer=seat, may_move=True)
        for layout in scene["layouts"]:
            spots = spots_of(scene, layout)
            assert all(spots[way["taps"][0]][1] > layout["size"][1] / 2 for way in scene["moves"])


def test_scenes_show_a_fleet_to_its_owner_alone():
    one, other = (new_game("battleship", fleets=([ship], ["A1C2"])) for ship in ("B2C5", "E3R5"))

    def sent(state, seat):
        played = state.play("A1").view(seat)
        return orjson.dumps(page_scene("battleship", played, viewer=seat, may_move=seat == 1))

    assert [sent(one, seat) == sent(other, seat) for seat in (None, 1, 0)] == [True, True, False]
    assert set_up_scene("battleship", one.view(1), 1) == set_up_scene(
        "battleship", other.view(1), 1
    )


def test_a_picture_that_names_no_spots_still_offers_every_move(monkeypatch):
    class Plain(Picture):
        def paint(self, canvas, view, last):
            canvas.disc([50, 50], 20, INK)
            canvas.line([0, 0], [9, 9], INK, 2)

        def sentences(self, view):
            yield "A disc."

    monkeypatch.setitem(PICTURES, "tictactoe", Plain())
    scene = page_scene("tictactoe", new_game("tictactoe"), viewer=0, may_move=True)
    assert [way["taps"] for way in scene["moves"]] == [(cell,) for cell in "123456789"]
    assert (len(scene["sprites"]), scene["description"]) == (2, "A disc.")


@pytest.mark.parametrize("game", ["dots", "hunt"])
def test_eight_sides_can_be_told_apart_without_colour(game):
    def drawn(seat):
        canvas = Canvas((50, 50))
        canvas.mark((25, 25), GAMES[game].side(seat), 20, INK)
        return canvas.image.convert("L")

    for one, other in combinations(map(drawn, range(MOST_SEATS)), 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) > 150
    for part in ("mark", "colour"):
        assert len({side[part] for side in side_marks(game, MOST_SEATS)}) == MOST_SEATS
