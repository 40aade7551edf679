"""Blocks, bans and the log as they are kept."""

from hashlib import sha256
from typing import Generic, NamedTuple, TypeVar

from bot.core.events import Moderated
from bot.core.timing import DAY

T = TypeVar("T")
MOST_BLOCKS = 100
LONGEST_BAN = 365
"""In days, for one that is not for good."""
RECENT_DAYS, LOG_DAYS = 30, 180
RECENT, LOG_KEPT = RECENT_DAYS * DAY, LOG_DAYS * DAY
ON_A_PAGE = 10


def mark_of(user_id: int) -> int:
    """Recognises a member whose id has been erased. It fits a signed column."""
    return int.from_bytes(sha256(f"moderation {user_id}".encode()).digest()[:8]) >> 1


class Barred(NamedTuple):
    """One block or one ban."""

    id: int
    user_id: int | None
    """None once they have been forgotten."""
    since: float
    ends_at: float | None = None


class Entry(NamedTuple):
    at: float
    what: Moderated


class Page(NamedTuple, Generic[T]):
    items: list[T]
    number: int
    has_more: bool


class Annullable(NamedTuple):
    """A member's recent matches with a result."""

    match_ids: list[int]
    own: int
    """How many more there are in which the moderator played."""
