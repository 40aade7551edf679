"""Every line's exact result in a game for two, once only chains and loops remain.

Chains meet at joints, so opening one lengthens others, and the work grows about fourfold with
every three chains. Loops that stand alone cost next to nothing.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from rules.ai.budget import Budget
from rules.ai.endgame import Endgame, Solved
from rules.dots.grid import FREE
from rules.dots.network import SPARED_OF_A_LOOP, Network, Taking, chain_of, cut, cut_loop, links_in
from rules.dots.solver import Solver
from rules.dots.state import DotsState
from rules.dots.strands import Strand, open_sides, strands_of

MOST_CHAINS = 26
_NODES = 400_000


def endgame(state: DotsState) -> Endgame | None:
    """None if a line would be safe once the boxes on offer are taken, or the work is too much."""
    # A quick way out: there are at least two chains for each line that outnumbers the boxes.
    if 2 * (state.lines.count(FREE) - state.boxes.count(FREE)) > MOST_CHAINS:
        return None
    strands, sides = strands_of(state), open_sides(state)
    chains = sorted(chain_of(len(lines) - 1, *ends) for lines, ends in strands if ends)
    if len(chains) > MOST_CHAINS:
        return None
    network = tuple(chains), tuple(sorted(len(lines) for lines, ends in strands if not ends))
    offered = [box for box, lines in enumerate(sides) if len(lines) == 1]
    values = _values(Taking(chains, network[1], list(offered)).rest)
    if values is None:
        return None
    grid, lead = state.grid, state.scores[state.to_move] - state.scores[1 - state.to_move]
    solved = {}
    for line, taking in _takings(network, strands, offered):
        closed = sum(box in offered for box in grid.boxes_beside[line])
        gain = _to_the_taker(taking, values[taking.rest])
        solved[grid.names[line]] = Solved(lead + (closed + gain if closed else -gain))
    return solved


@lru_cache(maxsize=16)  # It is the same all the while that a chain is being taken.
def _values(network: Network) -> dict[Network, int] | None:
    if any(links_in(chain) == 0 for chain in network[0]):
        return None
    budget = Budget(_NODES)
    values = Solver(budget).values(network)
    return None if budget.spent else values


def _takings(
    network: Network, strands: list[Strand], offered: list[int]
) -> Iterator[tuple[int, Taking]]:
    """What each line leaves on offer. Lines far from both ends of a chain are all alike."""
    across_chain = cache(lambda chain, links: cut(network, chain, links, offered))
    across_loop = cache(lambda loop: cut_loop(network, loop, offered))
    for lines, ends in strands:
        for links, line in enumerate(lines):
            if ends is None:
                yield line, across_loop(len(lines))
                continue
            is_inner = SPARED_OF_A_LOOP < links < len(lines) - SPARED_OF_A_LOOP
            chain = chain_of(len(lines) - 1, *ends)
            yield line, across_chain(chain, SPARED_OF_A_LOOP if is_inner else links)


def _to_the_taker(taking: Taking, rest: int) -> int:
    """The taker has all and moves on, or spares some so that the other side has to."""
    declined = taking.boxes - 2 * taking.spared - rest
    return max(taking.boxes + rest, declined) if taking.spared else taking.boxes + rest
