"""The controls with which a group picks a game."""

from bot.match.play.line_ups import LineUp
from bot.match.screens.words import title_of
from bot.ui.screen import Rows, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, ngettext

_MOST_AS_BUTTONS, _IN_A_ROW = 8, 2


def line_up_rows(line_ups: list[LineUp], people: int, make: Controls, action: str) -> Rows:
    named = {str(line_up): _name(line_up, people) for line_up in line_ups}
    if len(named) <= _MOST_AS_BUTTONS:
        buttons = [make.button(name, action, key, Style.BLUE) for key, name in named.items()]
        return in_rows(buttons, _IN_A_ROW)
    options = [make.option(name, action, key) for key, name in named.items()]
    return [make.menu(_("Pick a game…"), options, action)]


def _name(line_up: LineUp, people: int) -> str:
    game = title_of(line_up.game)
    if line_up.teams:
        # Translators: a button.
        game = _("{game} in teams", game=game)
    if ais := line_up.seats - people:
        return ngettext("{game}, with {count} AI", "{game}, with {count} AIs", ais, game=game)
    return game
