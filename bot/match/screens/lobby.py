"""Challenges and open tables."""

from bot.games import Scene
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.screens import words
from bot.match.screens.actions import Action
from bot.ui.screen import Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, lines, mention, plain, relative, small
from rules import Level


def lobby_screen(match: MatchView, stakes: str) -> Screen:
    seats = match.seats
    guest = next((user for user in seats.people.values() if user != seats.host_id), None)
    host = words.name(seats.players[seats.of(seats.host_id) or 0])
    offer = _("{host} is looking for an opponent.", host=host)
    if guest:
        offer = _("{host} challenges {guest}.", host=host, guest=mention(guest))
    if match.result:
        return Screen(lines(words.title(match), offer, words.result(match)))
    options = match.terms.options and _("Options: {options}", options=plain(match.terms.options))
    expiry = small(_("Expires {when}", when=relative(match.clock.deadline or 0)))
    terms = lines(options, _start(match, host), _origin(match), small(stakes))
    text = lines(words.title(match), offer, terms, expiry)
    button = Controls(match.id, match.progress.revision).button
    cancel = button(_("Cancel"), Action.CANCEL)
    if guest:
        accept = button(_("Accept"), Action.JOIN, style=Style.GREEN)
        decline = button(_("Decline"), Action.DECLINE, style=Style.RED)
        return Screen(text, [[accept, decline, cancel]], pings=(guest,) * match.display.pings_guest)
    ais = [button(words.ai_name(level), Action.JOIN_AI, level) for level in Level]
    return Screen(
        text, [[button(_("Join"), Action.JOIN, style=Style.GREEN), cancel], *in_rows(ais, 2)]
    )


def _start(match: MatchView, host: str) -> str:
    host_starts = match.mover.user_id == match.seats.host_id
    if not match.clock.seconds:
        return _("{player} starts.", player=host) if host_starts else _("The opponent starts.")
    time = words.duration(match.clock.seconds)
    if host_starts:
        return _("{player} starts, with {time} for each move.", player=host, time=time)
    return _("The opponent starts, with {time} for each move.", time=time)


def _origin(match: MatchView) -> str:
    if not match.terms.custom:
        return ""
    origin = _("From a custom position:")
    if plies := match.progress.plies:
        origin = _("From a saved game, at move {number}:", number=plies + 1)
    return lines(origin, board_of(match.game).draw(match.board, Scene()))
