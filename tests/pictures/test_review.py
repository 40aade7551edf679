import io

import pytest
from PIL import Image, ImageChops

from bot.games import Scene
from bot.games.registry import board_of
from bot.pictures.colours import GOOD, INK, LAST, SEAT_COLOURS
from bot.pictures.picture import PICTURES
from bot.pictures.review import CHART_HEIGHT, Course, Kind, Marked, Slip, draw_review
from rules import GAMES, new_game
from rules.grading import Grade


def drawn(state, game, moves, curve=(), number=1, mistakes=()):
    def seen(state):
        return board_of(game).pictured(state.view(0), Scene(0))

    marked = [Marked(kind, move, seen(state.play(move))) for kind, move in moves.items()]
    curves = [curve, [1 - share for share in curve]] if curve else []
    png = draw_review(game, seen(state), marked, Course(curves, dict(mistakes), number, ("X", "O")))
    return Image.open(io.BytesIO(png)).convert("RGB")


def middle_of(image, colour):
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    left, top, right, bottom = distance.point(lambda level: level < 3).getbbox()
    return (left + right) / 2, (top + bottom) / 2


@pytest.mark.parametrize("game", PICTURES)
def test_each_move_is_marked_in_its_own_place_and_the_two_differ_without_colour(game):
    state = new_game(game)
    first, *_, last = state.legal_moves()
    one, swapped = (
        drawn(state, game, {Kind.MISTAKE: played, Kind.BETTER: better})
        for played, better in ((first, last), (last, first))
    )
    assert middle_of(one, GOOD) != middle_of(swapped, GOOD)
    difference = ImageChops.difference(one.convert("L"), swapped.convert("L"))
    assert sum(difference.histogram()[100:]) > 200


@pytest.mark.parametrize("cell", range(9))
def test_the_better_move_lies_on_its_cell(cell):
    image = drawn(new_game("tictactoe"), "tictactoe", {Kind.BETTER: str(cell + 1)})
    x, y = middle_of(image, GOOD)
    assert (y // (image.width / 3), x // (image.width / 3)) == divmod(cell, 3)


def test_a_shot_that_is_marked_does_not_show_what_it_would_hit():
    hit, miss = (
        drawn(new_game("battleship", fleets=(["J1R2"], [ship])), "battleship", {Kind.BETTER: "C3"})
        for ship in ("C3R2", "H3R2")
    )
    assert hit.tobytes() == miss.tobytes()


def test_the_chart_follows_the_game_and_marks_the_move_and_the_mistakes():
    def chart(curve, number=1, mistakes=()):
        image = drawn(new_game("tictactoe"), "tictactoe", {}, curve, number, mistakes)
        return image.crop((0, image.height - CHART_HEIGHT, *image.size))

    assert middle_of(chart([0.9] * 9), INK)[1] < 48 < 98 < middle_of(chart([0.1] * 9), INK)[1]
    places = [middle_of(chart([0.5] * 9, number), LAST)[0] for number in range(1, 10)]
    assert places == sorted(set(places))

    def tick(seat, grade):
        marked = chart([0.5] * 9, mistakes={6: Slip(seat, grade)})
        return ImageChops.difference(chart([0.5] * 9), marked).getbbox()

    ticks = [tick(0, grade) for grade in Grade]
    assert all(left < places[5] < right for left, _top, right, _bottom in ticks)
    heights = [bottom - top for _left, top, _right, bottom in ticks]
    assert heights == sorted(set(heights))
    assert tick(0, Grade.BLUNDER)[3] < CHART_HEIGHT / 2 < tick(1, Grade.BLUNDER)[1]


def test_many_mistakes_hide_nothing_of_the_line():
    curve = [0.1, 0.9, 0.5] * 20
    slips = {number: Slip(number % 2, Grade.BLUNDER) for number in range(2, 52, 2)}
    plain, marked = (
        drawn(new_game("tictactoe"), "tictactoe", {}, curve, mistakes=each) for each in ({}, slips)
    )
    lines = 0, plain.height - CHART_HEIGHT + 28, plain.width, plain.height - 28
    assert plain != marked
    assert ImageChops.difference(plain, marked).convert("L").crop(lines).getextrema()[1] < 16


def test_a_tables_chart_has_a_line_for_each_seat():
    curves = [[0.5, seat / 7, seat / 7] for seat in range(8)]
    sides = tuple(map(GAMES["dots"].side, range(8)))
    png = draw_review("no picture", new_game("dots"), [], Course(curves, {}, 1, sides))
    image = Image.open(io.BytesIO(png)).convert("RGB")
    lines = image.crop((image.width * 2 // 3, 0, *image.size))
    heights = [middle_of(lines, colour)[1] for colour in SEAT_COLOURS]
    assert heights == sorted(set(heights), reverse=True)
