"""The last rows of a board's buttons: all that is not a move."""

from bot.boards.registry import BOARDS
from bot.boards.screen import ROW, Button, Rows, Style, in_rows
from bot.boards.tap import Action, button
from bot.store.match import Match, Offer, Status

_ASKING = {Offer.DRAW: "Offer draw", Offer.TAKEBACK: "Take back"}
_FIT_A_PHONE = 3


def controls(match: Match, pictured: bool, spare_rows: int) -> Rows:
    board = BOARDS[match.game]
    buttons = []
    if board.secret_label and match.people:
        style = Style.GREEN if match.status is Status.SETUP else Style.GREY
        buttons.append(button(match, board.secret_label, Action.SECRET, style=style))
    buttons = [*_afterwards(match), *buttons] if match.ending else [*buttons, *_in_play(match)]
    has_room = len(buttons) < spare_rows * _FIT_A_PHONE
    if has_room and match.status is not Status.SETUP and board.fits_as_text(match.state.view(None)):
        other = "text" if pictured else "picture"
        buttons.append(button(match, other.capitalize(), Action.STYLE, other))
    return in_rows(buttons, _FIT_A_PHONE if spare_rows > 1 else ROW)


def _in_play(match: Match) -> list[Button]:
    if not match.people:
        return [button(match, "Stop", Action.STOP)]
    buttons = []
    if match.awaits_ai:
        # Should the bot restart now, nothing but a tap could bring the AI's move on screen.
        buttons += [] if match.reachable else [button(match, "Refresh", Action.REFRESH)]
    elif match.offer:
        buttons.append(
            button(match, f"Accept {match.offer}", Action.ACCEPT, match.offer, Style.GREEN)
        )
        buttons.append(button(match, "Decline", Action.REFUSE, match.offer))
    elif match.status is Status.PLAYING:
        buttons += [button(match, "Hint", Action.HINT)] if match.allows_hints else []
        offers = match.possible_offers if match.moved - match.ai_seats else []
        buttons += [button(match, _ASKING[offer], Action.OFFER, offer) for offer in offers]
    return [*buttons, button(match, "Resign", Action.RESIGN)]


def _afterwards(match: Match) -> list[Button]:
    buttons = []
    if match.allows_rematch and match.rematch_id is None:
        buttons.append(button(match, "Rematch", Action.REMATCH, style=Style.GREEN))
    if match.plies:
        buttons += [button(match, "Review", Action.REVIEW), button(match, "Replay", Action.REPLAY)]
    return buttons
