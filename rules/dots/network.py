"""A Dots position as chains and loops alone, so that the size of the grid no longer matters.

A box with two open sides is a link. A chain is a run of links between two ends, which are boxes
on offer, with one open side, or joints, with three or four. It is packed into one number: how many
links it has, then its two ends. A loop has no ends, so it is only its number of boxes.
"""

from typing import Final

from mypy_extensions import i64

Network = tuple[tuple[int, ...], tuple[int, ...]]
"""The chains and the loops, each in order of length."""

_END_BITS: Final = 10
_END_MASK: Final = (1 << _END_BITS) - 1
LOOSE_END: Final = _END_MASK - 1
"""This number and the next are no box of any grid. They stand for the links beside a new line."""
SPARED_OF_A_CHAIN: Final = 2
SPARED_OF_A_LOOP: Final = 4


def chain_of(links: i64, one: i64, other: i64) -> i64:
    return (links << _END_BITS | min(one, other)) << _END_BITS | max(one, other)


def links_in(chain: i64) -> i64:
    return chain >> (2 * _END_BITS)


def ends_of(chain: i64) -> tuple[i64, i64]:
    return chain >> _END_BITS & _END_MASK, chain & _END_MASK


def _far_end(chain: i64, end: i64) -> i64:
    one, other = ends_of(chain)
    return one + other - end


class Taking:
    """What comes of taking every box on offer."""

    def __init__(self, chains: list[int], loops: tuple[int, ...], ends: list[int]) -> None:
        """`ends` are those that may be on offer, or have become links. It uses up both lists."""
        self.boxes: i64 = 0
        self.spared: i64 = 0
        """The fewest boxes that the taker can leave so as to end the turn; 0 if that cannot be."""
        self._chains = chains
        self._loops = loops
        # For each end, the longest row of the boxes taken that led up to it.
        self._rows: dict[int, int] = {}
        left = []
        while ends:
            end = ends.pop()
            meeting = self._chains_at(end)
            if len(meeting) == 1:
                ends.append(self._take(end, meeting[0]))
            elif meeting:
                left.append(end)
            elif end in self._rows:
                self.boxes += 1
                del self._rows[end]
        for row in self._rows.values():
            if row >= SPARED_OF_A_CHAIN:
                self.spared = SPARED_OF_A_CHAIN
        for end in left:
            self._join_at(end)
        chains.sort()
        self.rest: Network = tuple(chains), self._loops

    def _chains_at(self, end: i64) -> list[int]:
        """One that comes back to this end is there twice."""
        meeting = []
        for chain in self._chains:
            one, other = ends_of(chain)
            if one == end:
                meeting.append(chain)
            if other == end:
                meeting.append(chain)
        return meeting

    def _take(self, end: i64, chain: i64) -> i64:
        self._chains.remove(chain)
        boxes, beyond = 1 + links_in(chain), _far_end(chain, end)
        self.boxes += boxes
        row: i64 = self._rows.pop(end, 0) + boxes
        other_row: i64 = self._rows.get(beyond, 0)
        if row + 1 + other_row >= SPARED_OF_A_LOOP:
            self.spared = SPARED_OF_A_LOOP
        self._rows[beyond] = max(row, other_row)
        return beyond

    def _join_at(self, end: i64) -> None:
        meeting = self._chains_at(end)
        if len(meeting) != 2:
            return
        first: i64 = meeting[0]
        second: i64 = meeting[1]
        self._chains.remove(first)
        if _far_end(first, end) == end:
            self._loops = tuple(sorted([*self._loops, links_in(first) + 1]))
            return
        self._chains.remove(second)
        links = links_in(first) + 1 + links_in(second)
        self._chains.append(chain_of(links, _far_end(first, end), _far_end(second, end)))


def cut(network: Network, chain: i64, links: i64, ends: list[int]) -> Taking:
    """After a line across a chain, so many links from its first end.

    `ends` are those that were on offer before. A box that the line itself closes is not counted.
    """
    chains = list(network[0])
    chains.remove(chain)
    one, other = ends_of(chain)
    ends = [*ends, one, other]
    if links > 0:
        chains.append(chain_of(links - 1, one, LOOSE_END))
        ends.append(LOOSE_END)
    if links < links_in(chain):
        chains.append(chain_of(links_in(chain) - links - 1, other, LOOSE_END + 1))
        ends.append(LOOSE_END + 1)
    return Taking(chains, network[1], ends)


def cut_loop(network: Network, loop: i64, ends: list[int]) -> Taking:
    loops = list(network[1])
    loops.remove(loop)
    opened = chain_of(loop - 2, LOOSE_END, LOOSE_END + 1)
    return Taking([*network[0], opened], tuple(loops), [*ends, LOOSE_END])
