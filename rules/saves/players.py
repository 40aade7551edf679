"""The Players header: two names with a comma between them."""

from urllib.parse import quote

from rules.ai.levels import Level
from rules.game import SEATS, Seat

_PERSON = " (person)"


def level_of(player: str) -> Level | None:
    """The AI that a name in the Players header stands for, if it is one."""
    return next((level for level in Level if level.player_name.lower() == player.lower()), None)


def players_header(
    first: str, second: str, *, people: tuple[bool, bool] = (False, False)
) -> tuple[str, str]:
    """`people` tells which are known to be people, so that none is taken for the AI."""
    names = first, second
    written = [_plain(name) for name in names]
    mistaken = first != second and any(seat_named(written, names[seat]) != seat for seat in SEATS)
    if mistaken or not all(written):
        written = [name if level_of(name) else _escaped(name) for name in names]
    marked = (
        name + _PERSON if is_person and level_of(name) else name
        for name, is_person in zip(written, people, strict=True)
    )
    return "Players", ", ".join(marked)


def names_in(header: str) -> list[str]:
    """Both names, of which one may be empty, or none if there are not two."""
    names = [name.strip() for name in header.split(",", 2)]
    return names if len(names) == 2 else []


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
