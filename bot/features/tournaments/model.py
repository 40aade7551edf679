"""A tournament as it is kept. A game's result is that of its match, unless there is a verdict."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from bot.core.timing import DAY
from bot.features.tournaments.clocks import TimeControl
from bot.match.clock.timing import SHORTEST_SETUP
from bot.match.parts import Player
from rules import GAMES
from rules.tournament import FORMATS, Format, Meeting, Result, Standing

SIGN_UP_LIFE = 7 * DAY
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


class Grounds(StrEnum):
    """Why a game has a result that is not its match's."""

    ABSENCE = "absence"
    """A bye, a no-show, or a player who has left."""
    REMOVAL = "removal"
    RULING = "ruling"
    OVERTIME = "overtime"
    CALLED_OFF = "called-off"
    UNFINISHED = "unfinished"
    """The event's time was up. Its players may finish it for its own sake."""


class Verdict(NamedTuple):
    result: Result
    grounds: Grounds


@dataclass(frozen=True)
class Entrant:
    player: Player
    gone: bool = False
    away: bool = False
    """Not checked in, paused, or a no-show who has not come back."""
    place: int | None = None
    """Once it has finished, for whoever played and stayed."""
    season_points: int | None = None


@dataclass(frozen=True)
class Board:
    """A game's match, as far as the tournament is concerned."""

    match_id: int
    channel_id: int
    message_id: int | None
    began_at: float
    both_have_moved: bool = False
    ended_at: float | None = None
    result: Result | None = None


@dataclass(frozen=True)
class Game:
    number: int
    round: int
    players: tuple[int, ...]
    """The entrants by seat, or for a bye only one."""
    verdict: Verdict | None = None
    board: Board | None = None

    @property
    def result(self) -> Result | None:
        decided_by = self.verdict or self.board
        return decided_by.result if decided_by else None

    @property
    def is_contested(self) -> bool:
        return self.board is not None and self.board.both_have_moved

    def meeting(self, start: float) -> Meeting:
        first, *other = self.players
        forfeit = bool(self.verdict and self.verdict.grounds in (Grounds.ABSENCE, Grounds.REMOVAL))
        began = self.board.began_at if self.board else start
        times = began - start, ((self.board and self.board.ended_at) or began) - start
        facts = self.round, self.result, forfeit, *times, self.is_contested
        return Meeting(first, other[0] if other else None, *facts)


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


@dataclass
class Posts:
    """What Discord has been sent."""

    message_id: int | None = None
    """The sign-up, which becomes the table."""
    reminded_of: float | None = None
    """The check-in that the entrants have been told of."""
    announced_end: float | None = None
    """The end that has had its podium. A correction makes for another."""
    listing_id: int | None = None
    """The scheduled event, or 0 if there is to be none."""
    bulletin_id: int | None = None
    bulletin_at: float | None = None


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
    id: int = 0
    stage: Stage = Stage.SIGN_UP
    began_at: float | None = None
    ended_at: float | None = None
    cut_short: bool = False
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

    @property
    def kind(self) -> type[Format]:
        return FORMATS[self.format]

    def at(self, now: float) -> Format:
        """As the rules see it."""
        start, numbered = self.began_at or now, list(enumerate(self.entrants))
        return self.kind(
            max(len(numbered), self.kind.fewest),
            [game.meeting(start) for game in self.games],
            self.length,
            left={number for number, entrant in numbered if entrant.gone},
            away={number for number, entrant in numbered if entrant.away},
            ais={number for number, entrant in numbered if entrant.player.level},
            elapsed=now - start,
        )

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

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if game.result is None]

    def is_between_ais(self, game: Game) -> bool:
        return all(self.entrants[number].player.level for number in game.players)

    def decide(self, game: Game, result: Result, grounds: Grounds) -> None:
        self.games[game.number] = replace(game, verdict=Verdict(result, grounds))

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

    zone: str = "UTC"
    role_id: int | None = None


class Champion(NamedTuple):
    user_id: int
    role_id: int
    reigns: bool
