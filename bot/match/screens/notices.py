"""The messages around a board: pings, questions, a member's list, and what replaces a board."""

import math
from dataclasses import replace

from bot.games.pad import BoardAction
from bot.match.model import MatchView
from bot.match.parts import Notice, Player, Status
from bot.match.screens import words
from bot.match.screens.actions import Action
from bot.match.screens.board import Extras, in_place_of_board
from bot.ui.screen import Button, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import _, fitting, lines, mention, ngettext, relative, small
from rules.game import Seat

# Each line holds a link of about 90 characters, and a message may have 2,000.
_MOST_LISTED = 8
ON_A_PING = "ping"


def _pings_button(wanted: bool, where: str, match_id: int = 0) -> Button:
    """Switches pings to `wanted`, for whoever presses it. It is on a ping, or a page of a list."""
    # Translators: a button. At most 80 characters.
    label = _("Turn my pings on") if wanted else _("Turn my pings off")
    return Controls(match_id).button(label, Action.PINGS, f"{'on' if wanted else 'off'} {where}")


def pings_are_off() -> str:
    return _("I won't ping you for turns or challenges. `/games` has the switch.")


def spent_ping(match: MatchView) -> Screen:
    """Takes the place of a ping whose player has switched pings off."""
    return Screen(small(f"{words.title(match)} {words.link(match.place)}"))


def notice_screen(match: MatchView, extras: Extras, people: tuple[int, ...]) -> Screen:
    facts = {"players": " ".join(map(mention, people)), "match": words.title(match)}
    link = words.link(match.place)
    if match.display.notice is Notice.ENDED:
        result = f"{words.result(match, extras.result_note)} {link}"
        return Screen(lines(_("{match} has ended. {players}", **facts), result), pings=people)
    time_left = _("Time runs out {when}.", when=relative(match.clock.deadline or 0)) + f" {link}"
    if match.display.notice is Notice.RESUMED:
        text = lines(
            _("{players} {match} was held up, and is on again.", **facts),
            _(
                "Your clock waits until you move, or starts {when}.",
                when=relative(match.clock.back_by or 0),
            )
            + f" {link}",
        )
        return Screen(text, (), people)
    if match.display.notice is Notice.TURN:
        text = lines(_("{players} Your turn in {match}.", **facts), time_left)
        return Screen(text, [[_pings_button(False, ON_A_PING, match.id)]], people)
    return Screen(lines(_("{players} {match} is waiting for you.", **facts), time_left), (), people)


def resign_screen(match: MatchView) -> Screen:
    button = Controls(match.id, match.progress.revision).button
    confirm = button(_("Yes, resign"), Action.RESIGN_FOR_SURE, style=Style.RED)
    question = _("Resign {match}? It counts as a loss.", match=words.title(match))
    if match.plays_on:
        question = _(
            "Resign {match}? You place last, and an AI finishes for you.", match=words.title(match)
        )
    return Screen(question, [[confirm]])


def help_warning_screen(match: MatchView, warnings: list[str], label: str, action: str) -> Screen:
    confirm = Controls(match.id, match.progress.revision).button(label, action, style=Style.RED)
    return Screen(lines(*warnings), [[confirm]])


def dated(private: Screen, match: MatchView) -> Screen:
    """The bot can keep a private screen fresh for only a while, so it says how old it is."""
    note = _(
        "As of move {number}. If it lags behind the main board, press **Refresh**.",
        number=match.progress.plies,
    )
    if match.status is Status.SETUP:
        note = _("Ready. The game is played on the main board.")
    text = lines(private.text, words.result(match) or small(note))
    refresh = Controls(match.id, match.progress.revision).button(_("Refresh"), BoardAction.ARRANGE)
    return replace(private, text=text, rows=[] if match.result else [[refresh]])


def games_screen(entries: list[str], pinged: bool, page: int = 0) -> Screen:
    switch = [_pings_button(not pinged, str(page))]
    if not entries:
        return Screen(_("You have no open matches. `/help` shows how to start one."), [switch])
    pages = math.ceil(len(entries) / _MOST_LISTED)
    page = min(page, pages - 1)
    listed = entries[page * _MOST_LISTED :][:_MOST_LISTED]
    text = fitting([_("**Your matches**"), *listed])
    if pages == 1:
        return Screen(text, [switch])
    button = Controls().button
    turning = [
        button(_("Previous"), Action.GAMES, str(page - 1), disabled=page == 0),
        button(f"{page + 1}/{pages}", Action.GAMES, str(page)),
        button(_("Next"), Action.GAMES, str(page + 1), disabled=page == pages - 1),
    ]
    return Screen(text, [turning, switch])


def own_line(match: MatchView, user_id: int) -> str:
    seat, status = match.seats.of(user_id), ""
    if seat in match.seats.absent:
        status = "**{}**".format(_("away, so an AI plays for now"))
    if match.waits_for(user_id):
        # Translators: the state of a match in a list.
        due = {Status.LOBBY: _("you are challenged"), Status.SETUP: _("get ready")}
        due |= {Status.LOBBY: _("press Start")} if match.awaits_host else {}
        status = "**{}**".format(due.get(match.status) or _("your turn"))
    return _line(match, seat, status)


def voter_line(match: MatchView, seat: Seat) -> str:
    is_open = match.awaits_crowd and match.to_move == seat
    # Translators: the state of a match in a list: the member's side is voting on its move.
    return _line(match, seat, "**{}**".format(_("open for your vote")) if is_open else "")


def _line(match: MatchView, seat: Seat | None, status: str) -> str:
    # Translators: the state of a match in a list.
    idle = _("waiting") if match.is_playable else _("paused, since its game is not installed")
    name = f"[{words.title_of(match.game)} {match.id}]({words.link(match.place)})"
    others = [who for at, who in enumerate(match.seats.players) if at != seat and who != Player()]
    if match.seats.is_table:
        name = ngettext(
            "{match}, for {count}", "{match}, for {count}", len(match.seats), match=name
        )
    elif others:
        name = _("{match} against {opponent}", match=name, opponent=words.name(others[0]))
    return f"- {name}: {status or idle}"


def moved_screen(match: MatchView) -> Screen:
    """Takes the place of a board that has been posted again."""
    link = words.link(match.place)
    return in_place_of_board(
        match, small(_("{match} continues at {link}", match=words.title(match), link=link))
    )


def erased_screen(match: MatchView) -> Screen:
    return in_place_of_board(
        match, small(_("{match} has been erased at a player's request.", match=words.title(match)))
    )


def unseen_screen(match: MatchView) -> Screen:
    """For a board that Discord has made private, although a second person needs it."""
    cause = _("Here only you can see my replies, since you lack **Use External Apps**.")
    advice = _(
        "Tap any move or **Refresh** on the shared board: {link}", link=words.link(match.place)
    )
    if match.place.message_id is None:
        advice = _(
            "So I have called off this game. "
            "You can play the AI here, or ask a manager to allow that or to add me to the server."
        )
    return in_place_of_board(match, f"{cause} {advice}")
