"""An evening: who sits at the table, and what they have scored."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.match.model import MatchView
from bot.ui.refusal import Refusal


class Stage(StrEnum):
    BETWEEN_GAMES = "between"
    PLAYING = "playing"
    OVER = "over"


@dataclass
class Evening:
    id: int
    guild_id: int
    match_id: int
    """The latest."""
    stage: Stage = Stage.BETWEEN_GAMES
    games: int = 0
    """Those that have had a result."""
    due_at: float | None = None
    posted_at: float | None = None
    """When the channel was last asked for the next game."""
    seated: list[int] = field(default_factory=list)
    points: dict[int, int] = field(default_factory=dict)

    def count(self, match: MatchView) -> None:
        """A point for each player whom one finishes above. Whoever did not play on gets up."""
        seats, places = match.seats, match.result.places if match.result else ()
        self._score(match, places, 1)
        was_played = bool(places) and len(seats.moved) > 1
        self.seated = [
            user_id
            for seat, user_id in seats.present.items()
            if seat in seats.moved or (was_played and not seats.missed[seat])
        ]
        self.stage, self.posted_at = Stage.BETWEEN_GAMES, None

    def recount(self, match: MatchView, former_places: tuple[int, ...]) -> None:
        self._score(match, former_places, -1)
        self._score(match, match.result.places if match.result else (), 1)

    def _score(self, match: MatchView, places: tuple[int, ...], times: int) -> None:
        for seat, user_id in match.seats.people.items() if places else ():
            beaten = sum(place > places[seat] for place in places)
            self.points[user_id] = self.points.get(user_id, 0) + beaten * times
        self.games += bool(places) * times

    @property
    def newcomers(self) -> list[int]:
        """Those at the table who have no part yet in a score that others have."""
        return [user_id for user_id in self.seated if self.points and user_id not in self.points]

    @property
    def standings(self) -> list[tuple[int, int, int]]:
        """Each member's place, id and points, the best first."""
        rows = (
            (1 + sum(other > points for other in self.points.values()), user_id, points)
            for user_id, points in self.points.items()
        )
        return sorted(rows)

    @property
    def winners(self) -> list[int]:
        return [user_id for place, user_id, points in self.standings if place == 1 and points]


class EveningRefusal(Refusal): ...


class MovedOn(EveningRefusal):
    match_id: int


class Ended(EveningRefusal): ...


class NotAtTheTable(EveningRefusal): ...


class HasNotPlayed(EveningRefusal): ...


class TableFull(EveningRefusal):
    most: int


class DoesNotFit(EveningRefusal): ...
