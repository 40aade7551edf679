"""Leaderboards and profiles."""

from dataclasses import dataclass
from itertools import takewhile

from bot.matches.caller import Caller
from bot.matches.desk import Desk
from bot.matches.house import require_club
from bot.store.ratings import Finished, Rating
from rules import GAMES, Level

_LISTED_OF_ONE_GAME, _LISTED_OF_EACH = 20, 3


@dataclass(frozen=True)
class Profile:
    user_id: int
    ratings: list[Rating]
    results: list[Finished]
    """The latest first."""

    def count(self, won: bool | None) -> int:
        return sum(result.won is won for result in self.results)

    @property
    def streak(self) -> list[Finished]:
        return list(takewhile(lambda result: result.won is self.results[0].won, self.results))

    @property
    def best_beaten(self) -> dict[str, Level]:
        """In each game, in a rated match."""
        wins = [(r.game, r.level) for r in self.results if r.won and r.rated and r.level]
        return dict(sorted(wins, key=lambda win: list(Level).index(win[1])))


class Standings:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def leaderboard(self, caller: Caller, game: str | None) -> dict[str, list[Rating]]:
        require_club(caller)
        games, limit = ([game], _LISTED_OF_ONE_GAME) if game else (list(GAMES), _LISTED_OF_EACH)
        async with self._desk.store.reading() as tx:
            return {name: await tx.ratings.best(caller.guild_id, name, limit) for name in games}

    async def profile(self, caller: Caller, user_id: int) -> Profile:
        require_club(caller)
        async with self._desk.store.reading() as tx:
            ratings = await tx.ratings.of(caller.guild_id, user_id)
            return Profile(user_id, ratings, await tx.ratings.results(caller.guild_id, user_id))
