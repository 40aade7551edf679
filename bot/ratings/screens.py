"""Leaderboards, profiles, and what a board says of ratings."""

from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.screens.words import name, title_of
from bot.ratings.model import SETTLED_AFTER, Change, Finished, Profile, Rating, is_rated
from bot.ui.screen import Screen
from bot.ui.words import LONGEST_TEXT, _, fitting, lines, mention, ngettext, small
from rules import Level

_RECENT = 5


def footer(match: MatchView, changes: list[Change]) -> str:
    if not changes:
        return "" if is_rated(match) else _("Unrated")
    marks = board_of(match.game).marks(match.rules)
    told = [f"{marks[change.seat]} {change.points} ({change.gain:+})" for change in changes]
    return _("Rating: {changes}", changes=" · ".join(told))


def _provisional() -> str:
    return small(
        ngettext(
            "? marks a rating from fewer than {count} game.",
            "? marks a rating from fewer than {count} games.",
            SETTLED_AFTER,
        )
    )


def _rating(rating: Rating) -> str:
    mark = "?" if rating.is_provisional else ""
    return f"**{rating.points}{mark}** · " + ngettext("{count} game", "{count} games", rating.games)


def leaderboard_screen(boards: dict[str, list[Rating]]) -> Screen:
    rows = []
    for game, ratings in boards.items():
        rows += [f"**{title_of(game)}**"] if ratings else []
        rows += [f"{n}. {mention(r.user_id)} {_rating(r)}" for n, r in enumerate(ratings, 1)]
    if not rows:
        return Screen(
            _("No rated game has been finished here yet. `/help` shows how to start one.")
        )
    note = _provisional()
    return Screen(lines(fitting(rows, LONGEST_TEXT - len(note) - 1), note))


def _results(won: bool | None, count: int) -> str:
    if won is None:
        return ngettext("{count} draw", "{count} draws", count)
    if won:
        return ngettext("{count} win", "{count} wins", count)
    return ngettext("{count} loss", "{count} losses", count)


def profile_screen(profile: Profile, added: list[str]) -> Screen:
    """`added` is what other features have to say of the member."""
    member = mention(profile.user_id)
    if not profile.results:
        none_yet = _("{member} has not finished a game in this server yet.", member=member)
        return Screen(fitting([none_yet, *added]))
    record = ", ".join(_results(won, profile.count(won)) for won in (True, False, None))
    beaten = ", ".join(_beaten(*best) for best in reversed(profile.best_beaten.items()))
    rows = [
        _("**Profile** of {member}", member=member),
        *added,
        _("Record: {results}", results=record),
        _("Streak: {results}", results=_results(profile.streak[0].won, len(profile.streak))),
        _("Best AI beaten: {levels}", levels=beaten or _("none yet")),
        *(f"{title_of(rating.game)}: {_rating(rating)}" for rating in profile.ratings),
        _("**Recent games**"),
        *(f"- {_recent(result)}" for result in profile.results[:_RECENT]),
        _provisional() if any(rating.is_provisional for rating in profile.ratings) else "",
    ]
    return Screen(fitting(rows))


def _beaten(game: str, level: Level) -> str:
    levels = _("easy"), _("medium"), _("hard"), _("expert")
    return _("{level} in {game}", level=levels[list(Level).index(level)], game=title_of(game))


def _recent(result: Finished) -> str:
    facts = {
        "opponent": name(result.opponent),
        "game": title_of(result.game),
        "number": result.match_id,
    }
    if result.won is None:
        return _("Drew with {opponent} at {game} (match {number})", **facts)
    if result.won:
        return _("Beat {opponent} at {game} (match {number})", **facts)
    return _("Lost to {opponent} at {game} (match {number})", **facts)
