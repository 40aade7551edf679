"""A search that knows only `State`, and shares nothing with the puzzles' own prover."""

import math
from functools import cache


def forced_wins(seat):
    @cache
    def wins(state, plies=math.inf):
        if state.outcome:
            return state.outcome.winner == seat
        if plies == 0:
            return False
        results = (wins(plain(state.play(move)), plies - 1) for move in state.legal_moves())
        return any(results) if state.to_move == seat else all(results)

    return wins


def plain(state):
    """Who drew a line or took which box makes no difference, but would defeat the cache."""
    if not hasattr(state, "lines"):
        return state
    taken = iter(sorted(state.boxes.replace(".", "")))
    boxes = "".join(box if box == "." else next(taken) for box in state.boxes)
    lines = state.lines.replace("x", "#").replace("o", "#")
    return type(state)(state.width, state.height, lines, boxes, state.to_move)


def check(puzzle):
    state, wins = puzzle.state, forced_wins(puzzle.state.to_move)
    plies = math.inf if puzzle.game in ("mancala", "dots") else puzzle.depth - 1
    winning = [move for move in state.legal_moves() if wins(state.play(move), plies)]
    assert winning == [puzzle.answer]
    assert wins(state, puzzle.depth)
    assert not wins(state, puzzle.depth - 1)
