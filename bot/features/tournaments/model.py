"""A tournament as it is kept."""

import math
from bisect import bisect_left
from dataclasses import dataclass, field, replace
from enum import StrEnum
from hashlib import sha256
from operator import attrgetter
from typing import NamedTuple

from bot.core.timing import DAY
from bot.features.tournaments.clocks import TimeControl
from bot.features.tournaments.games import Game, Grounds, Verdict
from bot.features.tournaments.pauses import Pauses
from bot.match.clock.timing import SHORTEST_SETUP
from bot.match.parts import Player
from rules import GAMES
from rules.tournament import FORMATS, Format, Result, Standing
from rules.tournament.totals import Counted, Total

SIGN_UP_LIFE = 7 * DAY
CORRECTABLE_FOR = DAY
MOST_HOSTED = 3
MOST_SCHEDULED = 3
"""In one channel."""
PODIUM = 3
_CROWD, _CROWD_REDRAW = 16, 5


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"

    @property
    def is_open(self) -> bool:
        return self in (Stage.SIGN_UP, Stage.RUNNING)


class Obstacle(StrEnum):
    """Why the bot itself has called a tournament off."""

    SWITCHED_OFF = "switched-off"
    NOT_INSTALLED = "not-installed"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True)
class Entrant:
    player: Player
    gone: bool = False
    away: bool = False
    """Not checked in, paused, or a no-show who has not come back."""
    place: int | None = None
    """Once it has finished, for whoever played and stayed."""
    season_points: int | None = None


@dataclass
class Timetable:
    planned_at: float | None = None
    """What the host asked for. None if they are to press Start."""
    starts_at: float | None = None
    check_in_at: float | None = None
    """When the check-in opened, once it has."""
    zone: str | None = None
    weekly: int | None = None
    """The minute of the week at which it repeats. It passes to the next one as that is made."""
    misses: int = 0
    """How many weeks running it has not taken place."""

    @property
    def is_far_off(self) -> bool:
        """Set for later, with its check-in still to come."""
        return self.starts_at is not None and self.check_in_at is None


@dataclass
class Posts:
    """What Discord has been sent."""

    message_id: int | None = None
    """The sign-up, which becomes the table."""
    reminded_of: float | None = None
    """The check-in that the entrants have been told of."""
    announced_end: float | None = None
    """The end that has had its podium. A correction moves it, to have that redrawn."""
    listing_id: int | None = None
    """The scheduled event, or 0 if there is to be none."""
    podium_id: int | None = None
    recalled_for: float | None = None
    """The end of the pause after which the entrants were last called back."""
    bulletin_id: int | None = None
    bulletin_at: float | None = None
    bulletin_after: int = 0
    """How many games there were by then."""


