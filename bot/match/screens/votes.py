"""The words for a crowd's turn: its time, its tally, and a member's own vote."""

from collections import Counter

from bot.games import BoardAction, Pad
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.questions import Moves, Poll
from bot.match.screens.actions import CROWD
from bot.ui.screen import Screen
from bot.ui.words import _, lines, ngettext, number, relative, small

_MOST_TALLIED = 5


def time_left(match: MatchView) -> str:
    when = relative(match.clock.deadline or 0)
    if match.awaits_first_vote:
        return _("The next vote starts the clock. With none, the match closes {when}.", when=when)
    return _("Voting ends {when}.", when=when)


def _named(match: MatchView, moves: Moves) -> str:
    first = board_of(match.game).bold(moves[0])
    if more := len(moves) - 1:
        # Translators: a vote for several moves in a row.
        return ngettext("{move} and {count} more", "{move} and {count} more", more, move=first)
    return first


def tally_line(match: MatchView, tally: Counter[Moves]) -> str:
    if not tally:
        return _("No votes yet.")
    ranked = sorted(tally, key=lambda moves: (-tally[moves], moves))
    shown = [f"{_named(match, moves)} ×{number(tally[moves])}" for moves in ranked[:_MOST_TALLIED]]
    leading = " · ".join(shown + ["…"] * (len(ranked) > _MOST_TALLIED))
    # Translators: {moves} has each leading move with the number of its votes.
    return ngettext("{count} vote: {moves}", "{count} votes: {moves}", tally.total(), moves=leading)


def poll_text(match: MatchView, poll: Poll) -> str:
    """For a member whose side is to move."""
    own = poll.own and _("Your vote for {move} is counted.", move=_named(match, poll.own))
    return lines(f"✅ {own}" if own else "", tally_line(match, poll.tally), time_left(match))


def poll_on_page(match: MatchView, poll: Poll) -> str:
    """The same in two short lines, which is all the room that a phone has under the board."""
    own = _("You have not voted yet.")
    if poll.own:
        own = "✅ " + _("You voted for {move}.", move=_named(match, poll.own))
    if match.awaits_first_vote:
        return lines(own, small(_("Tap a move to vote. That starts the clock.")))
    # Translators: {countdown} is a running clock, such as 0:42.
    left = _("{countdown} left.", countdown=f"<clock:{match.clock.deadline:.1f}>")
    tally = tally_line(match, poll.tally) if poll.tally else _("Tap a move to vote.")
    return lines(f"{own} {left}", small(tally))


def notes_of(poll: Poll) -> dict[str, str]:
    """What a page draws on each move that has votes. A short cut counts for its first."""
    firsts = Counter(moves[0] for moves in poll.tally.elements())
    return {move: "✓" * (move in poll.own[:1]) + number(firsts[move]) for move in sorted(firsts)}


def receipt(match: MatchView, poll: Poll) -> Screen:
    """It is short, so that the shared board stays on a phone's screen."""
    pad = Pad(match.id, match.progress.revision, CROWD)
    # Translators: a button. At most 80 characters.
    return Screen(poll_text(match, poll), [[pad.button(_("Change my vote"), BoardAction.PICK)]])
