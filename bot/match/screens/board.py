"""The message of a match, at any stage and in any game."""

from dataclasses import dataclass, field
from typing import Any

from bot.games.board import Board, BoardAction, Pad
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.parts import OfferKind, Status
from bot.match.screens import words
from bot.match.screens.actions import Action
from bot.match.screens.lobby import lobby_screen
from bot.pictures.picture import PICTURES
from bot.ui.screen import MOST_ROWS, ROW, Button, Rows, Screen, Style, in_rows
from bot.ui.words import _, lines, ngettext, relative, small
from rules.game import SEATS, Seat

_FIT_A_PHONE = 3


@dataclass(slots=True)
class Extras:
    """What the features add to a board."""

    buttons: list[Button] = field(default_factory=list)
    footers: list[str] = field(default_factory=list)
    result_note: str = ""


def calls_for_picture(match: MatchView) -> bool:
    if match.seen is None or (
        not match.place.pictured and board_of(match.game).fits_as_text(match.seen)
    ):
        return False
    is_on = match.has_begun and match.status is not Status.SETUP and not match.awaits_thread
    return is_on and match.game in PICTURES


def match_screen(
    match: MatchView, extras: Extras, path: str = "", pictured: bool = False
) -> Screen:
    """The public board. `path` is a move that has been half picked.

    With `pictured`, the text leaves the board itself to a picture that goes with it.
    """
    if not match.is_playable:
        news = words.result(match) or _("This game is not installed just now, so the match waits.")
        return Screen(lines(words.title(match), news))
    if not match.has_begun:
        return lobby_screen(match)
    if match.awaits_thread:
        return Screen(lines(words.title(match), _("Opening a thread…")))
    board, view, progress = board_of(match.game), match.board, match.progress
    pad, marks = Pad(match.id, progress.revision), board.marks(match.rules)
    sides = [f"{marks[seat]} {words.name(match.seats.players[seat])}" for seat in SEATS]
    text = [words.title(match), *[_side(match, board, seat, sides[seat]) for seat in SEATS]]
    if match.status is not Status.SETUP:
        last_move = progress.recent[-1].move if progress.recent else ""
        text.append("" if pictured else board.as_text(view, path, last_move))
        text.append(board.history(match.rules, progress.recent, progress.plies))

    rows: Rows = []
    if match.result:
        text += [words.result(match, extras.result_note), _rematch_news(match)]
    elif match.status is Status.SETUP:
        label = board.secret_label()
        text.append(_("Press **{button}** to set up in private, then **Ready**.", button=label))
    elif match.awaits_ai:
        text.append(_("{player} is thinking…", player=sides[view.to_move]))
    else:
        ask, rows = board.choices(pad, view, path)
        text.append(_("{player} to move: {ask}.", player=sides[view.to_move], ask=ask))
    if match.clock.seconds and match.clock.deadline and not match.awaits_ai:
        text.append(_("Time runs out {when}.", when=relative(match.clock.deadline)))
    text += [_offer(match), small(_series(match)), *map(small, extras.footers)]
    controls = _controls(match, board, pad, extras, pictured, MOST_ROWS - len(rows))
    return Screen(lines(*text), rows + controls)


def _side(match: MatchView, board: Board[Any], seat: Seat, player: str) -> str:
    standing = board.standing(match.board, seat)
    if match.status is Status.SETUP:
        standing = _("ready") if seat in match.seats.agreed else _("not ready")
    return f"{player} · {standing}" if standing else player


def _offer(match: MatchView) -> str:
    if match.offer is None:
        return ""
    player = words.name(match.seats.players[match.offer.by])
    if match.offer.kind is OfferKind.DRAW:
        return _("{player} offers a draw.", player=player)
    return _("{player} asks to take a move back.", player=player)


def _rematch_news(match: MatchView) -> str:
    if match.series.next_id is not None:
        return _("The series goes on in match {number}.", number=match.series.next_id)
    keen = (words.name(match.seats.players[seat]) for seat in match.seats.agreed)
    return " ".join(_("{player} wants a rematch.", player=player) for player in keen)


def _series(match: MatchView) -> str:
    wins, draws = match.series.wins, match.series.draws
    counts_this_one = match.result is not None and match.result.ending.has_result
    if sum(wins) + draws <= counts_this_one:
        return ""
    first, second = map(words.name, match.seats.players)
    score = f"{first} {wins[0]}–{wins[1]} {second}"
    if draws:
        return ngettext(
            "Series: {score}, {count} drawn", "Series: {score}, {count} drawn", draws, score=score
        )
    return _("Series: {score}", score=score)


def _controls(
    match: MatchView, board: Board[Any], pad: Pad, extras: Extras, pictured: bool, spare_rows: int
) -> Rows:
    """All that is not a move."""
    secret = []
    if match.rules.has_secrets and match.seats.people:
        style = Style.GREEN if match.status is Status.SETUP else Style.GREY
        secret.append(pad.button(board.secret_label(), BoardAction.SECRET, style=style))
    if match.result:
        may_rematch = match.allows_rematch and match.series.next_id is None
        rematch = [pad.button(_("Rematch"), Action.REMATCH, style=Style.GREEN)] * may_rematch
        buttons = [*rematch, *extras.buttons, *secret]
    else:
        buttons = [*secret, *extras.buttons, *_in_play(match, pad)]
    has_room = len(buttons) < spare_rows * _FIT_A_PHONE and match.status is not Status.SETUP
    if has_room and match.game in PICTURES and board.fits_as_text(match.board):
        label, other = (_("Text"), "text") if pictured else (_("Picture"), "picture")
        buttons.append(pad.button(label, Action.STYLE, other))
    return in_rows(buttons, _FIT_A_PHONE if spare_rows > 1 else ROW)


def _in_play(match: MatchView, pad: Pad) -> list[Button]:
    if not match.seats.people:
        return [pad.button(_("Stop"), Action.STOP)]
    buttons = []
    if match.awaits_ai or match.status is Status.SETUP:
        # Play may go on unseen, where nothing but a tap can bring it on screen.
        buttons += [] if match.place.reachable else [pad.button(_("Refresh"), Action.REFRESH)]
    elif match.offer:
        kind = match.offer.kind
        label = _("Accept draw") if kind is OfferKind.DRAW else _("Accept takeback")
        buttons.append(pad.button(label, Action.ACCEPT, kind, Style.GREEN))
        buttons.append(pad.button(_("Decline"), Action.REFUSE, kind))
    elif match.seats.moved - match.seats.ais:
        for kind in match.possible_offers:
            label = _("Offer draw") if kind is OfferKind.DRAW else _("Take back")
            buttons.append(pad.button(label, Action.OFFER, kind))
    return [*buttons, pad.button(_("Resign"), Action.RESIGN)]
