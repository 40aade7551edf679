"""The parts that all games' position lines share."""

from rules.game import Seat, quoted
from rules.phrases import InputError, Several, counted, phrase

LONGEST_POSITION = 4000
_BOARD = phrase("the board")


def fields(words: list[str], required: int, defaults: tuple[str, ...], example: str) -> list[str]:
    """A position's words, with defaults for the optional ones at its end."""
    if not required <= len(words) <= required + len(defaults):
        raise InputError(phrase("a position looks like {example}", example=example))
    return [*words, *defaults[len(words) - required :]]


def seat(word: str, names: tuple[str, ...] = ("0", "1")) -> Seat:
    """The side to move, by its seat number or its name."""
    for spelling in (names, tuple(map(str, range(len(names))))):
        if word in spelling:
            return spelling.index(word)
    if len(names) > 2:
        raise InputError(
            phrase(
                "the side to move must be one of {choices}, not {text}",
                choices=Several(names),
                text=quoted(word),
            )
        )
    raise InputError(
        phrase(
            "the side to move must be {first} or {second}, not {text}",
            first=names[0],
            second=names[1],
            text=quoted(word),
        )
    )


def pair(word: str, what: str) -> tuple[str, str]:
    """One value for each seat, written `first/second`."""
    parts = word.split("/")
    if len(parts) != 2:
        raise InputError(phrase("write {what} for both sides, with a / between them", what=what))
    return parts[0], parts[1]


def grid(word: str, widths: list[int], symbols: str, what: str = _BOARD) -> str:
    """The cells of rows that are written with `/` between them."""
    rows = word.split("/")
    if len(rows) != len(widths):
        raise InputError(
            counted(
                "{what} needs {count} row, not {found}",
                "{what} needs {count} rows with / between them, not {found}",
                len(widths),
                what=what,
                found=len(rows),
            )
        )
    for number, (row, width) in enumerate(zip(rows, widths, strict=True), 1):
        if len(row) != width:
            raise InputError(
                counted(
                    "row {number} of {what} needs {count} character, not {found}",
                    "row {number} of {what} needs {count} characters, not {found}",
                    width,
                    number=number,
                    what=what,
                    found=len(row),
                )
            )
        for symbol in row:
            if symbol not in symbols:
                raise InputError(
                    phrase(
                        "{what} may hold only {symbols}, not {text}",
                        what=what,
                        symbols=" ".join(symbols),
                        text=quoted(symbol),
                    )
                )
    return "".join(rows)


def rows(cells: str, widths: list[int]) -> str:
    """The reverse of `grid`."""
    parts, start = [], 0
    for width in widths:
        parts.append(cells[start : start + width])
        start += width
    return "/".join(parts)
