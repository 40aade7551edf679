"""The words for the puzzles' refusals."""

from bot.features.puzzles import errors
from bot.ui.words import _


def refused(refusal: errors.PuzzleRefusal) -> str:
    match refusal:
        case errors.Closed():
            return _("That puzzle has closed. `/puzzle` gives you today's.")
        case errors.AlreadyPlayed():
            return _(
                "You had your go at this one before `/forget-me`. There is a new one tomorrow."
            )
        case errors.AllSwitchedOff():
            return _(
                "Every game that has a daily puzzle is switched off in this server. "
                "A manager can switch one on in `/settings`."
            )
        case errors.AlreadyShared():
            return _("You have shared this result here already.")
    raise NotImplementedError(f"{refusal!r} has no wording")
