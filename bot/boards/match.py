"""The message of a match, at any stage and in any game."""

from bot.boards import words
from bot.boards.controls import controls
from bot.boards.lobby import lobby_screen
from bot.boards.registry import BOARDS
from bot.boards.screen import MOST_ROWS, Rows, Screen, Style
from bot.boards.tap import Action, button
from bot.store.match import Match, Offer, Status
from rules.game import SEATS, Seat

_OFFERS = {Offer.DRAW: "offers a draw", Offer.TAKEBACK: "asks to take a move back"}


def _has_begun(match: Match) -> bool:
    return match.status is not Status.LOBBY and not (match.ending and match.ending.never_began)


def calls_for_picture(match: Match) -> bool:
    if not _has_begun(match) or match.status is Status.SETUP or match.awaits_thread:
        return False
    return match.pictured or not BOARDS[match.game].fits_as_text(match.state.view(None))


def match_screen(match: Match, path: str = "", pictured: bool = False) -> Screen:
    """The public board. `path` is a move that the picker has half taken.

    With `pictured`, the text leaves the board itself to a picture that goes with it.
    """
    if not _has_begun(match):
        return lobby_screen(match)
    if match.awaits_thread:
        return Screen(f"{words.title(match)}\nOpening a thread…")
    board, view = BOARDS[match.game], match.state.view(None)
    lines = [words.title(match), *(_side(match, seat) for seat in SEATS)]
    if match.status is not Status.SETUP:
        last_move = match.recent[-1].move if match.recent else ""
        lines += ["" if pictured else board.as_text(view, path, last_move), board.history(match)]

    rows: Rows = []
    mover = f"{board.marks(match)[view.to_move]} {words.name(match.mover)}"
    if match.status is Status.OVER:
        lines += [words.result(match), _rematch_news(match)]
    elif match.status is Status.SETUP:
        lines.append(f"Press **{board.secret_label}** to set up in private, then **Ready**.")
    elif match.awaits_ai:
        lines.append(f"{mover} is thinking…")
    else:
        ask, rows = board.choices(match, view, path)
        lines.append(f"{mover} to move: {ask}.")
    if match.clock and match.deadline and not match.awaits_ai:
        lines.append(f"Time runs out {words.relative(match.deadline)}.")
    if match.offer:
        lines.append(f"{words.name(match.players[match.offered_by or 0])} {_OFFERS[match.offer]}.")
    lines += [_series(match), _ratings(match)]
    text = "\n".join(line for line in lines if line)
    return Screen(text, rows + controls(match, pictured, MOST_ROWS - len(rows)))


def _side(match: Match, seat: Seat) -> str:
    board = BOARDS[match.game]
    standing = board.standing(match.state.view(None), seat)
    if match.status is Status.SETUP:
        standing = "ready" if seat in match.agreed else "not ready"
    player = f"{board.marks(match)[seat]} {words.name(match.players[seat])}"
    return f"{player} · {standing}" if standing else player


def _ratings(match: Match) -> str:
    if not any(match.shifts):
        return "-# Unrated" if not match.is_rated and match.could_be_rated else ""
    sides = zip(BOARDS[match.game].marks(match), match.shifts, strict=True)
    shifts = [f"{mark} {shift[0]} ({shift[1]:+})" for mark, shift in sides if shift]
    return f"-# Rating: {' · '.join(shifts)}"


def _rematch_news(match: Match) -> str:
    if match.rematch_id is not None:
        return f"The series goes on in match {match.rematch_id}."
    return " ".join(f"{words.name(match.players[seat])} wants a rematch." for seat in match.agreed)


def _series(match: Match) -> str:
    if match.in_tournament:
        return f"-# Part of tournament {match.tournament_id}"
    counts_this_one = match.ending is not None and match.ending.has_result
    if sum(match.wins) + match.draws <= counts_this_one:
        return ""
    first, second = map(words.name, match.players)
    draws = f", {match.draws} drawn" if match.draws else ""
    return f"-# Series: {first} {match.wins[0]}–{match.wins[1]} {second}{draws}"


def secret_screen(match: Match, seat: Seat, step: str = "") -> Screen:
    return BOARDS[match.game].secret(match, match.state.view(seat), seat, step)


def resign_screen(match: Match) -> Screen:
    confirm = button(match, "Yes, resign", Action.RESIGN_FOR_SURE, style=Style.RED)
    return Screen(f"Resign {words.title(match)}? It counts as a loss.", [[confirm]])


def moved_screen(match: Match) -> Screen:
    """Takes the place of a board that has been posted again."""
    return Screen(f"-# {words.title(match)} continues at {words.link(match)}")


def erased_screen(match: Match) -> Screen:
    return Screen(f"-# {words.title(match)} has been erased at a player's request.")


def unseen_screen(match: Match) -> Screen:
    """For a board that Discord has made private, although a second person needs it."""
    cause = "Here only you can see my replies, since you lack **Use External Apps**."
    if match.message_id is None:
        return Screen(
            f"{cause} So I have called off this game. "
            "You can play the AI here, or ask a manager to allow that or to add me to the server."
        )
    return Screen(f"{cause} Tap any move on the shared board to refresh it: {words.link(match)}")
