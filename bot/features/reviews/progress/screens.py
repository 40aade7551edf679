"""Accuracy in a profile, and on the member's own private screen."""

from collections.abc import Sequence

from bot.features.reviews.actions import OF_RECENT_MATCHES, Action, learn_button
from bot.features.reviews.progress.model import Figure, Trend, pooled, trends_in
from bot.features.reviews.summary import what_accuracy_is
from bot.match.screens.words import title_of
from bot.pictures.chart import line_chart
from bot.ui.screen import File, Rows, Screen
from bot.ui.tap import Controls
from bot.ui.words import LONGEST_TEXT, _, fitting, lines, ngettext, small

_GAMES_IN_A_PROFILE, _MATCHES_LISTED, _CHARTED = 3, 10, 40
_BARS, _MOST_BARS = "▁▂▃▄▅▆▇", 10
_CLEAR_CHANGE = 3


def profile_lines(figures: Sequence[Figure]) -> list[str]:
    """Anyone can read a profile, so these name no match and no opponent."""
    trends = trends_in(figures)[:_GAMES_IN_A_PROFILE]
    note = small(_("100% accuracy is the best move every time."))
    return [*map(_trend, trends), note] if trends else []


def _trend(trend: Trend) -> str:
    lately, earlier = trend.periods
    now = pooled(lately).percent
    headline = ngettext(
        "{game}: **{percent}%** accuracy in the last game",
        "{game}: **{percent}%** accuracy in the last {count} games",
        len(lately),
        game=title_of(trend.game),
        percent=now,
    )
    if not earlier:
        return headline
    before = pooled(earlier).percent
    if abs(now - before) < _CLEAR_CHANGE:
        change = _("About the same as before")
    elif now > before:
        change = _("Up from {percent}%", percent=before)
    else:
        change = _("Down from {percent}%", percent=before)
    bars = (_BARS[round(each / 100 * (len(_BARS) - 1))] for each in trend.trail[-_MOST_BARS:])
    return lines(headline, small(f"{''.join(bars)} {change}".lstrip()))


def accuracy_screen(
    figures: Sequence[Figure], has_mistakes: bool, unreviewed: int, may_attach: bool
) -> Screen:
    """It draws, so it is kept off the event loop."""
    trends, make = trends_in(figures), Controls()
    notes = [
        what_accuracy_is(),
        small(_("Loaded games, and those with a hint or a takeback, are left out.")),
    ]
    rows: Rows = [[learn_button(OF_RECENT_MATCHES, 0, has_mistakes)]]
    if unreviewed:
        waiting = ngettext(
            "{count} recent game has not been reviewed yet.",
            "{count} recent games have not been reviewed yet.",
            unreviewed,
        )
        notes.insert(0, waiting)
        rows.append([make.button(_("Review more games"), Action.REVIEW_MORE)])
    options = [
        Controls(each.match_id).option(_match(each), Action.OPEN)
        for each in figures[:_MATCHES_LISTED]
    ]
    if options:
        rows.append(make.menu(_("Open a game's review…"), options, Action.OPEN))
    if not trends:
        too_soon = _("Finish a few games here, and your accuracy will show.")
        return Screen(lines(too_soon, *notes), rows)
    chart, charted = None, next((trend for trend in trends if trend.trail[1:]), None)
    if may_attach and charted:
        caption = _("Your accuracy in {game}, game by game.", game=title_of(charted.game))
        chart = File("accuracy.png", line_chart(charted.trail[-_CHARTED:], (0, 100)), caption)
        notes.append(small(caption))
    room = LONGEST_TEXT - len(lines(*notes)) - 1
    text = fitting([_("**Your accuracy**"), *map(_trend, trends)], room)
    return Screen(lines(text, *notes), rows, file=chart)


def _match(figure: Figure) -> str:
    match = _("{game} · match {number}", game=title_of(figure.game), number=figure.match_id)
    percent, is_telling = figure.accuracy.percent, figure.accuracy.is_telling
    return (f"{percent}% · {match}" if is_telling else match)[:100]
