"""Trophies, and the season's table."""

from collections import Counter

from bot.features.tournaments.model import SeasonRow, Trophy
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.actions import Action
from bot.match.screens.words import title_of
from bot.ui.screen import Screen
from bot.ui.tap import Controls
from bot.ui.words import _, fitting, mention, ngettext, plain, small

_TITLES_NAMED = 3


def trophy_lines(podiums: list[Trophy]) -> list[str]:
    if not podiums:
        return []
    counts = sorted(Counter(trophy.place for trophy in podiums).items())
    medals = " · ".join(f"{words.MEDALS[place - 1]} {count}" for place, count in counts)
    titles = [_title(trophy) for trophy in podiums if trophy.place == 1]
    return [_("Tournaments: {medals}", medals=medals), *titles[:_TITLES_NAMED]]


def _title(trophy: Trophy) -> str:
    facts = {"game": title_of(trophy.game), "number": trophy.tournament_id}
    if trophy.name:
        return _("🏆 {name} ({game} tournament {number})", name=plain(trophy.name), **facts)
    return _("🏆 {game} tournament {number}", **facts)


def season_screen(rows: list[SeasonRow], span: tuple[float, float], ago: int, page: int) -> Screen:
    start, end = f"<t:{int(span[0])}:D>", f"<t:{int(span[1]) - 1}:D>"
    shown, turns = words.paged(rows, page, Controls(ago), Action.SEASON)
    table = [_season_row(rows, row) for row in shown]
    text = [
        _("**Season** from {start} to {end}", start=start, end=end),
        *(table or [_("No tournament has finished in it. `/tournament create` starts one.")]),
        small(_("A tournament gives 1 point, and 1 for each person whom you finish above.")),
        small(_("Of the tournaments that no moderator created, your best of each week counts.")),
    ]
    return Screen(fitting(text), [turns] if turns else [])


def _season_row(rows: list[SeasonRow], row: SeasonRow) -> str:
    place = 1 + sum((other.points, other.titles) > (row.points, row.titles) for other in rows)
    events = ngettext("{count} tournament", "{count} tournaments", row.events)
    titles = f" · 🏆 {row.titles}" if row.titles else ""
    return f"`{place:>2}` {mention(row.user_id)} · **{row.points}** · {events}{titles}"
