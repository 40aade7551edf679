"""A match as it is kept."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from bot.store import positions
from rules import GAMES, Level, State
from rules.definition import Game
from rules.game import SEATS, Seat
from rules.options import write_options
from rules.registry import game_of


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
    ABORTED = "aborted"
    UNSEEN = "unseen"
    STOPPED = "stopped"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"

    @property
    def has_result(self) -> bool:
        return self in (Ending.RULES, Ending.RESIGNED, Ending.TIMEOUT, Ending.AGREED)

    @property
    def never_began(self) -> bool:
        return self in (Ending.DECLINED, Ending.CANCELLED, Ending.EXPIRED)


class Notice(StrEnum):
    """News that needs a message of its own, since an edit notifies nobody."""

    ENDED = "ended"
    TURN = "turn"
    REMINDER = "reminder"


class Offer(StrEnum):
    DRAW = "draw"
    TAKEBACK = "takeback"


Shift = tuple[int, int] | None
"""A player's rating after the match, and what it gained."""


@dataclass(frozen=True)
class Player:
    """A person, an AI, or neither for an empty seat."""

    user_id: int | None = None
    level: Level | None = None


class Played(NamedTuple):
    seat: Seat
    move: str
    remark: str


@dataclass
class Match:
    game: str
    options: str
    start: str
    position: str
    guild_id: int
    channel_id: int
    players: tuple[Player, Player]
    created_at: float
    id: int = 0
    custom: bool = False
    """It began from a position or a file, not from the game's own start."""
    recent: tuple[Played, ...] = ()
    plies: int = 0
    status: Status = Status.LOBBY
    revision: int = 0
    """Counts changes of position. A button is good for one revision."""
    version: int = 0
    """Counts changes that the board should show."""
    message_id: int | None = None
    host_id: int | None = None
    agreed: frozenset[Seat] = frozenset()
    """The seats that are ready, or once the match is over, that want a rematch."""
    moved: frozenset[Seat] = frozenset()
    winner: Seat | None = None
    ending: Ending | None = None
    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    rematch_id: int | None = None
    ended_at: float | None = None
    shifts: tuple[Shift, Shift] = (None, None)
    offer: Offer | None = None
    offered_by: Seat | None = None
    hints: int = 0
    hinted: int | None = None
    """The revision that the last hint was for."""
    took_back: bool = False
    tournament_id: int | None = None
    entrant0: int | None = None
    entrant1: int | None = None
    clock: int | None = None
    """The seconds for each move."""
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
    delay: float | None = None
    """The seconds between moves, when two AIs play for an audience."""
    reachable: bool = True
    """Whether the bot may post in its channel. If not, it can only answer interactions."""
    in_server: bool = True
    """Whether it is played in a server that has added the app."""
    wants_thread: bool = False
    pictured: bool = False
    shown: int = -1
    """The version that the board's message is known to show."""
    notice: Notice | None = None
    redraw_at: float | None = None
    redraw_tries: int = 0
    _parsed: tuple[str, State] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def starting(
        cls,
        start: State,
        players: tuple[Player, Player],
        guild_id: int,
        channel_id: int,
        now: float,
    ) -> Self:
        game, position = game_of(start), start.position()
        options = write_options(game.options, game.open_options(start))
        match = cls(game.name, options, position, position, guild_id, channel_id, players, now)
        match.custom = not game.is_start(start)
        return match

    @property
    def first_state(self) -> State:
        return self.rules.new({}, self.start)

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def state(self) -> State:
        if self._parsed is None or self._parsed[0] != self.position:
            self._parsed = self.position, positions.read(self.game, self.position)
        return self._parsed[1]

    @state.setter
    def state(self, state: State) -> None:
        self.position = positions.write(self.game, state)
        self._parsed = self.position, state

    @property
    def due_at(self) -> float | None:
        moments = self.deadline, self.ai_at, self.ping_at, self.remind_at
        return min((at for at in moments if at is not None), default=None)

    @property
    def mover(self) -> Player:
        return self.players[self.state.to_move]

    @property
    def awaits_ai(self) -> bool:
        return self.status is Status.PLAYING and self.mover.level is not None

    @property
    def both_have_moved(self) -> bool:
        return len(self.moved) == len(SEATS)

    @property
    def is_watched(self) -> bool:
        return self.delay is not None

    @property
    def in_tournament(self) -> bool:
        return self.tournament_id is not None

    @property
    def needs_an_audience(self) -> bool:
        """Whether it is of any use only if more than one person can see its board."""
        return self.status is not Status.OVER and not self.ai_seats

    @property
    def awaits_thread(self) -> bool:
        return self.wants_thread and self.status in (Status.SETUP, Status.PLAYING)

    @property
    def could_be_rated(self) -> bool:
        return self.in_server and bool(self.people)

    @property
    def is_rated(self) -> bool:
        """An AI cannot decline odd options, so they would be a way to farm its rating."""
        if not self.could_be_rated or self.custom or self.hints or self.took_back:
            return False
        return not (self.ai_seats and self.rules.is_lottery(self.state.options))

    @property
    def allows_rematch(self) -> bool:
        whole = len(self.people) + len(self.ai_seats) == len(SEATS)
        return bool(self.people) and whole and not self.in_tournament

    @property
    def allows_hints(self) -> bool:
        return len(self.ai_seats) == 1 and not self.in_tournament

    @property
    def possible_offers(self) -> list[Offer]:
        """A move that has revealed a secret cannot be taken back."""
        draw = [] if self.ai_seats else [Offer.DRAW]
        final = self.in_tournament or self.rules.has_secrets or not self.people
        return draw if final else [*draw, Offer.TAKEBACK]

    @property
    def people(self) -> dict[Seat, int]:
        """The user in each seat that holds one."""
        return {seat: who.user_id for seat, who in enumerate(self.players) if who.user_id}

    @property
    def ai_seats(self) -> frozenset[Seat]:
        return frozenset(seat for seat in SEATS if self.players[seat].level)

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat, user in self.people.items() if user == user_id), None)

    def waits_for(self, user_id: int) -> bool:
        seat = self.seat_of(user_id)
        if seat is None or self.status is Status.OVER:
            return False
        if self.status is Status.LOBBY:
            return user_id != self.host_id
        return (
            seat not in self.agreed if self.status is Status.SETUP else seat == self.state.to_move
        )
