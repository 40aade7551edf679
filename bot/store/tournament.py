"""A tournament as it is kept. Its results are those of its matches."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.match import Match, Player, Status
from rules.tournament import Pairing, Result, RoundRobin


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
    matches: list[Match] = field(default_factory=list)

    def number_of(self, user_id: int) -> int | None:
        users = [entrant.player.user_id for entrant in self.entrants]
        return users.index(user_id) if user_id in users else None

    @property
    def open_matches(self) -> list[Match]:
        return [match for match in self.matches if match.status is not Status.OVER]

    @property
    def round_robin(self) -> RoundRobin:
        games = {pairing_of(match): _result(match) for match in self.matches}
        left = {number for number, entrant in enumerate(self.entrants) if entrant.gone}
        return RoundRobin(len(self.entrants), games, left)


def pairing_of(match: Match) -> Pairing:
    return match.entrant0 or 0, match.entrant1 or 0


def _result(match: Match) -> Result | None:
    if match.ending is None:
        return None
    return Result.won_by(match.winner) if match.ending.has_result else Result.VOID
