"""A server's tables, and its daily post."""

from collections.abc import Callable, Sequence
from datetime import date

from bot.features.puzzles import days
from bot.features.puzzles.model import TRIES, Ranking, Standing
from bot.features.puzzles.screens.actions import Action
from bot.match.screens.words import title_of
from bot.ui.screen import Button, Screen, Style, in_rows
from bot.ui.tap import Controls
from bot.ui.words import _, lines, mention, ngettext, relative, small
from rules.puzzles import GRADES

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def date_of(day: int) -> str:
    """Not Discord's own timestamp, which would show another date in another time zone."""
    return date.fromordinal(day).isoformat()


def stars(grade: int) -> str:
    return "★" * grade + "☆" * (len(GRADES) - grade)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def shots(count: int) -> str:
    return ngettext("{count} shot", "{count} shots", count)


def table_button(day: int) -> Button:
    """It names the day only so that the day's post can be found again by it."""
    # Translators: the server's ranking.
    return Controls().button(_("Table"), Action.TABLE, str(day))


def _rows(ranking: Ranking, unit: Callable[[int], str]) -> list[str]:
    def row(standing: Standing) -> str:
        place = _MEDALS.get(standing.place, f"`{standing.place}`")
        return f"{place} {mention(standing.user_id)} · {unit(standing.score)}"

    own = [ranking.own] if ranking.own and ranking.own not in ranking.top else []
    return [*map(row, ranking.top + own)]


def table_screen(today: int, zone: str, week: Ranking, hunt: Ranking) -> Screen:
    week_ends = days.moment_of(days.week_of(today) + days.WEEK, zone)
    scoring = _(
        "A daily puzzle scores {points}, less one for each wrong move. The week ends {when}.",
        points=TRIES,
        when=relative(week_ends),
    )
    return Screen(
        lines(
            _("**This week's puzzles**"),
            *_rows(week, points) or [_("Nobody has solved one yet.")],
            small(scoring),
            _("**Today's Battleship**"),
            *_rows(hunt, shots) or [_("Nobody has sunk the fleet yet.")],
        )
    )


def post_screen(today: int, games: Sequence[str], week: Ranking, hunt: Ranking) -> Screen:
    """`week` and `hunt` are as yesterday left them."""
    text = [
        _("🧩 **Today's puzzles** · {date}", date=date_of(today)),
        _("Pick a game. Only you see your board."),
    ]
    if week.top:
        is_new = days.week_of(today) == today
        text += [_("**Last week's best**") if is_new else _("**This week's best**")]
        text += _rows(week, points)
    if hunt.top:
        text += [_("**Yesterday's Battleship**"), *_rows(hunt, shots)]
    buttons = [Controls().button(title_of(game), Action.OPEN, game, Style.BLUE) for game in games]
    return Screen(lines(*text), in_rows([*buttons, table_button(today)], 2))
