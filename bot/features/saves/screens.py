"""A match as a file to keep, and the words for a file that is refused."""

from dataclasses import replace

from bot.features.saves import errors
from bot.match.model import MatchView
from bot.match.screens import saved, words
from bot.ui.refusal import wording
from bot.ui.screen import File, Screen
from bot.ui.words import _, plain, say
from rules import Record


def saved_screen(match: MatchView, record: Record, names: list[str]) -> Screen:
    record = replace(record, headers=saved.headers(match, names))
    file = File(saved.file_name(match), record.dumps().encode())
    text = _("{match}, after move {number}.", match=words.title(match), number=match.progress.plies)
    advice = "" if match.outcome else " " + _("`/load` goes on from it.")
    return Screen(text + advice, file=file)


@wording.register
def _refused(refusal: errors.FileRefusal) -> str:
    match refusal:
        case errors.NothingPlayed():
            return _("This match has not been played, so there is nothing to save.")
        case errors.StillSecret():
            return _("That would show both sides' hidden pieces. Save it once it is over.")
        case errors.TooLarge():
            return _("That file is too large: a saved game may have up to 1 MB.")
        case errors.NotFetched():
            return _("I could not fetch that file from Discord. Send it again.")
        case errors.BadFile(cause):
            return _("That file can't be loaded: {cause}.", cause=plain(say(cause)))
    raise NotImplementedError(f"{refusal!r} has no wording")
