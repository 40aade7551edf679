"""A whole game in words: each player's accuracy, and their mistakes of each grade."""

from bot.features.reviews.explanation import player_in
from bot.features.reviews.model import Moment
from bot.match.screens import words
from bot.ui.words import _, lines, listed, ngettext, small
from rules.analysis import Accuracy, Grade


def what_accuracy_is() -> str:
    return small(
        _(
            "Accuracy says how near the moves came to the best ones. Only turns with a way to go"
            " wrong count."
        )
    )


def accuracies(moment: Moment) -> str:
    each = zip(words.marks(moment.match), moment.analysis.accuracies, strict=True)
    figures = " · ".join(f"{mark}\N{NO-BREAK SPACE}{own.percent}%" for mark, own in each if own)
    return small(_("Accuracy: {counts}", counts=figures)) if figures else ""


def summary_of(moment: Moment) -> list[str]:
    analysis, rows = moment.analysis, []
    if not any(analysis.accuracies):
        return [_("I found no move on which this game turned.")]
    for seat, accuracy in enumerate(analysis.accuracies):
        rows.append(_headline(player_in(moment, seat), accuracy))
        counts = [_so_many(g, n) for g in reversed(Grade) if (n := analysis.count(seat, g))]
        rows.append(small(listed(counts) if counts else _("No mistakes")))
    return rows


def _headline(player: str, accuracy: Accuracy | None) -> str:
    if accuracy is None:
        return _("{player}: too few turns for an accuracy", player=player)
    return ngettext(
        "{player}: **{percent}%** accuracy in {count} turn",
        "{player}: **{percent}%** accuracy in {count} turns",
        accuracy.turns,
        player=player,
        percent=accuracy.percent,
    )


def what_the_summary_means() -> str:
    grades = small(_("A blunder is a big mistake, and an inaccuracy a small one."))
    return lines(grades, what_accuracy_is())


def _so_many(grade: Grade, count: int) -> str:
    return {
        Grade.INACCURACY: ngettext("{count} inaccuracy", "{count} inaccuracies", count),
        Grade.MISTAKE: ngettext("{count} mistake", "{count} mistakes", count),
        Grade.BLUNDER: ngettext("{count} blunder", "{count} blunders", count),
    }[grade]
