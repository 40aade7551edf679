"""Perfect play in a network with no box on offer. A value is the mover's lead in its boxes.

The mover must open a chain or a loop. The other side takes it all and is next to open one, or
spares its last boxes so that the mover has to again.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.budget import Budget
from rules.dots.network import (
    SPARED_OF_A_CHAIN,
    SPARED_OF_A_LOOP,
    Network,
    cut,
    cut_loop,
    ends_of,
    links_in,
)

_INFINITY: Final = 10_000
_OPENING_COST: Final = 16
"""In nodes. Going over an opening that has been worked out costs one."""


class _Node:
    """A network, and what is known of it so far."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.low: i64 = -_INFINITY if network[0] or network[1] else 0
        self.high: i64 = _at_most(network) if network[0] or network[1] else 0
        self.gifts: list[_Gift] = []
        """The openings that have been tried, the one that last did well first."""


class _Gift:
    def __init__(self, boxes: i64, spared: i64, rest: _Node) -> None:
        self.boxes = boxes
        self.spared = spared
        self.rest = rest


def _at_most(network: Network) -> i64:
    """If every chain can be declined, the other side may decline all but the last loop."""
    chains, loops = network
    if chains and links_in(chains[0]) <= SPARED_OF_A_CHAIN:
        return _INFINITY
    boxes: i64 = sum(loops)
    joints: set[int] = set()
    returning: i64 = 0
    for chain in chains:
        one, other = ends_of(chain)
        joints.add(one)
        joints.add(other)
        returning += int(one == other)
        boxes += links_in(chain)
    # Each opening cuts by one the lead of the chains over the joints, and the rest end up as loops.
    # A loop uses up two joints, or one if it is a chain that returns to where it began.
    opened = len(chains) - len(joints)
    most_loops = len(loops) + (len(joints) + returning) // 2
    spared = SPARED_OF_A_CHAIN * opened + SPARED_OF_A_LOOP * (most_loops - 1)
    return 2 * spared - boxes - len(joints)


class Solver:
    """Once the budget is spent, its answers are void."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._nodes: dict[Network, _Node] = {}

    def values(self, network: Network) -> dict[Network, int]:
        """Of the network, and of each that is left after one opening."""
        chains, loops = network
        rests = [cut(network, chain, 0, []).rest for chain in chains]
        rests += [cut_loop(network, loop, []).rest for loop in sorted(set(loops))]
        value = self._value(self._node(network), 0)
        return {rest: self._value(self._node(rest), value) for rest in [network, *rests]}

    def _node(self, network: Network) -> _Node:
        node = self._nodes.get(network)
        if node is None:
            node = self._nodes[network] = _Node(network)
        return node

    def _value(self, node: _Node, guess: i64) -> i64:
        while node.low < node.high and not self._budget.spent:
            guess = self._bound(node, min(max(guess, node.low + 1), node.high))
        return node.low

    def _bound(self, node: _Node, goal: i64) -> i64:
        """A bound on the value: from below if it reaches the goal, and else from above."""
        if node.low >= goal:
            return node.low
        if node.high < goal or self._budget.spent:
            return node.high
        chains, loops = node.network
        best: i64 = -_INFINITY
        # A longer loop is never better to give away than a shorter one.
        for number in range(len(chains) + min(len(loops), 1)):
            if number == len(node.gifts):
                node.gifts.append(self._gift(node.network, number))
            value = self._after(node.gifts[number], goal)
            if value >= goal:
                node.gifts.insert(0, node.gifts.pop(number))
                node.low = value
                return value
            best = max(best, value)
        node.high = best
        return best

    def _gift(self, network: Network, number: i64) -> _Gift:
        """A chain is cut in the middle, since two boxes that are parted cannot be declined."""
        self._budget.spend(_OPENING_COST)
        chains, loops = network
        if number < len(chains):
            taking = cut(network, chains[number], links_in(chains[number]) // 2, [])
        else:
            taking = cut_loop(network, loops[0], [])
        return _Gift(taking.boxes, taking.spared, self._node(taking.rest))

    def _after(self, gift: _Gift, goal: i64) -> i64:
        """The same bound, for the side that makes this gift."""
        self._budget.spend(1)
        declined: i64 = _INFINITY
        if gift.spared != 0:
            if gift.spared - gift.boxes < goal:
                return gift.spared - gift.boxes  # The taker is sure of that, whatever is left.
            net = 2 * gift.spared - gift.boxes
            declined = net + self._bound(gift.rest, goal - net)
            if declined < goal:
                return declined
        return min(declined, -gift.boxes - self._bound(gift.rest, 1 - goal - gift.boxes))
