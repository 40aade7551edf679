"""What the core says has happened. It knows nobody who listens.

Handlers run in the transaction of the change, in the order in which they subscribed. So they must
be quick, and one that raises undoes the change.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.db import Transaction
from bot.db.shards import Shards
from bot.match.model import MatchView
from bot.match.parts import Place, Player
from bot.ui.caller import Caller
from rules.game import Seat

E = TypeVar("E")


@dataclass
class GameRequested:
    """A game is about to be set up. A handler may refuse it, or fill in the place's habits."""

    game: str
    guild_id: int
    caller: Caller | None
    """None if the bot itself starts it, as one of an event that has been allowed already."""
    clock: int | None = None
    threads: bool = False
    pictures: bool = False


@dataclass(frozen=True)
class RatingsRequested:
    """Players are about to be seeded. A handler fills in their ratings."""

    game: str
    guild_id: int
    players: frozenset[Player]
    points: dict[Player, int] = field(default_factory=dict)


@dataclass
class RungRequested:
    """A member wants their next opponent on the ladder. A handler says which rung that is."""

    game: str
    place: Place
    user_id: int
    rung: int = 1


@dataclass(frozen=True)
class HelpRequested:
    """A player of the AI wants a hint or a move back. A handler says what that would cost them."""

    match: MatchView
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class LeaderboardRequested:
    """One game's leaderboard is about to be shown. A handler may add lines, and must only read."""

    guild_id: int
    game: str
    most: int
    """How many members it may name."""
    lines: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ProfileRequested:
    """A member's profile is about to be shown. A handler may add lines, and must only read."""

    guild_id: int
    user_id: int
    lines: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class MatchBegan:
    """Two people have sat down to a match."""

    match: MatchView


@dataclass(frozen=True)
class MoveMade:
    match_id: int
    seat: Seat
    move: str


@dataclass(frozen=True)
class StopRequested:
    """Someone who is not playing in a match is about to stop it. A handler may refuse."""

    match: MatchView
    caller: Caller


@dataclass(frozen=True)
class MatchFinished:
    match: MatchView


@dataclass(frozen=True)
class BoardMoved:
    """A match is now shown in another channel."""

    match: MatchView


@dataclass(frozen=True)
class MemberLeaving:
    """They have asked to be forgotten, and their open matches are about to be ended."""

    user_id: int


@dataclass(frozen=True)
class MemberErased:
    user_id: int


@dataclass(frozen=True)
class ServerErased:
    """Its matches are gone already."""

    guild_id: int


@dataclass(frozen=True)
class TimeSetBack:
    """The host's clock has been set back, so what was due soon would now wait for too long."""

    shards: Shards


class Events:
    def __init__(self) -> None:
        self._handlers: dict[type, list[Callable[[Transaction, Any], Awaitable[None]]]] = {}

    def subscribe(
        self, kind: type[E], handler: Callable[[Transaction, E], Awaitable[None]]
    ) -> None:
        self._handlers.setdefault(kind, []).append(handler)

    async def publish(self, tx: Transaction, event: E) -> E:
        for handler in self._handlers.get(type(event), ()):
            await handler(tx, event)
        return event
