"""The introduction, and the private message of /play."""

from collections.abc import Sequence
from enum import StrEnum

from bot.match.model import MatchView
from bot.match.parts import DUEL
from bot.match.play.line_ups import LineUp
from bot.match.screens import words
from bot.match.screens.line_ups import line_up_rows
from bot.ui.links import AS_IN_THE_LESSON, Link, alert_button, game_picker, ways_in
from bot.ui.screen import Button, GoTo, Menu, PeopleMenu, Rows, Screen, Style, switched_off
from bot.ui.tap import Controls
from bot.ui.words import _, channel, lines, mention, ngettext, plain, say, small
from rules import Game, Level
from rules.game import MOST_SEATS

_GROUPS = range(DUEL + 1, MOST_SEATS + 1)


class Opponent(StrEnum):
    """Besides these, a level's name stands for the AI at that level."""

    LADDER = "ladder"
    ANYONE = "anyone"
    FRIEND = "friend"
    FIRST_RUNG = AS_IN_THE_LESSON


def introduction() -> Screen:
    text = lines(
        _("**Hello, I'm gamenight.** Play board games here, against each other or the computer."),
        _("`/play` starts a game, `/learn` teaches one in two minutes, and `/help` has the rest."),
        _("`/puzzle` has a new challenge each day."),
        small(_("A manager can choose my language 🌐, channels and games with `/settings`.")),
    )
    return Screen(text, [ways_in()])


class Action(StrEnum):
    COUNT = "play-count"
    TABLE = "play-table"
    JOIN = "play-join"


def _how_many(people: int) -> Menu:
    make = Controls()
    names = {count: ngettext("{count} of us", "{count} of us", count) for count in _GROUPS}
    # Translators: an answer to “How many are you?”
    names = {DUEL: _("One or two of us")} | names
    options = [make.option(name, Action.COUNT, str(count)) for count, name in names.items()]
    return make.menu(
        names[people] if people > DUEL else _("How many are you?"), options, Action.COUNT
    )


def group_screen(people: int, line_ups: list[LineUp]) -> Screen:
    text = lines(
        _("**Which game?**"), _("I will open a table, at which the others press **Join**.")
    )
    if not line_ups:
        text = _("No game here is for so many. Try `/vote`, or `/tournament create`.")
    rows = line_up_rows(line_ups, people, Controls(), Action.TABLE)
    return Screen(text, [_how_many(people), *rows], roomy=True)


def play_screen(
    games: Sequence[Game], picked: Game | None, waiting: list[MatchView], in_server: bool
) -> Screen:
    """The opponents are there from the start, so that a double tap on a game starts nothing."""
    text = lines(
        _("**Which game?**"), _("Pick one, and then an opponent. Or say how many you are.")
    )
    if picked:
        text = lines(_("**{game}**: against whom?", game=say(picked.title)), say(picked.summary))
    opponents = _opponents(picked.name if picked else "", in_server)
    opponents = opponents if picked else switched_off(opponents)
    rows = [*game_picker(games, Link.PLAY_HERE, picked), *opponents, _how_many(DUEL)]
    if in_server:
        rows.append([alert_button(picked.name if picked else "")._replace(disabled=not picked)])
    if waiting:
        text = lines(_("**Waiting for a game**"), *map(_wish, waiting), text)
        rows.insert(0, [*map(_join, waiting)])
    return Screen(text, rows, roomy=True)


def _wish(table: MatchView) -> str:
    facts = (
        words.title(table),
        mention(table.seats.host_id),
        words.clock(table.clock),
        plain(table.terms.options),
        channel(table.place.channel_id),
    )
    return "- " + " · ".join(filter(None, facts))


def _join(table: MatchView) -> Button:
    # Translators: a button that takes a seat in a match. Three share a phone's width.
    label = _("Join {number}", number=table.id)
    return Controls(table.id).button(label, Action.JOIN, style=Style.GREEN)


def _opponents(game: str, in_server: bool) -> Rows:
    make = Controls()
    levels = [make.option(words.ai_name(level), Link.START, f"{game} {level}") for level in Level]
    friend = make.option("", Link.START, f"{game} {Opponent.FRIEND}")
    vote = make.button(_("The whole channel, by vote"), Link.VOTE, game, Style.BLUE)
    return [
        [make.button(_("New to it? Learn it first"), Link.LEARN_HERE, game)],
        [
            make.button(_("The computer"), Link.START, f"{game} {Opponent.LADDER}", Style.BLUE),
            # Translators: a button that opens a game which anyone in the channel may join.
            make.button(_("Anyone here"), Link.START, f"{game} {Opponent.ANYONE}", Style.BLUE),
        ],
        *([[vote]] if in_server else []),
        PeopleMenu(_("A friend…"), friend.custom_id, [friend]),
        make.menu(_("The computer, at a level I pick…"), levels, Link.START),
    ]


def joined(match: MatchView) -> Screen:
    return Screen(
        _(
            "You have joined {match}: {link}",
            match=words.title(match),
            link=words.link(match.place),
        ),
        on_page=GoTo(match.id),
    )


def started(match_id: int) -> Screen:
    return Screen(
        _("Your game is match {number}. Have fun!", number=match_id), on_page=GoTo(match_id)
    )
