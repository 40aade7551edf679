"""What a Morris position is worth: the traits of each side, weighed for the stage of the game."""

from typing import Final

from mypy_extensions import i64

from rules.morris.rings import BOARD, CORNERS, MIDDLES, POINTS, back, beside, closers, count, onward

Traits = tuple[i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64]
STAGES: Final = (
    "early placing",
    "late placing",
    "a crowded board",
    "an open board",
    "the mover flies",
    "the other flies",
    "both fly",
)

_CROSSINGS: Final = 0x00AA00
_ENOUGH_PIECES: Final = 7
_ENOUGH_FREEDOM: Final = 5


def stage_of(mover: i64, other: i64) -> i64:
    if mover > BOARD:
        return 0 if mover >> POINTS > 3 else 1
    mine, theirs = count(mover), count(other)
    if mine == 3:
        return 6 if theirs == 3 else 4
    if theirs == 3:
        return 5
    return 2 if mine + theirs > 12 else 3


def traits_of(side: i64, other: i64, spokes: i64) -> Traits:
    pieces, enemies = side & BOARD, other & BOARD
    free = BOARD ^ pieces ^ enemies
    ahead, behind = onward(pieces), back(pieces)
    inward = (pieces & spokes) << 8 | pieces >> 8 & spokes
    contested = beside(enemies, spokes)
    movable = beside(free, spokes) & pieces

    # The points that complete a line, by the way in which the line runs from them.
    trailing = ahead & onward(ahead) & CORNERS
    leading = behind & back(behind) & CORNERS
    in_ring = ahead & behind & MIDDLES | trailing | leading
    across = (pieces << 8 | pieces >> 16) & (pieces >> 8 | pieces << 16) & MIDDLES
    lined = in_ring | across
    gaps, mills = lined & free, lined & pieces
    # A mill is closed by a piece from off its line.
    threats = gaps & (
        in_ring & inward | trailing & behind | leading & ahead | across & (ahead | behind)
    )
    # A piece that swings between two mills takes one with every move.
    swings: i64 = 0
    if threats != 0 and mills != 0:
        swings = threats & (
            in_ring & ((mills & spokes) << 8 | mills >> 8 & spokes)
            | trailing & back(mills)
            | leading & onward(mills)
            | across & (onward(mills) | back(mills))
        )

    left = count(pieces) + (side >> POINTS)
    freedom = count((ahead | behind | inward) & free)
    return (
        left,
        _want(left, _ENOUGH_PIECES),
        freedom,
        _want(freedom, _ENOUGH_FREEDOM),
        count(movable),
        count(pieces & CORNERS),
        count(pieces & _CROSSINGS),
        count(closers(pieces | free) & free) if side > BOARD else 0,  # Points of unspoilt lines.
        count(lined & enemies),  # Pairs that are blocked.
        1 if gaps != 0 else 0,
        1 if gaps & (gaps - 1) != 0 else 0,  # Two gaps or more.
        1 if threats != 0 else 0,
        1 if threats & ~contested != 0 or threats & (threats - 1) != 0 else 0,  # Unstoppable.
        1 if mills != 0 else 0,
        1 if mills & movable != 0 else 0,  # A mill that can be opened,
        1 if mills & movable & ~contested != 0 else 0,  # with no enemy there to step in.
        1 if swings != 0 else 0,
    )


def _want(have: i64, enough: i64) -> i64:
    """The last few matter the most."""
    return (enough - have) * (enough - have) if have < enough else 0


class Weights:
    """For one stage: the worth of having the move, and of each trait to the mover and the other."""

    def __init__(self, turn: i64, mover: Traits, other: Traits) -> None:
        self.turn = turn
        self.mover = mover
        self.other = other

    def worth(self, mover: i64, other: i64, spokes: i64) -> i64:
        mine = _weighed(traits_of(mover, other, spokes), self.mover)
        return self.turn + mine - _weighed(traits_of(other, mover, spokes), self.other)


def _weighed(t: Traits, w: Traits) -> i64:
    """Written out, because a loop would box every number."""
    return (
        t[0] * w[0] + t[1] * w[1] + t[2] * w[2] + t[3] * w[3] + t[4] * w[4]
        + t[5] * w[5] + t[6] * w[6] + t[7] * w[7] + t[8] * w[8] + t[9] * w[9]
        + t[10] * w[10] + t[11] * w[11] + t[12] * w[12] + t[13] * w[13] + t[14] * w[14]
        + t[15] * w[15] + t[16] * w[16]
    )  # fmt: skip
