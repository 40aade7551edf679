"""An alert, and the answers to switching alerts on and off."""

from bot.match.model import MatchView
from bot.match.screens import words
from bot.ui.screen import Button, Screen
from bot.ui.tap import Controls
from bot.ui.words import _, lines, listed, mention, ngettext

STOP = "alert-off"


def _stop() -> Button:
    # Translators: a button: no more pings when someone wants a game.
    return Controls().button(_("Stop telling me"), STOP)


def alert(table: MatchView, people: list[int]) -> Screen:
    host, game = mention(table.seats.host_id), words.title_of(table.game)
    text = lines(
        " ".join(map(mention, people)),
        _(
            "{host} wants a game of {game}: {link}",
            host=host,
            game=game,
            link=words.link(table.place),
        ),
    )
    return Screen(text, [[_stop()]], tuple(people))


def switched_on(games: list[str], a_day: int) -> Screen:
    text = ngettext(
        "I will ping you when someone here wants {games}, at most {count} time a day.",
        "I will ping you when someone here wants {games}, at most {count} times a day.",
        a_day,
        games=listed(map(words.title_of, games)),
    )
    return Screen(text, [[_stop()]])


def switched_off() -> Screen:
    return Screen(
        _("I won't tell you when someone here wants a game. `/play` switches it on again.")
    )
