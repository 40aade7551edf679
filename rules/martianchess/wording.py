"""Sentences that name a piece. Each is whole, since other languages inflect around the name."""

from rules.game import Remarks
from rules.martianchess.board import DRONE, PAWN, QUEEN
from rules.phrases import phrase

GAITS = {
    PAWN: phrase("a pawn moves 1 square diagonally"),
    DRONE: phrase("a drone moves 1 or 2 squares straight"),
    QUEEN: phrase("a queen moves along a rank, a file or a diagonal"),
}
IN_THE_WAY = phrase("a piece is in the way, and none jumps")
STRAIGHT_BACK = phrase("a piece that has just crossed the canal may not go straight back")
HAS_ONE_ALREADY = {
    DRONE: phrase("you can make a drone only when your zone has none"),
    QUEEN: phrase("you can make a queen only when your zone has none"),
}

_CAPTURES = {
    PAWN: phrase("captures a pawn"),
    DRONE: phrase("captures a drone"),
    QUEEN: phrase("captures a queen"),
}
_MAKES = {DRONE: phrase("makes a drone"), QUEEN: phrase("makes a queen")}
REMARKS = Remarks(captures=_CAPTURES.__getitem__, makes=_MAKES.__getitem__)


def wrong_piece(square: str, actual: str, named: str) -> str:
    return {
        (PAWN, DRONE): phrase("the piece on {square} is a pawn, not a drone", square=square),
        (PAWN, QUEEN): phrase("the piece on {square} is a pawn, not a queen", square=square),
        (DRONE, PAWN): phrase("the piece on {square} is a drone, not a pawn", square=square),
        (DRONE, QUEEN): phrase("the piece on {square} is a drone, not a queen", square=square),
        (QUEEN, PAWN): phrase("the piece on {square} is a queen, not a pawn", square=square),
        (QUEEN, DRONE): phrase("the piece on {square} is a queen, not a drone", square=square),
    }[actual, named]


def wrong_suffix(actual: str, written: str) -> str:
    return {
        "": phrase("that move captures and makes nothing, so it is not {suffix}", suffix=written),
        "-p": phrase("that move captures a pawn, so it is not {suffix}", suffix=written),
        "-d": phrase("that move captures a drone, so it is not {suffix}", suffix=written),
        "-q": phrase("that move captures a queen, so it is not {suffix}", suffix=written),
        "+d": phrase("that move makes a drone, so it is not {suffix}", suffix=written),
        "+q": phrase("that move makes a queen, so it is not {suffix}", suffix=written),
    }[actual]


def own_piece(square: str, piece: str) -> str:
    return {
        PAWN: phrase("your own pawn stands on {square}", square=square),
        DRONE: phrase("your own drone stands on {square}", square=square),
        QUEEN: phrase("your own queen stands on {square}", square=square),
    }[piece]
