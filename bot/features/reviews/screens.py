"""A review, one moment at a time."""

from collections.abc import Mapping

from bot import pictures
from bot.features.reviews.actions import OF_ONE_MATCH, Action, learn_button
from bot.features.reviews.explanation import chart_caption, explanation, reason
from bot.features.reviews.model import Moment
from bot.features.reviews.retry import AlreadyTrying
from bot.features.reviews.summary import accuracies, summary_of, what_the_summary_means
from bot.features.reviews.text_drawing import EMOJIS, signs_for, text_board, text_chart
from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.screens import words
from bot.pictures.picture import PICTURES
from bot.pictures.review import Kind, Marked, draw_chart, draw_review
from bot.ui.links import analyse_button
from bot.ui.refusal import wording
from bot.ui.screen import Button, File, PageBoard, Screen, Style
from bot.ui.tap import Controls
from bot.ui.words import LONGEST_TEXT, _, lines, pgettext, small
from rules.game import Seat

_SHORTEST_LEAP, _MOST_LEAPS = 5, 12
_ON_THE_PAGE = {Kind.PLAYED: "→", Kind.MISTAKE: "✗", Kind.BETTER: "✓"}


@wording.register
def _already_trying(refusal: AlreadyTrying) -> str:
    return _(
        "Match {number} is waiting for your move in this position: {link}",
        number=refusal.match_id,
        link=words.link(refusal.place),
    )


def buttons(match: MatchView) -> list[Button]:
    button = Controls(match.id, match.progress.revision).button
    # Translators: a noun: the analysis of a finished game.
    return [button(_("Review"), Action.OPEN)] if match.result and match.progress.plies else []


def review_screen(moment: Moment, side: Seat | None, may_attach: bool) -> Screen:
    """It draws, so it is kept off the event loop."""
    match, course = moment.match, moment.course
    is_pictured = may_attach and match.game in PICTURES
    board = "" if is_pictured else text_board(moment)
    signs = EMOJIS if is_pictured else signs_for(board)
    text = _story(moment, signs)
    is_crowded = is_pictured and (moment.mistake or moment.played is None)
    caption = "" if is_crowded else chart_caption(moment, may_attach)
    chart = "" if may_attach else text_chart(course, board_of(match.game).marks(match.rules))
    for part in (board, lines(caption, chart)):
        if len(text) + len(part) < LONGEST_TEXT:
            text = lines(text, part)
    has_file = is_pictured or (may_attach and course.curve)
    rows = [*_controls(moment), _overview(moment, side)]
    return Screen(text, rows, file=_picture(moment) if has_file else None)


def _story(moment: Moment, signs: Mapping[Kind, str]) -> str:
    """A phone shows only a few lines above the picture, so what matters most comes last."""
    title = _("Review of {match}", match=words.title(moment.match))
    move, why = explanation(moment, signs), reason(moment)
    if moment.played is None:
        return lines(title, what_the_summary_means(), move, *summary_of(moment))
    return lines(small(title), accuracies(moment), move, why and small(why))


def page_screen(moment: Moment, side: Seat | None) -> Screen:
    """The member's own side stays at the bottom, unless the game has secrets."""
    match = moment.match
    (leap_back, back, onward, leap), (earlier, later, retry) = _controls(moment)
    summary, *learn = _overview(moment, side)
    summary = Controls(match.id, moment.number).button(summary.label, Action.SUMMARY)
    analyse = analyse_button(match.id, moment.number - 1)
    rarer = [summary, *learn, earlier, leap_back, leap, retry, analyse]
    board = PageBoard(
        match.game,
        moment.seen(),
        side if moment.viewer is None else moment.viewer,
        lines(explanation(moment, _ON_THE_PAGE), reason(moment) or accuracies(moment)),
        [[back, onward, later], rarer],
        text=moment.scene.text,
        notes={move: _ON_THE_PAGE[kind] for kind, move in moment.marked.items()},
        title=_("Review of {match}", match=words.title_of(match.game)),
        way_back=Controls(match.id).id(Action.OPEN, str(moment.number)),
    )
    return Screen("", on_page=board)


def summary_screen(moment: Moment) -> Screen:
    """For the page, whose board has no room for this beside it."""
    text = lines(
        *summary_of(moment), what_the_summary_means(), chart_caption(moment, is_picture=True)
    )
    if not moment.course.curve:
        return Screen(text)
    chart = draw_chart(moment.match.game, moment.course)
    return Screen(text, file=File("chart.png", chart, _("A chart of the game.")))


def _picture(moment: Moment) -> File:
    game, scene = moment.match.game, moment.scene
    pictured = board_of(game).pictured
    view = pictured(moment.seen(), scene)
    marked = [
        Marked(kind, move, pictured(moment.seen(after=move), scene))
        for kind, move in moment.marked.items()
    ]
    description = pictures.describe(game, view) if game in PICTURES else _("A chart of the game.")
    name = f"{game}-{moment.match.id}-move-{moment.number}.png"
    return File(name, draw_review(game, view, marked, moment.course), description)


def _overview(moment: Moment, side: Seat | None) -> list[Button]:
    """`side` is the reader's, if they played."""
    end = moment.match.progress.plies + 1
    # Translators: a button that shows each player's accuracy and mistakes in a game.
    label = _("Summary")
    summary = Controls(moment.match.id, end).button(
        label, Action.STEP, "summary", disabled=moment.number == end
    )
    if side is None:
        return [summary]
    has_mistakes = any(mistake.point.seat == side for mistake in moment.analysis.mistakes)
    return [summary, learn_button(OF_ONE_MATCH, moment.match.id, has_mistakes)]


def _controls(moment: Moment) -> list[list[Button]]:
    """Each carries the number of the move that it leads to, in place of a revision."""
    match_id, here, end = moment.match.id, moment.number, moment.match.progress.plies + 1
    leap, mistakes = max(_SHORTEST_LEAP, end // _MOST_LEAPS), moment.course.mistakes

    def to(label: str, name: str, number: int, style: Style = Style.GREY) -> Button:
        number = min(max(number, 1), end)
        return Controls(match_id, number).button(label, Action.STEP, name, style, number == here)

    earlier = max((number for number in mistakes if number < here), default=here)
    later = min((number for number in mistakes if number > here), default=here)
    # Translators: a button that starts a game against the AI from the position shown.
    retry = _("Try again")
    style = Style.GREEN if moment.mistake else Style.GREY
    return [
        [
            to(f"−{leap}", "leap-back", here - leap),
            to(pgettext("to the move before", "Back"), "back", here - 1),
            to(_("Next"), "next", here + 1),
            to(f"+{leap}", "leap", here + leap),
        ],
        [
            # Translators: a button that goes to the previous mistake. Three share a phone's width.
            to(_("‹ Mistake"), "earlier", earlier, Style.BLUE),
            # Translators: a button that goes to the next mistake.
            to(_("Mistake ›"), "later", later, Style.BLUE),
            Controls(match_id, here).button(retry, Action.RETRY, "", style, here == end),
        ],
    ]
