"""Checks a puzzle against all that is claimed for it."""

from rules.puzzles.games import GENRES
from rules.puzzles.model import Puzzle
from rules.puzzles.prover import NO_LIMIT
from rules.puzzles.solving import Analysis


def fault_in(puzzle: Puzzle) -> str | None:
    """What is wrong with it, for whoever keeps the stock. None means that it is proved."""
    genre, state, seat = GENRES[puzzle.game], puzzle.state, puzzle.state.to_move
    oracle = genre.oracle(state)
    plies = puzzle.depth - 1 if genre.is_race else NO_LIMIT
    winning = [move for move in state.legal_moves() if oracle.wins(state.play(move), seat, plies)]
    if winning != [puzzle.answer]:
        return f"the winning moves are {winning}, but the answer is {puzzle.answer}"
    if oracle.distance(state, seat, puzzle.depth) != puzzle.depth:
        return f"the quickest forced win does not take {puzzle.depth} plies"
    line = Analysis(puzzle, oracle).main_line()
    outcome = line[-1].state.outcome
    if len(line) != puzzle.depth or not outcome or outcome.winner != seat:
        return "by the rules, the main line does not end in the win that the search found"
    return None
