"""The last rows of a board: all that is not a move.

While a game is played each control keeps its place, switched off if it cannot be used just now.
Whatever comes and goes is last, or stands in for the board's short cut. Where Open board
leaves too little room, the offers and the style go behind More.
"""

from typing import Any

from bot.games import Board, Input, Pad
from bot.games.pad import BoardAction
from bot.match.model import MatchView
from bot.match.parts import OfferKind, Status
from bot.match.screens import words
from bot.match.screens.actions import Action
from bot.pictures.picture import PICTURES
from bot.ui.screen import MOST_COMPONENTS, ROW, Button, Rows, Screen, Style, components_in, in_rows
from bot.ui.words import _
from rules.game import Seat

_FIT_A_PHONE = 3
_TWO_ROWS = 2 + ROW
_TEXT_AND_PICTURE = 2
_CLASSIC_ROWS = 5


def controls(
    match: MatchView,
    board: Board[Any],
    pad: Pad,
    added: list[Button],
    asked: Input,
    pictured: bool,
    has_page: bool = False,
) -> Rows:
    secret, style = [], _style(match, board, pad, pictured)
    has_viewers = match.seats.people or (match.seats.crowds and not match.result)
    if match.rules.has_secrets and board.has_private_view and has_viewers:
        look = Style.GREEN if match.status is Status.SETUP else Style.GREY
        secret.append(pad.button(board.secret_label(), BoardAction.SECRET, style=look))
    page = [open_board_button(match)] * has_page
    if match.result:
        return in_rows([*_rematch(match, pad), *added, *secret, *style, *page], _FIT_A_PHONE)
    if match.seats.crowds:  # Nothing here lets one member change what all the others see.
        return in_rows([*filter(None, [asked.spare]), *secret, *added, *page])
    if not match.seats.people:
        # Translators: ends a game between two AIs.
        return [[pad.button(_("Stop"), Action.STOP), *style, *page]]
    offers, passing = _offers(match, pad), _passing(match, pad)
    width, most = _room(match, board, asked)
    # Judged as if an offer were open, so that one does not move the rest.
    is_full = 1 + len([*secret, *added, *offers, _resign(pad), *style, *page]) > most
    if has_page and is_full and (offers or style):
        accept = [offer for offer in offers if offer.style is Style.GREEN]
        # Translators: a button that shows the rarer buttons.
        offers, style = [], accept or [pad.button(_("More"), Action.MORE)]
    if passing and match.awaits_ai and offers:  # Offers are off just now, and the row may be full.
        offers, passing = [*passing, *offers[1:]], []
    buttons = [*secret, *added, *offers, _resign(pad), *style, *page]
    buttons = [*(passing or [asked.spare]), *buttons] if asked.spare else buttons + passing
    if has_page and len(buttons) > most and style:
        buttons.remove(style[0])
    if match.offer and match.seats.absent:  # Decline has its usual place.
        if unusable := [offer for offer in offers if offer.disabled]:
            buttons[buttons.index(unusable[0])] = _come_back(pad)
        elif len(buttons) < most:
            buttons.append(_come_back(pad))
    if has_page and width < len(buttons) <= 2 * _FIT_A_PHONE:
        width = _FIT_A_PHONE  # Two rows either way, and four may wrap into a third.
    return in_rows(buttons, width)


def _room(match: MatchView, board: Board[Any], asked: Input) -> tuple[int, int]:
    """How many of these controls go in a row, and how many in all."""
    if board.is_roomy:
        left = MOST_COMPONENTS - components_in(asked.rows) - _TEXT_AND_PICTURE
        has_two_rows, most = left >= _TWO_ROWS, left - 2
    else:
        has_two_rows, most = len(asked.rows) + 2 <= _CLASSIC_ROWS, 2 * ROW
    if not has_two_rows:
        return ROW, min(ROW, most + 1)
    # Against the AI no label grows into "Accept takeback", so four fit, unless one is "Offer draw".
    width = _FIT_A_PHONE + (match.seats.is_solo and not match.rules.can_stall)
    return width, min(2 * width, most)


