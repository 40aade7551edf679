"""The small parts that a match is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, Self, TypeVar

from bot.core.timing import DAY
from bot.games import Played
from bot.match.clock.timing import CLOCKS, GAME_CLOCKS, IDLE_LIMIT, LOBBY_LIFE, SLOW_CLOCK
from rules import Level, State
from rules.ai.levels import Strength
from rules.game import Seat

T = TypeVar("T")
DUEL = 2
"""The seats of a game for two. Any more make a table."""
STAND_IN = Level.MEDIUM
"""Fills a table's empty seats, and plays for whoever is not there."""
MISSES_TO_LEAVE = 2


def with_at(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class Status(StrEnum):
    LOBBY = "lobby"
    SETUP = "setup"
    PLAYING = "playing"
    OVER = "over"


class Ending(StrEnum):
    RULES = "rules"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    AGREED = "agreed"
    RULED = "ruled"
    """The result was corrected after the game."""
    ANNULLED = "annulled"
    """A moderator has taken its result away."""
    ABORTED = "aborted"
    UNSEEN = "unseen"
    STOPPED = "stopped"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"

    @property
    def has_result(self) -> bool:
        return self in (Ending.RULES, Ending.RESIGNED, Ending.TIMEOUT, Ending.AGREED, Ending.RULED)

    @property
    def never_began(self) -> bool:
        return self in (Ending.DECLINED, Ending.CANCELLED, Ending.EXPIRED)


class Notice(StrEnum):
    """News that needs a message of its own, since an edit notifies nobody."""

    ENDED = "ended"
    TURN = "turn"
    REMINDER = "reminder"
    RESUMED = "resumed"


class OfferKind(StrEnum):
    DRAW = "draw"
    TAKEBACK = "takeback"


class Offer(NamedTuple):
    kind: OfferKind
    by: Seat


class Fate(StrEnum):
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    GRANTED = "granted"


class News(NamedTuple):
    """What became of the last offer. The board tells of it until the next move."""

    kind: OfferKind
    by: Seat
    fate: Fate
    undone: Sequence[str] = ()
    answered_by: Seat | None = None


class Result(NamedTuple):
    ending: Ending
    places: tuple[int, ...]
    """Each seat's, from 1. Equal seats share one. Empty if there is no result."""
    at: float

    @property
    def first(self) -> list[Seat]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    @property
    def winner(self) -> Seat | None:
        """The one seat in first place."""
        return self.first[0] if len(self.first) == 1 else None

    @property
    def is_draw(self) -> bool:
        return set(self.places) == {1}


class Crowd(StrEnum):
    """Any number of members, who play one seat by voting."""

    CHANNEL = "crowd"
    FIRST_TEAM = "crowd 1"
    SECOND_TEAM = "crowd 2"


class Player(NamedTuple):
    """A person, an AI, a crowd, or none of them for an empty seat."""

    user_id: int | None = None
    level: Strength | None = None
    crowd: Crowd | None = None


@dataclass(slots=True)
class Seats:
    players: tuple[Player, ...]
    host_id: int | None = None
    agreed: frozenset[Seat] = frozenset()
    """Who has said yes to what is being asked: to sit down, to begin, to an offer, to a rematch."""
    moved: frozenset[Seat] = frozenset()
    asked: tuple[int, ...] = ()
    """For how many draws and takebacks."""
    paths: tuple[str, ...] = ()
    """Where each has left their controls, as the game's board writes it."""
    leavers: frozenset[Seat] = frozenset()
    """Who has resigned at a table that plays on. An AI finishes for them."""
    missed: tuple[int, ...] = ()
    """How many turns in a row each has let pass, at a table. 1 for a crowd that is overdue."""
    covered: frozenset[Seat] = frozenset()
    """For whom an AI is playing a missed turn, or all turns until they return."""
    helped: frozenset[Seat] = frozenset()
    """The people for whom an AI has moved."""

    def __post_init__(self) -> None:
        self.asked, self.paths = self.asked or (0,) * len(self), self.paths or ("",) * len(self)
        self.missed = self.missed or (0,) * len(self)

    def __len__(self) -> int:
        return len(self.players)

    @property
    def is_table(self) -> bool:
        return len(self) > DUEL

    @property
    def people(self) -> dict[Seat, int]:
        return {seat: who.user_id for seat, who in enumerate(self.players) if who.user_id}

    @property
    def remaining(self) -> dict[Seat, int]:
        """The people who have not resigned."""
        return {seat: user for seat, user in self.people.items() if seat not in self.leavers}

    @property
    def absent(self) -> frozenset[Seat]:
        """Those who have missed so many turns that an AI has their seat until they return."""
        return frozenset(seat for seat in self.remaining if self.missed[seat] >= MISSES_TO_LEAVE)

    @property
    def present(self) -> dict[Seat, int]:
        absent = self.absent
        return {seat: user for seat, user in self.remaining.items() if seat not in absent}

    @property
    def ais(self) -> frozenset[Seat]:
        return frozenset(seat for seat, who in enumerate(self.players) if who.level)

    @property
    def crowds(self) -> list[Seat]:
        return [seat for seat, who in enumerate(self.players) if who.crowd]

    @property
    def empty(self) -> list[Seat]:
        return [seat for seat, who in enumerate(self.players) if who == Player()]

    @property
    def is_solo(self) -> bool:
        """Whether it is one person against AIs."""
        return len(self.ais) == len(self) - 1 and not self.crowds

    @property
    def all_have_moved(self) -> bool:
        return len(self.moved) == len(self)

    def playing_for(self, seat: Seat) -> Player:
        return Player(level=STAND_IN) if seat in self.leavers | self.covered else self.players[seat]

    def after(self, seat: Seat, steps: int = 1) -> Seat:
        return (seat + steps) % len(self)

    def seat(self, seat: Seat, player: Player) -> None:
        self.players = with_at(self.players, seat, player)

    def leave_at(self, seat: Seat, path: str) -> None:
        self.paths = with_at(self.paths, seat, path)

    def note_miss(self, seat: Seat) -> None:
        self.missed = with_at(self.missed, seat, self.missed[seat] + 1)
        self.covered |= {seat}

    def note_return(self, seat: Seat) -> None:
        self.missed = with_at(self.missed, seat, 0)
        self.covered -= {seat}

    def note_move(self, seat: Seat, ends_turn: bool) -> None:
        if seat not in self.covered | self.leavers:
            self.moved |= {seat}
            self.note_return(seat)
            return
        self.helped |= {seat}
        if ends_turn and seat not in self.absent:
            self.covered -= {seat}

    def of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat, user in self.people.items() if user == user_id), None)


