"""Challenges and open tables."""

from collections.abc import Sequence

from bot.games import Scene
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.parts import STAND_IN, Player
from bot.match.screens import words
from bot.match.screens.actions import Action
from bot.ui.screen import Rows, Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, lines, mention, ngettext, plain, relative, small
from rules import Level


def lobby_screen(match: MatchView, stakes: str, news: Sequence[str] = ()) -> Screen:
    seats = match.seats
    guests = [user for user in seats.people.values() if user != seats.host_id]
    offer = _offer(match, guests)
    # A redraw may reach Discord after the first board, and must then be of the board's kind.
    roomy = match.place.message_id is not None and board_of(match.game).is_roomy
    if match.result:
        return Screen(lines(words.title(match), offer, words.result(match)), roomy=roomy)
    options = match.terms.options and _("Options: {options}", options=plain(match.terms.options))
    expiry = small(_("Expires {when}", when=relative(match.clock.deadline or 0)))
    terms = lines(*news, options, _start(match), _origin(match), small(stakes))
    text = lines(words.title(match), offer, *_table(match), terms, _last_word(match), expiry)
    pings = tuple(guests) * match.display.pings_guest
    return Screen(text, _buttons(match, guests), pings, roomy=roomy)


def _offer(match: MatchView, guests: list[int]) -> str:
    host = words.name(Player(match.seats.host_id))
    if match.seats.is_table:
        return ngettext(
            "{host} has opened a table for {count}.",
            "{host} has opened a table for {count}.",
            len(match.seats),
            host=host,
        )
    if guests and match.terms.open_to_all:
        return _("{guest} has joined {host}.", host=host, guest=mention(guests[0]))
    if guests:
        return _("{host} challenges {guest}.", host=host, guest=mention(guests[0]))
    return _("{host} is looking for an opponent.", host=host)


def _last_word(match: MatchView) -> str:
    if not match.awaits_host:
        return ""
    host = mention(match.seats.host_id)
    return _("Still there, {host}? No clock runs until you press **Start**.", host=host)


def _table(match: MatchView) -> list[str]:
    """Who sits where."""
    if not match.seats.is_table:
        return []
    names = [*map(words.name, match.seats.players)]
    for seat in match.seats.empty:
        # Translators: a seat at a table.
        names[seat] = _("free")
    for seat in () if match.awaits_host else match.awaited:
        names[seat] = _("{player} (invited)", player=names[seat])
    marks = words.marks(match)
    for seat, name in enumerate(names):
        if partners := " ".join(marks[each] for each in match.team_of(seat) if each != seat):
            names[seat] = _("{player}, in a team with {mark}", player=name, mark=partners)
    rows = (f"{mark} {name}" for mark, name in zip(marks, names, strict=True))
    return [*rows, _("It begins when it is full. The host's **Start** fills it with AIs.")]


def _buttons(match: MatchView, guests: list[int]) -> Rows:
    button = Controls(match.id, match.progress.revision).button
    join, cancel = (
        button(_("Join"), Action.JOIN, style=Style.GREEN),
        button(_("Cancel"), Action.CANCEL),
    )
    leave = button(_("Leave"), Action.DECLINE, disabled=not guests)
    # Translators: a button: start another game, against the AI, and keep this invitation open.
    meanwhile = [button(_("Play the AI meanwhile"), Action.MEANWHILE)]
    if match.awaits_host:
        return [[button(_("Start"), Action.JOIN, style=Style.GREEN), leave, cancel], meanwhile]
    if match.seats.is_table:
        start = button(_("Start"), Action.JOIN_AI, STAND_IN, Style.BLUE)
        return [[join, leave, start, cancel], meanwhile]
    if guests:
        accept = button(_("Accept"), Action.JOIN, style=Style.GREEN)
        return [[accept, button(_("Decline"), Action.DECLINE, style=Style.RED), cancel], meanwhile]
    ais = [button(words.ai_name(level), Action.JOIN_AI, level) for level in Level]
    return [[join, cancel], *in_rows(ais, 2), meanwhile]


def _start(match: MatchView) -> str:
    # Translators: stands for a name in “Ada starts.”
    player = words.name(match.mover) if match.mover.user_id else _("Whoever joins next")
    if not match.clock.seconds:
        return _("{player} starts.", player=player)
    time = words.duration(match.clock.seconds)
    if match.clock.banks:
        return _(
            "{player} starts. Each has {time} for the game, and {seconds} s more a turn.",
            player=player,
            time=time,
            seconds=match.clock.increment,
        )
    return _("{player} starts, with {time} for each move.", player=player, time=time)


def _origin(match: MatchView) -> str:
    if not match.terms.custom:
        return ""
    origin = _("From a custom position:")
    if plies := match.progress.plies:
        origin = _("From a saved game, at move {number}:", number=plies + 1)
    return lines(origin, board_of(match.game).draw(match.board, Scene(text=match.text)))