def more_screen(match: MatchView, board: Board[Any]) -> Screen:
    """What a full board has no room for."""
    pad = Pad(match.id, match.progress.revision)
    buttons = [*_offers(match, pad), *_style(match, board, pad, match.place.pictured)]
    return Screen(words.title(match), in_rows(buttons, _FIT_A_PHONE))


def page_controls(match: MatchView, seat: Seat | None, added: list[Button]) -> list[Button]:
    """The page is one viewer's, so it leaves out what is for others to press."""
    pad = Pad(match.id, match.progress.revision)
    if match.result:
        if seat is None:
            return added
        has_asked = seat in match.seats.agreed
        return [*(button._replace(disabled=has_asked) for button in _rematch(match, pad)), *added]
    if match.seats.crowds:  # What is added then is the way into a team.
        return added if seat is None else []
    if seat is None or seat in match.seats.leavers:
        return []
    if seat in match.seats.absent:
        return [_come_back(pad), _resign(pad)]
    offers = _offers(match, pad)
    if match.offer:
        may_accept = seat != match.offer.by and seat not in match.seats.agreed
        accept = [offer for offer in offers if not offer.disabled and may_accept]
        offers = [*accept, *_passing(match, pad)]
    return [*added, *offers, _resign(pad)]


def _style(match: MatchView, board: Board[Any], pad: Pad, pictured: bool) -> list[Button]:
    has_both = match.game in PICTURES and board.fits_as_text(match.board)
    if match.status is Status.SETUP or not has_both:
        return []
    # Translators: a button that shows the board as text, or as a picture. Keep it short.
    label, other = (_("Text"), "text") if pictured else (_("Picture"), "picture")
    return [pad.button(label, Action.STYLE, other)]


def open_board_button(match: MatchView) -> Button:
    pad = Pad(match.id, match.progress.revision)
    # Translators: a button that opens the match in a browser. Keep it short.
    return pad.button(_("Open board"), Action.OPEN_BOARD, style=Style.BLUE)


def _rematch(match: MatchView, pad: Pad) -> list[Button]:
    may_rematch = match.allows_rematch and match.series.next_id is None
    return [pad.button(_("Rematch"), Action.REMATCH, style=Style.GREEN)] * may_rematch


def _resign(pad: Pad) -> Button:
    # Translators: gives up the game. Four share a phone's width.
    return pad.button(_("Resign"), Action.RESIGN)


def _come_back(pad: Pad) -> Button:
    return pad.button(_("I'm back"), Action.COME_BACK, style=Style.GREEN)


def _offers(match: MatchView, pad: Pad) -> list[Button]:
    """An offer is accepted in the place where it is made."""
    if match.status is not Status.PLAYING:
        return []
    is_early, buttons = not match.seats.moved - match.seats.ais, []
    for kind in match.possible_offers:
        is_draw = kind is OfferKind.DRAW
        if match.offer and match.offer.kind is kind:
            # Translators: a button. Three share a phone's width.
            label = _("Accept draw") if is_draw else _("Accept takeback")
            buttons.append(pad.button(label, Action.ACCEPT, kind, Style.GREEN))
        else:
            is_off = is_early or match.awaits_ai or match.offer is not None
            # Translators: a button, to offer a draw or to ask to undo one's move. Four share a
            # phone's width.
            label = _("Offer draw") if is_draw else _("Take back")
            buttons.append(pad.button(label, Action.OFFER, kind, disabled=is_off))
    return buttons


def _passing(match: MatchView, pad: Pad) -> list[Button]:
    if match.offer:
        return [pad.button(_("Decline"), Action.REFUSE, match.offer.kind)]
    if match.seats.absent:
        return [_come_back(pad)]
    # Play may go on unseen, where nothing but a tap can bring it on screen.
    if not match.place.reachable and (match.awaits_ai or match.status is Status.SETUP):
        return [pad.button(_("Refresh"), Action.REFRESH)]
    return []
