"""The event bus, and the events that are about no one match.

An event says what has happened, to whoever listens. Handlers run in the transaction of the change,
in the order in which they subscribed. So they must be quick, and one that raises undoes the change.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from bot.db import Transaction
from bot.db.shards import Shards

E = TypeVar("E")


@dataclass(frozen=True)
class MemberLeaving:
    """They have asked to be forgotten, and their open matches are about to be ended."""

    user_id: int


@dataclass(frozen=True)
class MemberErased:
    user_id: int


@dataclass(frozen=True)
class MemberBanned:
    """Their open matches in that server are about to be ended. It may be heard more than once."""

    guild_id: int
    user_id: int


class Deed(StrEnum):
    BANNED = "banned"
    LIFTED_BAN = "lifted-ban"
    ANNULLED = "annulled"
    STOPPED = "stopped"
    RULED = "ruled"
    PROPOSED = "proposed"
    CONFIRMED = "confirmed"
    REMOVED = "removed"
    ENDED_EARLY = "ended-early"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Moderated:
    """A moderator or a host has decided something for others."""

    guild_id: int
    by_id: int | None
    deed: Deed
    user_id: int | None = None
    match_id: int | None = None
    tournament_id: int | None = None
    result: str | None = None
    """The name of a ruling's `Result`."""
    days: int | None = None
    """A ban's."""


@dataclass(frozen=True)
class ServerErased:
    """Its matches are gone already."""

    guild_id: int


@dataclass(frozen=True)
class ZoneChanged:
    """A manager has set the server's time zone."""

    guild_id: int


@dataclass(frozen=True)
class TimeSetBack:
    """The host's clock has been set back, so what was due soon would now wait for too long."""

    shards: Shards
    seconds: float
    now: float


@dataclass(frozen=True)
class OutageEnded:
    """The servers of these shards could not reach the bot for so many seconds, until now."""

    shards: Shards
    seconds: float
    now: float


class Events:
    def __init__(self) -> None:
        self._handlers: dict[type, list[Callable[[Transaction, Any], Awaitable[None]]]] = {}

    def subscribe(
        self, kind: type[E], handler: Callable[[Transaction, E], Awaitable[None]]
    ) -> None:
        self._handlers.setdefault(kind, []).append(handler)

    async def publish(self, tx: Transaction, event: object) -> None:
        for handler in self._handlers.get(type(event), ()):
            await handler(tx, event)
