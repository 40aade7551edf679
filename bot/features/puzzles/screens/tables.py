"""A server's tables, and its daily post."""

from collections.abc import Callable, Sequence
from datetime import date

from bot.features.puzzles import days
from bot.features.puzzles.hunt import GAME as HUNT
from bot.features.puzzles.model import TRIES, Ranking, Standing, Tables
from bot.features.puzzles.screens.actions import Action
from bot.match.screens.words import title_of
from bot.ui.screen import Button, Screen, Style, in_rows
from bot.ui.tap import Controls, Tap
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


def table_button(day: int, on_post: bool = False) -> Button:
    """The post's is like no other, so that the day's post can be found again by it."""
    detail = str(day) if on_post else f"{day} result"
    # Translators: the server's ranking.
    return Controls().button(_("Table"), Action.TABLE, detail)


def day_of(tap: Tap) -> int:
    """0 if the button names none."""
    day = tap.detail.partition(" ")[0]
    return int(day) if day.isdecimal() else 0


def _rows(ranking: Ranking, unit: Callable[[int], str]) -> list[str]:
    def row(standing: Standing) -> str:
        place = _MEDALS.get(standing.place, f"`{standing.place}`")
        return f"{place} {mention(standing.user_id)} · {unit(standing.score)}"

    own = [ranking.own] if ranking.own and ranking.own not in ranking.top else []
    return [*map(row, ranking.top + own)]


def table_screen(tables: Tables) -> Screen:
    week_ends = days.moment_of(days.week_of(tables.today) + days.WEEK, tables.zone)
    scoring = _(
        "A daily puzzle scores {points}, less one for each wrong move. The week ends {when}.",
        points=TRIES,
        when=relative(week_ends),
    )
    text = [_("**This week's puzzles**")]
    text += [*(_rows(tables.week, points) or [_("Nobody has solved one yet.")]), small(scoring)]
    if tables.last_week and tables.last_week.top:
        text += [_("**Last week's best**"), *_rows(tables.last_week, points)]
    if tables.hunt and tables.day == tables.today:
        text += [_("**Today's Battleship**")]
        text += _rows(tables.hunt, shots) or [_("Nobody has sunk the fleet yet.")]
    elif tables.hunt:
        text += [_("**Daily {game}** · {date}", game=title_of(HUNT), date=date_of(tables.day))]
        text += _rows(tables.hunt, shots) or [_("Nobody sank the fleet.")]
    return Screen(lines(*text))


def post_screen(
    today: int, games: Sequence[str], board: str, streak: int, week: Ranking, hunt: Ranking
) -> Screen:
    """`week` and `hunt` are as yesterday left them."""
    running = ngettext(
        "🔥 This server has solved a puzzle {count} day running.",
        "🔥 This server has solved a puzzle {count} days running.",
        streak,
    )
    text = [_("🧩 **Today's puzzles** · {date}", date=date_of(today)), running if streak else ""]
    if week.top:
        is_new = days.week_of(today) == today
        text += [_("**Last week's best**") if is_new else _("**This week's best**")]
        text += _rows(week, points)
    if hunt.top and HUNT in games:
        text += [_("**Yesterday's Battleship**"), *_rows(hunt, shots)]
    text += [board, small(_("Pick a game. Only you see your moves."))]
    buttons = [Controls().button(title_of(game), Action.OPEN, game, Style.BLUE) for game in games]
    rows = in_rows([*buttons, table_button(today, on_post=True)], 2)
    return Screen(lines(*text), rows, roomy=True)
