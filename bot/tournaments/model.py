"""A tournament as it is kept. Its results are those of its matches."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.match.parts import Player
from bot.match.timing import DAY, MINUTE
from rules.tournament import Pairing, Result, RoundRobin

DEFAULT_CLOCK = 15 * MINUTE
SIGN_UP_LIFE = 7 * DAY
MOST_HOSTED = 3


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"

    @property
    def is_open(self) -> bool:
        return self in (Stage.SIGN_UP, Stage.RUNNING)


@dataclass(frozen=True)
class Entrant:
    player: Player
    gone: bool = False


@dataclass(frozen=True)
class Game:
    """One of its matches, as far as the tournament is concerned."""

    match_id: int
    pairing: Pairing
    channel_id: int
    both_have_moved: bool = False
    result: Result | None = None


@dataclass
class Tournament:
    game: str
    clock: int
    guild_id: int
    channel_id: int
    host_id: int | None
    threads: bool
    """Whether its channel is one that can have threads."""
    created_at: float
    id: int = 0
    stage: Stage = Stage.SIGN_UP
    message_id: int | None = None
    announced: bool = False
    due_at: float | None = None
    """When the sweep should next start its matches and redraw its table."""
    tries: int = 0
    entrants: list[Entrant] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)

    def number_of(self, user_id: int) -> int | None:
        users = [entrant.player.user_id for entrant in self.entrants]
        return users.index(user_id) if user_id in users else None

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if game.result is None]

    def is_between_ais(self, pairing: Pairing) -> bool:
        return all(self.entrants[number].player.level for number in pairing)

    @property
    def round_robin(self) -> RoundRobin:
        left = {number for number, entrant in enumerate(self.entrants) if entrant.gone}
        return RoundRobin(len(self.entrants), {g.pairing: g.result for g in self.games}, left)
