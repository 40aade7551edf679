"""The words of the analysis board."""

from bot.games.registry import board_of
from bot.ui.refusal import wording
from bot.ui.words import _, ngettext, pgettext, plain, say, together
from bot.web.analysis.model import BadFile, BadPosition
from rules import Game, Outcome
from rules.candidates import Candidate


@wording.register
def _bad_position(refusal: BadPosition) -> str:
    return _("That position is not possible: {cause}.", cause=plain(say(refusal.cause)))


@wording.register
def _bad_file(refusal: BadFile) -> str:
    return _("That file can't be loaded: {cause}.", cause=plain(say(refusal.cause)))


def chance(candidate: Candidate) -> str:
    """For the side that moves."""
    share, ends_in, margin = candidate.prospect.share, candidate.ends_in, candidate.margin
    if not candidate.prospect.proven or share not in (0, 0.5, 1):
        # Translators: a move's chance to win.
        return _("{chance}%", chance=min(max(round(100 * share), 1), 99))
    if share == 0.5:
        return pgettext("what a move is sure to do", "draws")
    if margin and share:
        # Translators: what a move is sure to do. The count is the lead in points. Keep it short.
        return ngettext("wins by {count}", "wins by {count}", abs(margin))
    if margin:
        return ngettext("loses by {count}", "loses by {count}", abs(margin))
    if ends_in and share:
        # Translators: what a move is sure to do. The count is of moves. Keep it short.
        return ngettext("wins in {count}", "wins in {count}", ends_in)
    if ends_in:
        return ngettext("loses in {count}", "loses in {count}", ends_in)
    if share:
        return pgettext("what a move is sure to do", "wins")
    return pgettext("what a move is sure to do", "loses")


def side_name(seat: int) -> str:
    # Translators: stands for a name, in a position that nobody has played.
    return _("Player {number}", number=seat + 1)


def to_move(name: str) -> str:
    return _("{player} to move", player=name)


def ending(game: Game, outcome: Outcome) -> str:
    board = board_of(game.name)
    marks, reason = board.marks(game), board.why(outcome)
    first = [
        marks[seat] if seat < len(marks) else game.side(seat)
        for seat, place in enumerate(outcome.places)
        if place == 1
    ]
    if len(first) == len(outcome.places):
        return _("**Draw**: {reason}.", reason=reason)
    if len(first) > 1:
        return _("{players} share first place: {reason}.", players=together(first), reason=reason)
    return _("{winner} wins: {reason}.", winner=first[0], reason=reason)


def analysis_words() -> dict[str, str]:
    """What the board's script says by itself."""
    return {
        "analysis": _("Analysis board"),
        "bestMoves": _("Best moves"),
        # Translators: a heading, where the AI can name only one move.
        "expertsMove": _("The expert's move"),
        # Translators: buttons that step through a game, for a screen reader.
        "toStart": _("To the start"),
        "back": pgettext("to the move before", "Back"),
        "next": _("Next"),
        "toEnd": _("To the end"),
        # Translators: a button that leaves the moves that one has tried.
        "toGame": _("Back to the game"),
        "turn": _("Turn the board"),
        "forget": _("Delete my own moves"),
        "copy": _("Copy the position"),
        "copied": _("Copied."),
        "setUp": _("Set up a position"),
        "another": _("Analyse something else"),
        # Translators: a button that goes back to what one was analysing.
        "goOn": _("Go on where I was"),
        # Translators: a label: which game, such as Mancala.
        "game": pgettext("which game", "Game"),
        "options": _("Options"),
        "fromStart": _("From the start"),
        # Translators: a label for a position written as one line of text.
        "line": _("Position line"),
        # Translators: a verb, on a button.
        "analyse": _("Analyse"),
        "file": _("Open a saved game"),
        "unsent": _("The file could not be sent. Please try again."),
        # Translators: a label for what a tap puts on the board.
        "tool": _("Tap to put"),
        # Translators: a label for whose turn it is.
        "mover": _("To move"),
        # Translators: a button that empties the board. Four share a phone's width.
        "clear": _("Clear"),
        # Translators: a button that puts the pieces as at the start. Four share a phone's width.
        "reset": _("Reset"),
        "cancel": _("Cancel"),
        "howToSetUp": _("Choose what to put, then tap the board."),
        "tooManyEdits": _("That is too many changes at once. Press **Clear** or **Reset**."),
    }
