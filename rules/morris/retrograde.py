"""Solves Morris with three pieces against three or four, by working back from the end of the game.

A position is won if some move leads to a lost one, and lost if every move leads to a won one. Only
the lost ones are kept, since they are few and the won ones lie a move away. A length counts both
sides' moves, and takes no notice of the draw at the move limit.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from rules.morris.board import ALL, MILLS, POINTS, Points, in_mills
from rules.morris.sides import Side, Ways, closes, members, side, three, union


def loses_in(mover: Points, other: Points, variant: str) -> int | None:
    """How long the side to move can hold out, or None if it need not lose."""
    return _losses(side(mover, variant), side(other, variant)).shortest(mover, [other])


def wins_in(mover: Points, other: Points, variant: str) -> int | None:
    """How soon the side to move can win, or None if it cannot force that."""
    return _wins_in(mover, other, side(mover, variant), side(other, variant))


def _wins_in(mover: Points, other: Points, own: Side, theirs: Side) -> int | None:
    quiet, lengths = [], []
    for after, end in own.moves(mover, other):
        if not closes(after, end):
            quiet.append(after)
        elif theirs is three():
            return 1
        else:
            rest = _losses(three(), own)
            lengths += [rest.shortest(left, [after]) for left in _after_a_removal(other)]
    lengths.append(_losses(theirs, own).shortest(other, quiet))
    return min((length + 1 for length in lengths if length is not None), default=None)


def _after_a_removal(pieces: Points) -> list[Points]:
    return [pieces ^ 1 << point for point in members(pieces & ~in_mills(pieces) or pieces)]


@cache
def _losses(loser: Side, winner: Side) -> "_Losses":
    losses = _Losses(loser, winner)
    _Retreat(losses).run()
    return losses


class _Losses:
    """The positions in which `loser` is to move, and loses to `winner`."""

    def __init__(self, loser: Side, winner: Side) -> None:
        self.loser, self.winner = loser, winner
        shared = [symmetry for symmetry in loser.images if symmetry in winner.images]
        self.images = [(loser.images[each], winner.images[each]) for each in shared]
        """For each symmetry, what the loser's numbers turn into, and what the winner's do."""
        leasts = set(map(min, *(own for own, _ in self.images)))
        self.lengths: dict[int, dict[int, int]] = {least: {} for least in sorted(leasts)}
        """By the loser's number, if it is the least of its images, and then by the winner's."""

    def shortest(self, loser: Points, winners: list[Points]) -> int | None:
        """The quickest loss to any of these."""
        number = self.loser.number[loser]
        own, theirs = min(self.images, key=lambda images: images[0][number])
        lengths = self.lengths[own[number]]
        others = [theirs[self.winner.number[winner]] for winner in winners]
        return min([lengths[other] for other in others if other in lengths], default=None)

    def against(self, winner: Points) -> dict[Points, int]:
        """Every way to lose to these pieces, with its length."""
        number = self.winner.number[winner]
        return {
            self.loser.pieces[own[least]]: lengths[other]
            for own, theirs in self.images
            for other in [theirs.index(number)]
            for least, lengths in self.lengths.items()
            if other in lengths
        }


class _Retreat:
    """Fills in the losses, the shortest first."""

    def __init__(self, losses: _Losses) -> None:
        self._losses = losses
        loser, winner = self._loser, self._winner = losses.loser, losses.winner
        self._won: list[Ways] = [0] * len(loser.pieces)
        """For each of the loser's ways, those of the winner that are known to win if they move."""
        self._open: dict[int, Ways] = {}
        """The winner's ways against which some move that takes nothing may still be safe."""
        self._quiet: dict[int, list[tuple[int, Ways]]] = {}
        """Each move that closes no mill: where it leads, and the winner's ways that block it."""
        self._mills: dict[int, list[Points]] = {}
        """The mills that the loser can close."""
        for number in losses.lengths:
            pieces = loser.pieces[number]
            moves = loser.moves(pieces)
            self._open[number] = winner.every & ~winner.on_any(members(pieces))
            self._quiet[number] = [
                (loser.number[after], winner.on[end])
                for after, end in moves
                if not closes(after, end)
            ]
            self._mills[number] = [after for after, end in moves if closes(after, end)]
        self._due: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        """Losses that are found but not yet followed back, by their length."""
        self._wins_with_three = cache(partial(_wins_in, own=three(), theirs=three()))

    def run(self) -> None:
        winner = self._winner

        @cache
        def before(number: int) -> Ways:
            # A move into a mill would have taken a piece.
            pieces = winner.pieces[number]
            return winner.before(pieces, pieces & ~in_mills(pieces))

        removals: dict[int, list[tuple[int, Ways]]] = defaultdict(list)
        for length, number, ways in self._wins_by_a_removal():
            removals[length].append((number, ways))
        length, has_news = 0, True
        while has_news or removals or self._due:
            self._find_trapped(length)
            has_news = length in self._due or length + 1 in removals
            for number, winners in self._due.pop(length, {}).items():
                self._losses.lengths[number] |= dict.fromkeys(winners, length)
                images = {own[number]: theirs for own, theirs in self._losses.images}
                for image, theirs in images.items():
                    self._won[image] |= union(map(before, map(theirs.__getitem__, winners)))
            for number, ways in removals.pop(length + 1, []):
                self._won[number] |= ways
            length += 2

    def _wins_by_a_removal(self) -> Iterator[tuple[int, int, Ways]]:
        """Each as its length, the loser's number, and the winner's ways before the move."""
        loser, winner = self._loser, self._winner
        if loser is three():
            closing = [winner.closing_at(point) for point in POINTS]
            for number, pieces in enumerate(loser.pieces):
                yield 1, number, union(closing[p] for p in POINTS if not pieces >> p & 1)
            return
        for mill in MILLS:
            ways = winner.before(mill, mill)
            for left, length in _losses(winner, winner).against(mill).items():
                for point in members(ALL ^ left ^ mill):
                    # Of four pieces one stands outside any mill, so those in one are safe.
                    if not closes(pieces := left | 1 << point, point):
                        yield length + 1, loser.number[pieces], ways

    def _find_trapped(self, length: int) -> None:
        """Note the positions in which every move that takes nothing is now known to lose."""
        won = self._won
        for number, trapped in self._open.items():
            for after, blocked in self._quiet[number]:
                trapped &= won[after] | blocked
                if not trapped:
                    break
            else:
                self._open[number] ^= trapped
                for other in members(trapped):
                    if (longest := self._holds_out(number, other, length)) is not None:
                        self._due[longest][number].append(other)

    def _holds_out(self, number: int, other: int, length: int) -> int | None:
        """Closing a mill may make the loss longer than `length`, or avoid it."""
        theirs = self._winner.pieces[other]
        for mill in self._mills[number]:
            if mill & theirs:
                continue
            if self._winner is three():
                return None
            for left in _after_a_removal(theirs):
                if (rest := self._wins_with_three(left, mill)) is None:
                    return None
                length = max(length, rest + 1)
        return length
