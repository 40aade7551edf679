"""The Players header: a name for each seat, with commas between them."""

from collections.abc import Sequence
from itertools import zip_longest
from urllib.parse import quote

from rules.ai.levels import Level
from rules.definition import PLAYERS, Game
from rules.game import MOST_SEATS, Seat
from rules.phrases import InputError, counted, phrase

_PERSON = " (person)"


def level_of(player: str) -> Level | None:
    """The AI that a name in the Players header stands for, if it is one."""
    return next((level for level in Level if level.player_name.lower() == player.lower()), None)


def players_header(names: Sequence[str], people: Sequence[bool] = ()) -> tuple[str, str]:
    """`people` tells which are known to be people, so that none is taken for the AI."""
    written = [_plain(name) for name in names]
    mistaken = any(
        names.count(name) == 1 and seat_named(written, name) != seat
        for seat, name in enumerate(names)
    )
    if mistaken or not all(written):
        written = [name if level_of(name) else _escaped(name) for name in names]
    marked = (
        name + _PERSON if is_person and level_of(name) else name
        for name, is_person in zip_longest(written, people)
    )
    return "Players", ", ".join(marked)


def names_in(header: str) -> list[str]:
    """Some may be empty. Past the most seats that a game can have, the rest count as one."""
    return [name.strip() for name in header.split(",", MOST_SEATS)] if header else []


def check_fits(game: Game, seats: int, names: list[str]) -> None:
    """In a game that is only for two, a header that does not fit is just left unused."""
    count = len(names)
    if count in (0, seats) or game.players_option is None:
        return
    cause = counted(
        "Players needs {count} name, not {found}",
        "Players needs {count} names with commas between them, not {found}",
        seats,
        found=count if count <= MOST_SEATS else f"{count}+",
    )
    if count in game.seat_counts:
        # Translators: {header} is a line to type into a saved game.
        cause = phrase(
            "{cause}; or give the game that many seats, with {header}",
            cause=cause,
            header=f"Options: {PLAYERS}={count}",
        )
    raise InputError(cause)


def seat_named(written: list[str], name: str) -> Seat | None:
    """The one seat that is written with this name. A closer spelling counts first."""
    plain = _plain(name)
    spellings = [plain + _PERSON] if level_of(plain) else []
    for fold in (str, str.lower):
        for spelling in (*spellings, _escaped(name), plain):
            seats = [seat for seat, player in enumerate(written) if fold(player) == fold(spelling)]
            if len(seats) == 1:
                return seats[0]
    return None


def _plain(name: str) -> str:
    return " ".join(name.replace(",", " ").replace("\ufeff", "").split())


def _escaped(name: str) -> str:
    """For the rare names that differ only in what `_plain` leaves out."""
    return quote(name, errors="replace")
