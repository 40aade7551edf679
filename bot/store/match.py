"""A match as it is kept."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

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
    ABORTED = "aborted"
    STOPPED = "stopped"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"

    @property
    def has_result(self) -> bool:
        return self in (Ending.RULES, Ending.RESIGNED, Ending.TIMEOUT)

    @property
    def never_began(self) -> bool:
        return self in (Ending.DECLINED, Ending.CANCELLED, Ending.EXPIRED)


class Notice(StrEnum):
    """News that needs a message of its own, since an edit notifies nobody."""

    ENDED = "ended"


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
    deadline: float | None = None
    ai_at: float | None = None
    """When the sweep should see to the AI's move, if nothing else has by then."""
    delay: float | None = None
    """The seconds between moves, when two AIs play for an audience."""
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
            self._parsed = self.position, self.rules.new({}, self.position)
        return self._parsed[1]

    @state.setter
    def state(self, state: State) -> None:
        self.position = state.position()
        self._parsed = self.position, state

    @property
    def due_at(self) -> float | None:
        return min((at for at in (self.deadline, self.ai_at) if at is not None), default=None)

    @property
    def mover(self) -> Player:
        return self.players[self.state.to_move]

    @property
    def awaits_ai(self) -> bool:
        return self.status is Status.PLAYING and self.mover.level is not None

    @property
    def is_watched(self) -> bool:
        return self.delay is not None

    @property
    def people(self) -> dict[Seat, int]:
        """The user in each seat that holds one."""
        users = {seat: self.players[seat].user_id for seat in SEATS}
        return {seat: user for seat, user in users.items() if user is not None}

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
