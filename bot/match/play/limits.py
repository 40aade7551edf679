"""How many matches one member may have, and how often they may ask for costly things."""

from bot.core.allowances import Limit
from bot.core.timing import DAY
from bot.db import Transaction
from bot.match import errors
from bot.match.parts import Status
from bot.match.storage.repository import MatchRepository, MemberRepository
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller

MOST_OPEN = 25
MOST_CHALLENGE_PINGS = 2
"""From one member to another in a day, unless they accept."""
MOST_WATCHED_BY_ONE = 3
MOST_WATCHED = 2
"""In one channel. At the shortest delay, two use up the edit a second that Discord allows there."""


STARTS, SHUFFLES, PICTURES, REPOSTS = Limit(30), Limit(30), Limit(30), Limit(15)


async def require_room_for(tx: Transaction, user_id: int) -> None:
    """Challenges that others have made do not count, so they cannot block anyone."""
    await tx.exclude(user_id)
    matches = await MatchRepository(tx).open_for(user_id)
    own = [
        m
        for m in matches
        if m.status is not Status.LOBBY or m.awaits_host or not m.waits_for(user_id)
    ]
    if len(own) >= MOST_OPEN:
        raise errors.TooManyOpen(MOST_OPEN)


async def lock_channel(tx: Transaction, channel_id: int) -> None:
    """Before any member or server. Negated, since a channel can have its server's id."""
    await tx.exclude(-channel_id)


async def require_room_to_watch(tx: Transaction, caller: Caller) -> None:
    await lock_channel(tx, caller.channel_id)
    await tx.exclude(caller.user_id)
    if await MatchRepository(tx).watched_in(caller.channel_id) >= MOST_WATCHED:
        raise errors.TooManyWatched(MOST_WATCHED, in_this_channel=True)
    if await MatchRepository(tx).watched_by(caller.user_id) >= MOST_WATCHED_BY_ONE:
        raise errors.TooManyWatched(MOST_WATCHED_BY_ONE, in_this_channel=False)


async def spend_ping(change: MatchTransaction, host_id: int, guest_id: int) -> bool:
    """Whether this challenge may ping. If not, it is made all the same, in silence."""
    members = MemberRepository(change.tx)
    if not await members.wants_pings(guest_id):
        return False
    if await members.challenge_pings(guest_id, host_id, change.now - DAY) >= MOST_CHALLENGE_PINGS:
        return False
    await members.add_challenge_ping(guest_id, host_id, change.now)
    return True
