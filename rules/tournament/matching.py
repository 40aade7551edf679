"""The cheapest way to put entrants in pairs, and who of a pair moves first."""

from collections.abc import Mapping, Sequence

from rules.tournament.format import Meeting
from rules.tournament.scoring import Pairing


def cheapest_pairs(costs: Mapping[Pairing, int]) -> list[Pairing]:
    """As many pairs as can be made from those that have a cost, each with its lower first."""
    import rustworkx  # It brings NumPy, which a bot that pairs in a worker need never load.

    entrants = sorted({entrant for pair in costs for entrant in pair})
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = dict(zip(entrants, graph.add_nodes_from(entrants), strict=True))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(node[a], node[b], ceiling - cost) for (a, b), cost in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((entrants[min(pair)], entrants[max(pair)]) for pair in matched)


def claim_to_start(entrant: int, history: Sequence[Meeting]) -> int:
    """Above 0 if they are owed the first move, and below if they owe it.

    From 4 it is pressing: they are two ahead, or have had one side twice running. Only games
    that were played count.
    """
    sides = [-1 if game.first == entrant else 1 for game in history if game.was_played]
    if not sides:
        return 0
    balance, twice = sum(sides), sides[-2:] == [sides[-1]] * 2
    if abs(balance) >= 2:
        return 4 * balance
    return 4 * sides[-1] if twice else 2 * balance or sides[-1]
