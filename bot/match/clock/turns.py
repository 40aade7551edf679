"""How long a turn may take, when its player is pinged, and how much of it has been used."""

from bot.core.timing import DAY
from bot.core.uptime_repository import UptimeRepository
from bot.db import Transaction
from bot.match.clock.timing import (
    AT_THE_BOARD,
    GRACE,
    IDLE_LIMIT,
    SEEMS_AWAY,
    SHORTEST_SETUP,
    SHORTEST_WAIT_FOR_A_VOTE,
    SLOW_CLOCK,
    TIME_TO_RETURN,
    VOTES_WAITED,
)
from bot.match.model import Match
from bot.match.parts import DUEL, Status


def start(match: Match, now: float) -> None:
    clock = match.clock
    if match.status is Status.LOBBY:
        clock.start(now, TIME_TO_RETURN if match.awaits_host else clock.lobby_life)
    elif match.awaits_ai:
        clock.start(now, IDLE_LIMIT)
        clock.ai_at = now + (clock.pace or GRACE)
    elif match.awaits_crowd:
        wait = max(SHORTEST_WAIT_FOR_A_VOTE, VOTES_WAITED * clock.limit)
        clock.start(now, wait if match.awaits_first_vote else clock.limit)
    else:
        _start_for_people(match, now)


def _start_for_people(match: Match, now: float) -> None:
    clock, seat = match.clock, match.to_move
    waiting_since, limit = clock.turn_at or now, clock.time_for(seat, seat in match.seats.moved)
    shortest = SHORTEST_SETUP * (match.status is Status.SETUP)
    clock.start(now, max(limit, shortest) + clock.wait_for(match.awaited, now))
    if not match.place.reachable:
        return
    if limit >= SLOW_CLOCK and not clock.is_quick:
        _plan_slow_pings(match, now, waiting_since)
    elif match.plays_on and match.status is Status.PLAYING:
        clock.ping_at = now + (0 if match.seats.missed[seat] else limit * SEEMS_AWAY)


def _plan_slow_pings(match: Match, now: float, waiting_since: float) -> None:
    clock, seat = match.clock, match.to_move
    clock.remind_at = now + clock.limit - min(clock.limit / 4, DAY)
    if match.progress.last_mover in (None, seat) or len(match.seats.present) < DUEL:
        return
    if not clock.seconds:  # Most such games are played at one sitting, which needs no pings.
        clock.ping_at = max(now, waiting_since + SLOW_CLOCK)
    elif seat in match.seats.moved:
        clock.ping_at = max(now, waiting_since + AT_THE_BOARD)
    else:
        clock.ping_at = now


def call_opponent(match: Match, user_id: int, now: float, waiting_since: float | None) -> None:
    """This user has set the match going. The other, whose time now runs, may have left."""
    place = match.place
    others = (other for other in match.seats.people.values() if other != user_id)
    # A board that is posted in a new thread pings both by itself.
    if place.reachable and not place.wants_thread and any(map(match.waits_for, others)):
        at = max(now, (waiting_since or now) + AT_THE_BOARD)
        match.clock.ping_at = min(at, match.clock.ping_at or at)


async def time_owed(tx: Transaction, match: Match) -> float:
    """For how long in this turn the board was late, or the bot was down."""
    clock = match.clock
    began = clock.turn_at or match.created_at
    seen_at = clock.seen_at if clock.seen_at and clock.seen_at > began + GRACE else began
    return seen_at - began + await UptimeRepository(tx).down_since(match.place.guild_id, seen_at)


async def time_used(tx: Transaction, match: Match, now: float) -> float:
    """What counts against those whom this turn waits for."""
    began = match.clock.turn_at or now
    excused = await time_owed(tx, match) + match.clock.wait_for(match.awaited, began)
    return max(now - began - excused, 0)
