"""Whole runs of moves that collect boxes, for a player who need not make them one by one."""

from rules.dots.grid import FREE, Grid
from rules.dots.state import DotsState


def _ripe(grid: Grid, lines: list[str], box: int) -> int | None:
    """The line that closes this box, if one is enough."""
    free = [line for line in grid.sides[box] if lines[line] == FREE]
    return free[0] if len(free) == 1 else None


def _chains(state: DotsState) -> list[list[tuple[int, int]]]:
    """Each chain that can be taken now, as its lines in order with the boxes that each closes."""
    grid, lines, chains = state.grid, list(state.lines), []
    for start in range(len(state.boxes)):
        box, chain = start, []
        while (line := _ripe(grid, lines, box)) is not None:
            lines[line] = "x"
            box = sum(grid.boxes_beside[line]) - box
            chain.append((line, 1 + all(lines[side] != FREE for side in grid.sides[box])))
        if chain:
            chains.append(chain)
    return chains


def taking_all(state: DotsState) -> tuple[list[str], int]:
    """The moves that take every box there is to take, and how many boxes that is."""
    taken = [step for chain in _chains(state) for step in chain]
    return [state.grid.names[line] for line, _ in taken], sum(boxes for _, boxes in taken)


def leaving_two(state: DotsState) -> tuple[list[str], int]:
    """The same, but the last two boxes of a chain are handed over, which ends the turn.

    The opponent must then open the next chain. There are no moves if that cannot be done.
    """
    chains = _chains(state)
    for last in sorted(chains, key=len, reverse=True):
        if [boxes for _, boxes in last[-2:]] == [1, 1]:
            taken = [step for chain in chains if chain is not last for step in chain] + last[:-2]
            moves = [state.grid.names[line] for line, _ in (*taken, last[-1])]
            if _ends_the_turn(state, moves):
                return moves, sum(boxes for _, boxes in taken)
    return [], 0


def _ends_the_turn(state: DotsState, moves: list[str]) -> bool:
    """With its last move and no sooner. Chains that meet can spoil that."""
    mover = state.to_move
    for move in moves:
        if state.to_move != mover:
            return False
        state = state.play(move)
    return state.to_move != mover
