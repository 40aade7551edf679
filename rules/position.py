"""The parts that all games' position lines share."""

from rules.game import Seat, quoted
from rules.phrases import InputError

LONGEST_POSITION = 4000


def fields(words: list[str], required: int, defaults: tuple[str, ...], example: str) -> list[str]:
    """A position's words, with defaults for the optional ones at its end."""
    if not required <= len(words) <= required + len(defaults):
        raise InputError(f"a position looks like {example}")
    return [*words, *defaults[len(words) - required :]]


def seat(word: str, names: tuple[str, str] = ("0", "1")) -> Seat:
    """The side to move, by its seat number or its name."""
    for spelling in (names, ("0", "1")):
        if word in spelling:
            return spelling.index(word)
    raise InputError(f"the side to move must be {names[0]} or {names[1]}, not {quoted(word)}")


def pair(word: str, what: str) -> tuple[str, str]:
    """One value for each seat, written `first/second`."""
    parts = word.split("/")
    if len(parts) != 2:
        raise InputError(f"write {what} for both sides, with a / between them")
    return parts[0], parts[1]


def grid(word: str, widths: list[int], symbols: str, what: str = "the board") -> str:
    """The cells of rows that are written with `/` between them."""
    rows = word.split("/")
    if len(rows) != len(widths):
        raise InputError(f"{what} needs {len(widths)} rows with / between them, not {len(rows)}")
    for number, (row, width) in enumerate(zip(rows, widths, strict=True), 1):
        if len(row) != width:
            raise InputError(f"row {number} of {what} needs {width} characters, not {len(row)}")
        for symbol in row:
            if symbol not in symbols:
                raise InputError(f"{what} may hold only {' '.join(symbols)}, not {quoted(symbol)}")
    return "".join(rows)


def rows(cells: str, widths: list[int]) -> str:
    """The reverse of `grid`."""
    parts, start = [], 0
    for width in widths:
        parts.append(cells[start : start + width])
        start += width
    return "/".join(parts)