@dataclass
class Tournament:
    game: str
    format: str
    length: int
    control: TimeControl
    guild_id: int
    channel_id: int
    host_id: int | None
    threads: bool
    """Whether its channel is one that can have threads."""
    created_at: float
    name: str | None = None
    is_official: bool = False
    """A moderator created it, so its name may be shown to the whole server."""
    home_id: int | None = None
    """Its channel, or the one that holds its thread, if that is known."""
    id: int = 0
    stage: Stage = Stage.SIGN_UP
    began_at: float | None = None
    ended_at: float | None = None
    cut_short: bool = False
    obstacle: Obstacle | None = None
    pauses: Pauses = field(default_factory=Pauses)
    watched_at: float | None = None
    """Downtime before this is among the pauses."""
    forgotten: dict[str, bool] = field(default_factory=dict)
    """By their `mark`, the erased members who may not come back, and whether each had played."""
    due_at: float | None = None
    """When the runner should next move it on."""
    show_at: float | None = None
    """When the announcer should next see to its messages."""
    version: int = 0
    tries: int = 0
    timetable: Timetable = field(default_factory=Timetable)
    posts: Posts = field(default_factory=Posts)
    entrants: list[Entrant] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    """In order, without those that are shelved."""
    totals: list[Total] = field(default_factory=list)
    """Each entrant's, in an arena."""
    latest: list[list[int]] = field(default_factory=list)
    """The numbers of each entrant's latest games, in an arena."""
    apart: frozenset[tuple[int, int]] = frozenset()
    """The entrants with a block between them. It is not stored: the runner asks each time."""

    @property
    def kind(self) -> type[Format]:
        return FORMATS[self.format]

    def at(self, now: float) -> Format:
        """As the rules see it."""
        numbered = list(enumerate(self.entrants))
        return self.kind(
            max(len(numbered), self.kind.fewest),
            [game.meeting(self.elapsed) for game in self.standing_games],
            self.length,
            left={number for number, entrant in numbered if entrant.gone},
            away={number for number, entrant in numbered if entrant.away},
            ais={number for number, entrant in numbered if entrant.player.level},
            elapsed=self.elapsed(now),
            totals=self._current_totals() if self.totals else (),
            apart=self.apart,
        )

    def uncounted(self) -> list[tuple[Game, Counted]]:
        """The games that the totals lack or have wrong, with how each should count."""
        found = []
        for game in self.games:
            if result := game.result:
                if game.is_forfeit and all(self.entrants[number].gone for number in game.players):
                    result = Result.VOID
                if (counted := Counted(result, game.is_contested)) != game.tallied:
                    found.append((game, counted))
        return found

    def count_into(self, totals: list[Total], game: Game, counted: Counted, times: int) -> None:
        for seat, number in enumerate(game.players):
            against_ai = self.entrants[game.players[1 - seat]].player.level is not None
            totals[number].count(counted, seat, against_ai, times)

    def _current_totals(self) -> list[Total]:
        """A game that has just ended shows at once, but in the tie-breaks only once tallied."""
        totals = self.totals + [Total() for _entrant in self.entrants[len(self.totals) :]]
        for game, counted in self.uncounted():
            for number in game.players:
                totals[number] = replace(totals[number])
            if game.tallied:
                self.count_into(totals, game, game.tallied, -1)
            self.count_into(totals, game, counted, 1)
        return totals

    @property
    def game_count(self) -> int:
        return self.games[-1].number + 1 if self.games else 0

    def elapsed(self, moment: float) -> float:
        return moment - (self.began_at or moment) - self.pauses.before(moment)

    def moment_of(self, elapsed: float) -> float:
        """When that much will have elapsed, unless it is paused again."""
        return (self.began_at or 0) + elapsed + self.pauses.before()

    def table(self, event: Format) -> list[Standing]:
        """Once it has finished, the places that were awarded stand, whatever the rules say now."""
        rows = event.table()
        if self.stage is not Stage.FINISHED:
            return rows
        awarded = (replace(r, place=self.entrants[r.entrant].place or r.place) for r in rows)
        return sorted(awarded, key=lambda row: row.place)

    def winners(self, event: Format) -> list[int]:
        awarded = [number for number, entrant in enumerate(self.entrants) if entrant.place == 1]
        return awarded if awarded and self.stage is Stage.FINISHED else event.winners()

    def is_live(self, now: float) -> bool:
        """Running, with more to come."""
        return self.stage is Stage.RUNNING and not self.cut_short and not self.at(now).is_finished

    @property
    def final_at(self) -> float:
        """From when no result can be corrected."""
        if self.ended_at is None:
            return math.inf
        return self.ended_at + CORRECTABLE_FOR * (self.stage is not Stage.CANCELLED)

    @property
    def longest_game(self) -> int:
        has_setup = self.game in GAMES and GAMES[self.game].setup is not None
        return self.control.long_game + SHORTEST_SETUP * has_setup

    def number_of(self, user_id: int) -> int | None:
        users = [entrant.player.user_id for entrant in self.entrants]
        return users.index(user_id) if user_id in users else None

    def contender(self, user_id: int) -> int | None:
        """Their number, unless they have left."""
        number = self.number_of(user_id)
        return None if number is None or self.entrants[number].gone else number

    def mark(self, user_id: int) -> str:
        """Too short to give the id back, and different in each tournament."""
        return sha256(f"{self.id} {user_id}".encode()).hexdigest()[:8]

    def has_stake(self, user_id: int) -> bool:
        """Whether they play in it, or did before they left."""
        has_played = self.number_of(user_id) is not None or self.forgotten.get(self.mark(user_id))
        return self.stage is not Stage.SIGN_UP and bool(has_played)

    def _index(self, number: int) -> int:
        index = bisect_left(self.games, number, key=attrgetter("number"))
        if index == len(self.games) or self.games[index].number != number:
            raise LookupError(f"game {number} has not been read")
        return index

    def numbered(self, number: int) -> Game:
        return self.games[self._index(number)]

    def put(self, game: Game) -> None:
        self.games[self._index(game.number)] = game

    @property
    def standing_games(self) -> list[Game]:
        return [game for game in self.games if not game.is_annulled]

    def following_from(self, game: Game, now: float) -> list[Game]:
        games = self.standing_games
        later = [] if game.is_annulled else self.at(now).following_from(games.index(game))
        return [games[index] for index in later]

    def has_begun(self, game: Game) -> bool:
        """An AI that moves first does so at once, so that alone is no beginning."""
        moved = (game.players[seat] for seat in game.board.moved) if game.board else ()
        return game.is_contested or any(not self.entrants[n].player.level for n in moved)

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if game.result is None]

    def is_between_ais(self, game: Game) -> bool:
        return all(self.entrants[number].player.level for number in game.players)

    def decide(self, game: Game, result: Result, grounds: Grounds) -> None:
        self.put(replace(game, verdict=Verdict(result, grounds)))

    def set_away(self, number: int, away: bool) -> None:
        self.entrants[number] = replace(self.entrants[number], away=away)

    def withdraw(self, number: int, grounds: Grounds) -> None:
        if self.stage is Stage.SIGN_UP:
            del self.entrants[number]
            return
        self.entrants[number] = replace(self.entrants[number], gone=True)
        for game in self.open_games:
            if number in game.players:
                self.decide(game, Result.won_by(1 - game.players.index(number)), grounds)

    @property
    def redraw_delay(self) -> int:
        """A crowd's table waits for more news, since its edits share a channel's limit."""
        return _CROWD_REDRAW if self.stage is Stage.RUNNING and len(self.entrants) > _CROWD else 0

    def redraw(self, now: float) -> None:
        at = now + self.redraw_delay
        self.version, self.tries, self.show_at = self.version + 1, 0, min(self.show_at or at, at)


class Thread(NamedTuple):
    thread_id: int | None
    tries: int
    board_due_at: float | None


class Trophy(NamedTuple):
    tournament_id: int
    name: str | None
    game: str
    place: int


class SeasonRow(NamedTuple):
    user_id: int
    points: int
    events: int
    titles: int


class TournamentSettings(NamedTuple):
    """What a server has chosen for its tournaments."""

    role_id: int | None = None
    threads: bool = True


class Champion(NamedTuple):
    user_id: int
    role_id: int
    reigns: bool
