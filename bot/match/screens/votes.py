"""The words for a crowd's turn: its time, its tally, and a member's own vote."""

from collections import Counter

from bot.games import BoardAction, Pad
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.questions import Moves, Poll
from bot.match.screens.actions import CROWD
from bot.ui.screen import Screen
from bot.ui.words import _, lines, ngettext, number, relative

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


def poll_line(match: MatchView, poll: Poll) -> str:
    """The same in one line, for a page that shows the time elsewhere. Empty until someone votes."""
    own = f"✅ {_named(match, poll.own)} · " if poll.own else ""
    return own + tally_line(match, poll.tally) if poll.tally else ""


def notes_of(poll: Poll) -> dict[str, str]:
    """What a page draws on each move that has votes. A short cut counts for its first."""
    firsts = Counter(moves[0] for moves in poll.tally.elements())
    return {move: "✓" * (move in poll.own[:1]) + number(firsts[move]) for move in sorted(firsts)}


def receipt(match: MatchView, poll: Poll) -> Screen:
    """It is short, so that the shared board stays on a phone's screen."""
    pad = Pad(match.id, match.progress.revision, CROWD)
    # Translators: a button. At most 80 characters.
    return Screen(poll_text(match, poll), [[pad.button(_("Change my vote"), BoardAction.PICK)]])
