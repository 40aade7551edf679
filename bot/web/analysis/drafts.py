"""A position that is being set up: a position line, and the changes made to it since."""

from collections.abc import Sequence
from typing import Any

from bot.games.editing import Editor
from bot.web.live.asking import BadRequest
from rules import Game, State


def drafted(game: Game, editor: Editor[Any], state: State, edits: Sequence[object]) -> State:
    """It may be impossible."""
    seats, tools = range(game.seats(state)), range(len(editor.tools(state)))
    spots, count = editor.spots(state), editor.count(state)
    for number, edit in enumerate(edits):
        match edit:
            case ["touch", str(spot), int(tool)] if spot in spots and tool in tools:
                state = editor.touched(state, spot, tool)
            case ["mover", int(seat)] if editor.chooses_mover and seat in seats:
                state = editor.with_mover(state, int(seat))
            case ["count", int(seat), int(n)] if count and seat in seats and 0 <= n <= count.most:
                state = editor.with_count(state, seat, int(n))
            case ["clear"] if not number:  # The page drops what came before.
                state = editor.cleared(state)
            case ["start"] if not number:
                state = game.new(editor.cleared(state).options)
            case _:
                raise BadRequest
    return state
