"""The last rows of a board: all that is not a move.

While a game is played each control keeps its place, switched off if it cannot be used just now.
Whatever comes and goes is last, or stands in for the board's short cut.
"""

from typing import Any

from bot.games import Board, Input, Pad
from bot.games.pad import BoardAction
from bot.match.model import MatchView
from bot.match.parts import OfferKind, Status
from bot.match.screens.actions import Action
from bot.pictures.picture import has_picture
from bot.ui.screen import MOST_COMPONENTS, ROW, Button, Rows, Style, components_in, in_rows
from bot.ui.words import _

_FIT_A_PHONE = 3
_TWO_ROWS = 2 + ROW
_TEXT_AND_PICTURE = 2
_CLASSIC_ROWS = 5


def controls(
    match: MatchView, board: Board[Any], pad: Pad, added: list[Button], asked: Input, pictured: bool
) -> Rows:
    secret, style = [], []
    if match.rules.has_secrets and (
        match.seats.people or (match.seats.crowds and not match.result)
    ):
        look = Style.GREEN if match.status is Status.SETUP else Style.GREY
        secret.append(pad.button(board.secret_label(), BoardAction.SECRET, style=look))
    if (
        match.status is not Status.SETUP
        and has_picture(match.game, match.board)
        and board.fits_as_text(match.board)
    ):
        # Translators: a button that shows the board as text, or as a picture. Keep it short.
        label, other = (_("Text"), "text") if pictured else (_("Picture"), "picture")
        style.append(pad.button(label, Action.STYLE, other))
    if match.result:
        may_rematch = match.allows_rematch and match.series.next_id is None
        rematch = [pad.button(_("Rematch"), Action.REMATCH, style=Style.GREEN)] * may_rematch
        return in_rows([*rematch, *added, *secret, *style], _FIT_A_PHONE)
    if match.seats.crowds:  # Nothing here lets one member change what all the others see.
        return in_rows([*filter(None, [asked.spare]), *secret, *added])
    if not match.seats.people:
        # Translators: ends a game between two AIs.
        return [[pad.button(_("Stop"), Action.STOP), *style]]
    # Translators: gives up the game. Four share a phone's width.
    resign = pad.button(_("Resign"), Action.RESIGN)
    offers, passing = _offers(match, pad), _passing(match, pad)
    if passing and match.awaits_ai and offers:  # Offers are off just now, and the row may be full.
        offers, passing = [*passing, *offers[1:]], []
    buttons = [*secret, *added, *offers, resign, *style]
    buttons = [*(passing or [asked.spare]), *buttons] if asked.spare else buttons + passing
    if board.is_roomy:
        has_two_rows = components_in(asked.rows) + _TEXT_AND_PICTURE + _TWO_ROWS <= MOST_COMPONENTS
    else:
        has_two_rows = len(asked.rows) + 2 <= _CLASSIC_ROWS
    # Against the AI no label grows into "Accept takeback", so four fit, unless one is "Offer draw".
    is_short = match.seats.is_solo and not match.rules.can_stall
    return in_rows(buttons, _FIT_A_PHONE + is_short if has_two_rows else ROW)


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
        return [pad.button(_("I'm back"), Action.COME_BACK, style=Style.GREEN)]
    # Play may go on unseen, where nothing but a tap can bring it on screen.
    if not match.place.reachable and (match.awaits_ai or match.status is Status.SETUP):
        return [pad.button(_("Refresh"), Action.REFRESH)]
    return []