@dataclass(slots=True)
class Terms:
    options: str = ""
    """Those that are no secret, and differ from their defaults."""
    custom: bool = False
    """It began from a position or a file, not from the game's own start."""
    formal: bool = False
    """It is one game of an event: it has no help or rematch, and whoever does not play loses."""
    assisted: bool = False
    """A player has had help, or a move back."""
    casual: bool = False
    """Its host asked for it to be unrated."""
    open_to_all: bool = False
    """Anyone could take a seat at it."""


@dataclass(slots=True)
class Progress:
    plies: int = 0
    recent: tuple[Played, ...] = ()
    revision: int = 0
    """Counts changes of position. A button is good for one revision."""
    news: News | None = None

    @property
    def last_mover(self) -> Seat | None:
        return self.recent[-1].seat if self.recent else None

    def turns(self) -> list[list[Played]]:
        return [[*turn] for _seat, turn in groupby(self.recent, attrgetter("seat"))]

    def undone_for(self, seat: Seat, whole_turn: bool) -> list[str]:
        """What a takeback would undo."""
        own = [number for number, played in enumerate(self.recent) if played.seat == seat] or [0]
        return [played.move for played in self.recent[own[0 if whole_turn else -1] :]]


@dataclass(slots=True)
class Clock:
    seconds: int | None = None
    """For each move."""
    pace: float | None = None
    """The seconds between moves, when two AIs play for an audience."""
    turn_at: float | None = None
    seen_at: float | None = None
    """When the board of this turn was first delivered."""
    deadline: float | None = None
    credit: float = 0.0
    """How far the deadline has been put off because the bot was down or the board was late."""
    ping_at: float | None = None
    remind_at: float | None = None
    ai_at: float | None = None
    """When the sweep should see to the AI's move, if nothing else has by then."""
    increment: int = 0
    """What each turn adds to its player's bank."""
    first_move: int | None = None
    """The most that a player has for their first move, so that a no-show holds nobody up."""
    banks: tuple[float, ...] | None = None
    """With a clock for the whole game, what each seat had left when this turn began."""
    call_at: float | None = None
    """When the sweep should call the players back, after an outage."""
    away: frozenset[Seat] = frozenset()
    """Who has been called back, and has not moved since."""
    back_by: float | None = None
    """Until when their clocks wait for them."""
    on_page: frozenset[Seat] = frozenset()
    """Who has had this turn before them on the page."""

    @property
    def limit(self) -> int:
        return self.seconds or IDLE_LIMIT

    @property
    def is_quick(self) -> bool:
        """Whether players are expected to stay at the board."""
        return self.banks is not None or self.limit < SLOW_CLOCK

    @property
    def lobby_life(self) -> float:
        return LOBBY_LIFE if self.is_quick else 2 * (self.seconds or DAY)

    @classmethod
    def named(cls, name: str, seats: int) -> Self:
        if name not in GAME_CLOCKS:
            return cls(CLOCKS.get(name))
        seconds, increment = GAME_CLOCKS[name]
        return cls(seconds, increment=increment, banks=(seconds,) * seats)

    def afresh(self, seats: int) -> Self:
        """The same times, for another match."""
        return type(self)(
            self.seconds, increment=self.increment, banks=self.banks and (self.limit,) * seats
        )

    def time_for(self, seat: Seat, has_moved: bool) -> float:
        limit = self.banks[seat] if self.banks else self.limit
        return limit if has_moved else min(limit, self.first_move or limit)

    def wait_for(self, seats: Iterable[Seat], since: float) -> float:
        """For how long from that moment the clock waits, if it is these seats' turn."""
        return 0 if self.away.isdisjoint(seats) else max((self.back_by or 0) - since, 0)

    def charge(self, seat: Seat, seconds: float) -> None:
        if self.banks:
            self.banks = with_at(self.banks, seat, max(self.banks[seat] - seconds, 0))

    @property
    def due_at(self) -> float | None:
        moments = self.deadline, self.ai_at, self.ping_at, self.remind_at, self.call_at
        return min([at for at in moments if at is not None], default=None)

    def is_out(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def start(self, now: float, limit: float) -> None:
        self.stop()
        self.turn_at, self.seen_at, self.deadline, self.credit = now, None, now + limit, 0.0
        self.on_page = frozenset()

    def stop(self) -> None:
        self.deadline = self.ai_at = self.ping_at = self.remind_at = None

    def give_back(self, credit: float) -> None:
        """`credit` is all the time that is owed in this turn, with what has been given already."""
        self.deadline, self.credit = (self.deadline or 0) + credit - self.credit, credit


@dataclass(slots=True)
class Series:
    wins: tuple[int, ...]
    draws: int = 0
    next_id: int | None = None


@dataclass(slots=True)
class Place:
    guild_id: int
    channel_id: int
    message_id: int | None = None
    reachable: bool = True
    """Whether the bot may post there. If not, it can only answer interactions."""
    in_server: bool = True
    """Whether it is a server that has added the app."""
    wants_thread: bool = False
    pictured: bool = False
    locale: str | None = None
    """What it was started in, if no server is there to say."""


@dataclass(slots=True)
class Display:
    """What Discord is still owed."""

    version: int = 0
    """Counts changes that the board should show."""
    shown: int = -1
    """The version that the board's message is known to show."""
    notice: Notice | None = None
    redraw_at: float | None = None
    tries: int = 0
    pings_guest: bool = False
    """Whether a challenge's first message may ping. It is not stored, so no other message does."""


@dataclass(slots=True)
class Position:
    """The only part that can hold a secret."""

    start: str = field(repr=False)
    line: str = field(repr=False)
    read: State | None = field(default=None, repr=False, compare=False)
