"""What holds for the controls of every game, in every position of some random games."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import Pad, Scene
from bot.games.registry import board_of
from bot.ui.screen import Menu, controls_in
from bot.ui.tap import Tap
from tests.support.games import random_game

TABLES = [
    ("tictactoe", {}),
    ("battleship", {"ships": "5,4"}),
    ("mancala", {}),
    ("martianchess", {}),
    ("morris", {}),
    ("morris", {"variant": "nine"}),
    ("dots", {}),
    ("dots", {"width": 7, "height": 3}),
    ("dots", {"width": 2, "height": 2}),
]
STEPWISE = [table for table in TABLES if table[0] not in ("tictactoe", "mancala")]


def positions(game, options, every=1):
    """Each with a scene at the place where the mover's last control left them."""
    board, paths = board_of(game), ["", ""]
    for number, (state, move) in enumerate(random_game(game, 4, **options)):
        if move is None or number > 120:
            return
        scene = Scene(state.to_move, paths[state.to_move])
        if number % every == 0:
            yield state, move, scene
        *_, tap = taps_for(board, state, scene, move)
        paths[state.to_move] = tap.detail.partition(" ")[2]


def rows_at(board, state, scene):
    asked = board.choices(Pad(), state.view(None), scene)
    return [*asked.rows, [asked.spare] if asked.spare else []]


def taps_for(board, state, scene, move):
    for label in board.way_to(state.view(None), scene, move):
        controls = controls_in(rows_at(board, state, scene))
        taps = [
            Tap.read(control.custom_id)
            for control in controls
            if control.label == label.split(" › ")[-1]
        ]
        tap = next((tap for tap in taps if tap.detail.split()[:1] == [move]), taps[0])
        scene = replace(scene, path=tap.detail)
        yield tap


def places(rows):
    return {
        (down, across): button
        for down, row in enumerate(rows)
        if not isinstance(row, Menu)
        for across, button in enumerate(row)
        if not button.disabled
    }


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_every_legal_move_can_be_reached(game, options):
    board = board_of(game)
    for state, _, scene in positions(game, options, every=9):
        for move in state.legal_moves():
            taps = list(taps_for(board, state, scene, move))
            assert 1 <= len(taps) <= 3
            assert (taps[-1].action, taps[-1].detail.split()[0]) == ("move", move)


@pytest.mark.parametrize(("game", "options"), STEPWISE)
def test_the_second_half_of_a_double_tap_plays_no_move(game, options):
    """It lands in the same place, on the board that the first half has brought."""
    board, rng, tried = board_of(game), Random(1), 0
    for state, _, scene in positions(game, options, every=3):
        scenes = [scene]
        for scene in scenes:
            for place, button in places(rows_at(board, state, scene)).items():
                first, after = Tap.read(button.custom_id), state
                path = first.detail
                if first.action == "run":
                    continue
                if first.action == "move":
                    move, _, path = first.detail.partition(" ")
                    after = state.play(move)
                    while not after.outcome and after.to_move != scene.seat:
                        after = after.play(rng.choice(after.legal_moves()))
                elif len(scenes) < 4:
                    scenes.append(replace(scene, path=path))
                if after.outcome:
                    continue
                second = places(rows_at(board, after, replace(scene, path=path))).get(place)
                assert not second or Tap.read(second.custom_id).action != "move", (button, second)
                tried += 1
    assert tried


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_the_controls_keep_their_number_of_rows(game, options):
    board = board_of(game)
    heights = {len(rows_at(board, state, scene)) for state, _, scene in positions(game, options)}
    assert len(heights) == 1


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_text_board_has_only_characters_of_one_width_up_to_its_last_column(game, options):
    board = board_of(game)
    for state, _, scene in positions(game, options, every=7):
        for block in board.draw(state.view(None), scene).split("```")[1::2]:
            for line in block.splitlines():
                assert all(c.isascii() or "\u2500" <= c <= "\u257f" for c in line[:-1]), line
