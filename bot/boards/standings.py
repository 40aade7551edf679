"""Leaderboards and profiles."""

from bot.boards import words
from bot.boards.screen import Screen
from bot.matches.standings import Profile
from bot.store.match import Player
from bot.store.ratings import SETTLED_AFTER, Finished, Rating
from rules import GAMES

_RECENT = 5
_PROVISIONAL = f"-# ? marks a rating from fewer than {SETTLED_AFTER} games."
_NOUNS = {True: ("win", "wins"), False: ("loss", "losses"), None: ("draw", "draws")}
_VERBS = {True: "Beat", False: "Lost to", None: "Drew with"}


def _rating(rating: Rating) -> str:
    mark = "?" if rating.is_provisional else ""
    return f"**{rating.points}{mark}** · {words.counted(rating.games, 'game', 'games')}"


def leaderboard_screen(boards: dict[str, list[Rating]]) -> Screen:
    lines = []
    for game, ratings in boards.items():
        lines += [f"**{GAMES[game].title}**"] if ratings else []
        lines += [f"{n}. <@{r.user_id}> {_rating(r)}" for n, r in enumerate(ratings, 1)]
    if not lines:
        return Screen("No rated game has been finished here yet. `/help` shows how to start one.")
    return Screen("\n".join((*lines, _PROVISIONAL)))


def profile_screen(profile: Profile) -> Screen:
    if not profile.results:
        return Screen(f"<@{profile.user_id}> has not finished a game in this server yet.")
    record = ", ".join(words.counted(profile.count(won), *_NOUNS[won]) for won in _NOUNS)
    streak = words.counted(len(profile.streak), *_NOUNS[profile.streak[0].won])
    lines = [f"**Profile** of <@{profile.user_id}>", f"Record: {record}", f"Streak: {streak}"]
    beaten = (f"{level} in {GAMES[game].title}" for game, level in profile.best_beaten.items())
    lines.append(f"Best AI beaten: {', '.join(reversed(list(beaten))) or 'none yet'}")
    lines += [f"{GAMES[rating.game].title}: {_rating(rating)}" for rating in profile.ratings]
    lines += ["**Recent games**", *map(_recent, profile.results[:_RECENT])]
    if any(rating.is_provisional for rating in profile.ratings):
        lines.append(_PROVISIONAL)
    return Screen("\n".join(lines))


def _recent(result: Finished) -> str:
    opponent = words.name(Player(result.opponent_id, result.level))
    return (
        f"- {_VERBS[result.won]} {opponent} at {GAMES[result.game].title} (match {result.match_id})"
    )
