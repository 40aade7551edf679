"""Exhaustive searches. They cut nothing short on a guess, and key their tables by whole positions.

A wheel has this file compiled, together with the engines.
"""

from typing import Final

from mypy_extensions import i64

from rules.ai.search import ONGOING, WIN, Engine

NO_LIMIT: Final = 1000
"""Plies enough for any game that cannot go round in circles."""

_MOVES_PER_PLY: Final = 256


class OutOfNodes(Exception):
    """The proof is larger than was allowed."""


class Prover:
    """Finds out whether one side, the attacker, can force a win."""

    def __init__(self, engine: Engine, most_nodes: i64) -> None:
        self.engine = engine
        self.nodes: i64 = 0
        self._most_nodes = most_nodes
        self._moves: list[list[i64]] = []
        self._killers: list[i64] = []
        self._enough: dict[tuple[int, int, int], int] = {}
        self._too_few: dict[tuple[int, int, int], int] = {}

    def wins(self, position: Engine, attacker_moves: bool, plies: i64) -> bool:
        """Whether the game ends within so many plies with the attacker's win, whatever is tried."""
        self.engine.a = position.a
        self.engine.b = position.b
        self.engine.c = position.c
        return self._wins(attacker_moves, plies, 0)

    def has_ended(self) -> bool:
        """Whether a game that the engine calls decided is also over."""
        return True

    def _wins(self, attacking: bool, plies: i64, ply: i64) -> bool:
        engine = self.engine
        self.nodes += 1
        result = engine.result()
        if result != ONGOING:
            if result != (WIN if attacking else -WIN):
                return False
            if plies == NO_LIMIT or self.has_ended():
                return True
        if plies <= 1:
            return plies == 1 and self._try_moves(attacking, 0, ply)
        if self.nodes > self._most_nodes:
            raise OutOfNodes
        key = (int(engine.a), int(engine.b), int(2 * engine.c + (1 if attacking else 0)))
        if self._enough.get(key, NO_LIMIT + 1) <= plies:
            return True
        if self._too_few.get(key, 0) >= plies:
            return False
        won = self._try_moves(attacking, plies if plies == NO_LIMIT else plies - 1, ply)
        (self._enough if won else self._too_few)[key] = plies
        return won

    def _try_moves(self, attacking: bool, plies_after: i64, ply: i64) -> bool:
        """The attacker needs one move that wins, and the defender one that does not lose."""
        if ply == len(self._moves):
            fresh: list[i64] = [0] * _MOVES_PER_PLY
            self._moves.append(fresh)
            self._killers.append(0)
        engine, moves, killer = self.engine, self._moves[ply], self._killers[ply]
        a, b, c = engine.a, engine.b, engine.c
        end = engine.generate(moves, 0, False)
        if end > 6:
            for index in range(2, end):
                if moves[index] == killer:
                    moves[index] = moves[1]
                    moves[1] = killer
                    break
        for index in range(end):
            won = self._wins(engine.make(moves[index]) == attacking, plies_after, ply + 1)
            engine.a = a
            engine.b = b
            engine.c = c
            if won == attacking:
                self._killers[ply] = moves[index]
                return won
        return not attacking


class MancalaProver(Prover):
    def has_ended(self) -> bool:
        """The engine stops at a lead that cannot be caught. The rules go on to an empty side."""
        return self.engine.a == 0 or self.engine.b == 0


def box_margins(first_boxes: list[int], second_boxes: list[int]) -> list[i64]:
    """For every set of open lines in Dots, the mover's lead in the boxes that are still to take.

    A set has a bit for each line. The arguments give, for each line, the set of the open sides of
    the box on either side of it.
    """
    margins: list[i64] = [0] * (1 << len(first_boxes))
    sides: list[tuple[i64, i64, i64]] = [
        (1 << line, first_boxes[line], second_boxes[line]) for line in range(len(first_boxes))
    ]
    sets: i64 = len(margins)
    for open_lines in range(1, sets):
        best: i64 = -NO_LIMIT
        for bit, first, second in sides:
            if open_lines & bit:
                rest = open_lines ^ bit
                margin = margins[rest]
                if not rest & first:
                    margin += 1 if rest & second else 2
                elif not rest & second:
                    margin += 1
                else:
                    margin = -margin
                if margin > best:
                    best = margin
        margins[open_lines] = best
    return margins
