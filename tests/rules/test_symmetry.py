import pytest

from rules import GAMES, new_game
from tests.rules.outside import example
from tests.support.games import after, random_game


def form(game, position):
    state = new_game(game, position=position)
    return GAMES[game].canonical(state.view(state.to_move))


MORRIS = "bw./..b/.../w...../.../.../... b 8/8"
MARTIAN = "q.../..p./..../..../..../.d../..../...q 0"
DOTS = ".x.../.o./...#. x"


@pytest.mark.parametrize(
    ("game", "position", "twin"),
    [
        ("tictactoe", "xo./.../... x", "..x/..o/... x"),
        ("tictactoe", "xo./.../... x", "ox./.../... o"),
        ("mancala", "4,4,0,5,5,5,1/4,4,4,4,4,4,0 0", "4,4,4,4,4,4,0/4,4,0,5,5,5,1 1"),
        ("mancala", "4,4,0,5,5,5,1/4,4,4,4,4,4,0 0", "4,4,0,5,5,5,6/4,4,4,4,4,4,7 0"),
        ("morris", MORRIS, ".wb/b../.../.....w/.../.../... b 8/8"),
        ("morris", MORRIS, ".wb/.../.../.....w/.../..b/... b 8/8"),
        ("morris", MORRIS, ".../..b/bw./..w.../.../.../... b 8/8"),
        ("morris", MORRIS, "wb./..w/.../b...../.../.../... w 6/6 40 variant=nine"),
        ("martianchess", MARTIAN, "...q/.p../..../..../..../..d./..../q... 0"),
        ("martianchess", MARTIAN, "q.../..../..d./..../..../..../.p../...q 1 d/p - 5"),
        ("dots", DOTS, "...o./.x./.x... o"),
        ("dots", DOTS, ".../x./.x./.x/... x"),
        ("dots", DOTS, "xx.x.../x.o./xx...#./xxxx/xxxxxxx x"),
        ("battleship", "A1R2/A1R2 A1,C2/J1,J2 0", "A9R2/E5R2 J1,J2/C9,A10 1"),
    ],
)
def test_a_mirror_image_has_the_same_form_whatever_its_counters(game, position, twin):
    assert form(game, position) == form(game, twin)


@pytest.mark.parametrize("game", GAMES)
def test_the_positions_of_one_game_have_different_forms(game):
    states = [state for state, move in random_game(game, 3) if move][:20]
    forms = {GAMES[game].canonical(state.view(state.to_move)) for state in states[2:]}
    assert len(forms) == len(states) - 2


def test_the_side_to_move_is_part_of_the_form():
    assert form("morris", MORRIS) != form("morris", MORRIS.replace(" b ", " w "))


def test_a_hunts_form_is_the_same_on_either_turn_and_tells_nothing_of_unhit_ships():
    canonical = GAMES["battleship"].canonical
    waiting = after("battleship", "C3", position="A1R2/A1R2")
    moving = after("battleship", "C3 J9", position="A1R2/H5C2")
    assert canonical(waiting.view(0)) == canonical(moving.view(0)) is not None
    assert canonical(waiting.view(1)) is None


def test_a_plug_in_is_compared_by_its_position():
    game = example().GAME
    start = game.new({})
    first, second = map(start.play, start.legal_moves()[:2])
    assert game.canonical(first) == game.canonical(game.new({}, first.position()))
    assert game.canonical(first) != game.canonical(second)
