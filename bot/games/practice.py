"""A game's own board and controls outside any match, as a lesson or a puzzle shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.board import Input, Scene
from bot.games.pad import BoardAction, Pad
from bot.games.registry import board_of
from bot.ui.screen import Button, Screen, switched_off
from bot.ui.tap import Tap
from bot.ui.words import lines
from rules import State
from rules.registry import game_of

_ACTIONS = BoardAction.MOVE, BoardAction.RUN, BoardAction.PICK


class Choice(NamedTuple):
    moves: list[str]
    """None if the tap only picked a piece or a part of the board."""
    path: str


class Practice(NamedTuple):
    prefix: str
    """The feature's own. It is stored in buttons, so it never changes."""

    @property
    def actions(self) -> list[str]:
        """What the feature must claim from the router."""
        return [self.prefix + action for action in _ACTIONS]

    def pad(self, subject: int, revision: int) -> Pad:
        return Pad(subject, revision, self.prefix)

    def read(self, tap: Tap, state: State) -> Choice:
        action = tap.action.removeprefix(self.prefix)
        if action == BoardAction.PICK:
            return Choice([], tap.detail)
        if action == BoardAction.RUN:
            board = board_of(game_of(state).name)
            return Choice(board.run(state.view(state.to_move), tap.detail), "")
        move, _space, path = tap.detail.partition(" ")
        return Choice([move], path)


def practice_screen(
    text: str, state: State, scene: Scene, pad: Pad, buttons: Sequence[Button], is_open: bool = True
) -> Screen:
    """The text, the board as `scene.seat` may see it, its controls, and up to four more buttons.

    Unless it `is_open`, the controls are switched off, and so keep their places.
    """
    board, view = board_of(game_of(state).name), state.view(scene.seat)
    has_controls = scene.seat is not None and state.outcome is None
    asked = board.choices(pad, view, scene) if has_controls else Input("", [])
    rows = asked.rows if is_open else switched_off(asked.rows)
    spare = (
        [asked.spare._replace(disabled=asked.spare.disabled or not is_open)] if asked.spare else []
    )
    last = [*spare, *buttons]
    return Screen(
        lines(text, board.draw(view, scene)), rows + [last] * bool(last), roomy=board.is_roomy
    )
