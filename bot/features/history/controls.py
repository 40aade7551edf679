"""What the buttons of /history carry. Ids are in hexadecimal, so that all fits a `custom_id`."""

import re
from enum import StrEnum

from bot.features.history.model import Cursor, Filter, Way
from bot.ui.refusal import UnknownButton
from bot.ui.tap import Controls, Tap

_PEOPLE = "([0-9a-f]{1,16}) ([0-9a-f]{1,16})"
_PAGE = re.compile(f"([{''.join(Way)}]) {_PEOPLE} (.*)")
_GAME = re.compile(f"([0-9]{{1,18}}) {_PEOPLE} ([01])")


class Action(StrEnum):
    OPEN = "history"
    PAGE = "past"
    GAME = "past-game"
    EXPORT = "export"


def page_id(wanted: Filter, cursor: Cursor) -> str:
    detail = f"{cursor.way} {wanted.user_id:x} {wanted.opponent_id:x} {wanted.game}"
    return Controls(cursor.match_id, cursor.number).id(Action.PAGE, detail)


def read_page(tap: Tap) -> tuple[Filter, Cursor]:
    way, user, opponent, game = _parts(_PAGE, tap)
    wanted = Filter(int(user, 16), int(opponent, 16), game)
    return wanted, Cursor(Way(way), tap.subject, tap.revision)


def game_id(match_id: int, wanted: Filter, back: Cursor) -> str:
    """If the list is of one game, that is the match's own, so its name need not be carried."""
    detail = f"{back.match_id} {wanted.user_id:x} {wanted.opponent_id:x} {bool(wanted.game):d}"
    return Controls(match_id, back.number).id(Action.GAME, detail)


def read_way_back(tap: Tap, game: str) -> tuple[Filter, Cursor]:
    first, user, opponent, is_of_one_game = _parts(_GAME, tap)
    wanted = Filter(int(user, 16), int(opponent, 16), game if is_of_one_game == "1" else "")
    return wanted, Cursor(Way.FROM, int(first), tap.revision)


def _parts(form: re.Pattern[str], tap: Tap) -> tuple[str, ...]:
    if (found := form.fullmatch(tap.detail)) is None:
        raise UnknownButton
    return found.groups()
