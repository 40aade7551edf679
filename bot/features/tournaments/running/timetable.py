"""A tournament's way from sign-up to start, and from its close to next week's."""

from collections.abc import Awaitable, Callable

from bot.core.timing import DAY, HOUR, MINUTE
from bot.core.uptime_repository import UptimeRepository
from bot.db import Transaction
from bot.features.tournaments import errors, when
from bot.features.tournaments.games import Grounds
from bot.features.tournaments.model import (
    SIGN_UP_LIFE,
    Entrant,
    Obstacle,
    Stage,
    Timetable,
    Tournament,
)
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.match.errors import GameMissing
from bot.match.parts import Player
from bot.match.services import Services
from bot.ui.caller import Caller
from rules import GAMES
from rules.tournament import Result

CHECK_IN, SHORTEST_CHECK_IN = 10 * MINUTE, 5 * MINUTE
STALE_AFTER = 5 * MINUTE
"""If the start is this late, those who checked in may have gone, and are asked again."""
MISSED_AFTER = 3 * HOUR
MOST_MISSES = 4
_TRIFLE = 0.01
RatingOf = Callable[[Transaction, int, str, Player], Awaitable[int]]
"""For seeding: a player's rating, given the server and the game."""


def plan(tournament: Tournament, starts_at: float, zone: str, is_weekly: bool, now: float) -> None:
    weekly = when.minute_of_week(starts_at, zone) if is_weekly else None
    tournament.timetable = Timetable(starts_at, starts_at, None, zone, weekly)
    if starts_at - now <= CHECK_IN:  # Whoever joins this late is here.
        tournament.timetable.check_in_at = tournament.posts.reminded_of = now


def open_check_in(tournament: Tournament, now: float) -> None:
    timetable = tournament.timetable
    timetable.check_in_at = now
    timetable.starts_at = max(timetable.starts_at or now, now + SHORTEST_CHECK_IN)
    for number, entrant in enumerate(tournament.entrants):
        tournament.set_away(number, entrant.player.level is None)


def bring_forward(tournament: Tournament, now: float) -> None:
    """Only once, since each check-in pings the entrants."""
    if tournament.posts.reminded_of:
        raise errors.BroughtForwardAlready
    tournament.timetable.starts_at = now
    open_check_in(tournament, now)


def _put_back(tournament: Tournament) -> None:
    """It was brought forward, and too few came."""
    timetable = tournament.timetable
    tournament.posts.reminded_of, tournament.posts.listing_id = timetable.check_in_at, None
    timetable.starts_at, timetable.check_in_at = timetable.planned_at, None


async def _obstacle(tx: Transaction, services: Services, tournament: Tournament) -> Obstacle | None:
    if tournament.game not in GAMES:
        return Obstacle.NOT_INSTALLED
    home_id = tournament.home_id
    if home_id and not await services.servers.allows(
        tx, tournament.guild_id, home_id, tournament.game
    ):
        return Obstacle.SWITCHED_OFF
    return None


async def require_no_obstacle(
    tx: Transaction, services: Services, tournament: Tournament, caller: Caller
) -> None:
    if caller.channel_id == tournament.channel_id:
        tournament.home_id = caller.home_id
    match await _obstacle(tx, services, tournament):
        case Obstacle.NOT_INSTALLED:
            raise GameMissing(tournament.game)
        case Obstacle.SWITCHED_OFF:
            raise errors.SwitchedOff


async def follow(
    tx: Transaction, services: Services, tournament: Tournament, rating_of: RatingOf
) -> None:
    """Do what the time calls for in a sign-up."""
    timetable, now = tournament.timetable, services.now()
    if now < await next_step(tx, tournament):
        return
    tournament.obstacle = await _obstacle(tx, services, tournament)
    if tournament.obstacle or not timetable.starts_at or now - timetable.starts_at > MISSED_AFTER:
        await close(tx, services, tournament, Stage.EXPIRED)
    elif timetable.check_in_at is None or now - timetable.starts_at > STALE_AFTER:
        open_check_in(tournament, now)
    elif await _was_cut_into(tx, tournament):
        timetable.check_in_at, timetable.starts_at = now, now + SHORTEST_CHECK_IN
    elif await begin(tx, services, tournament, rating_of):
        return
    elif now < (timetable.planned_at or now):
        _put_back(tournament)
    else:
        await close(tx, services, tournament, Stage.EXPIRED)


async def _was_cut_into(tx: Transaction, tournament: Tournament) -> bool:
    """Whether someone may have tried to check in while the bot was down."""
    opened = tournament.timetable.check_in_at or 0
    is_awaited = any(entrant.away for entrant in tournament.entrants)
    return (
        is_awaited and await UptimeRepository(tx).down_since(tournament.guild_id, opened) > MINUTE
    )


async def next_step(tx: Transaction, tournament: Tournament) -> float:
    timetable = tournament.timetable
    if timetable.starts_at is None:
        down = await UptimeRepository(tx).down_since(tournament.guild_id, tournament.created_at)
        return tournament.created_at + SIGN_UP_LIFE + down
    return timetable.starts_at - (0 if timetable.check_in_at else CHECK_IN)


async def begin(
    tx: Transaction, services: Services, tournament: Tournament, rating_of: RatingOf
) -> bool:
    """False if too few are here. Where people cannot drop in later, the absent are struck off."""
    kind, present = tournament.kind, [e for e in tournament.entrants if not e.away]
    is_deserted = tournament.timetable.starts_at and all(e.player.level for e in present)
    if len(present) < kind.fewest or is_deserted:
        return False
    if not kind.is_drop_in:
        tournament.entrants = present
    if kind.is_seeded:
        where = tournament.guild_id, tournament.game
        points = {e.player: await rating_of(tx, *where, e.player) for e in tournament.entrants}
        tournament.entrants.sort(key=lambda entrant: -points[entrant.player])
    tournament.stage, tournament.began_at = Stage.RUNNING, services.now()
    tournament.watched_at = tournament.began_at
    return True


async def call_off(tx: Transaction, services: Services, tournament: Tournament) -> None:
    """For one that cannot be shown in its channel."""
    if tournament.stage.is_open and tournament.ended_at is None:
        tournament.obstacle, tournament.timetable.weekly = Obstacle.UNREACHABLE, None
        await close(tx, services, tournament, Stage.CANCELLED)


async def close(tx: Transaction, services: Services, tournament: Tournament, stage: Stage) -> None:
    """The next week's is made in the same step, so there is always exactly one."""
    now, tournament.stage = services.now(), stage
    await TournamentRepository(tx).lift_bans(tournament.id)
    # After a correction it keeps its time, but for a trifle that has its podium redrawn.
    tournament.ended_at = tournament.ended_at + _TRIFLE if tournament.ended_at else now
    was_stopped = stage is Stage.CANCELLED or tournament.cut_short
    grounds = Grounds.CALLED_OFF if was_stopped else Grounds.UNFINISHED
    for game in tournament.open_games:
        tournament.decide(game, Result.VOID, grounds)
    timetable = tournament.timetable
    minute, zone, timetable.weekly = timetable.weekly, timetable.zone, None
    misses = timetable.misses + 1 if stage is Stage.EXPIRED else 0
    if minute is None or zone is None or misses >= MOST_MISSES:
        return
    if await _obstacle(tx, services, tournament) is Obstacle.SWITCHED_OFF:
        return
    starts_at = when.next_weekly(minute, zone, max(now, (timetable.planned_at or now) + DAY))
    terms = tournament.game, tournament.format, tournament.length, tournament.control
    place = tournament.guild_id, tournament.channel_id, tournament.host_id, tournament.threads
    following = Tournament(*terms, *place, now, tournament.name, tournament.is_official)
    following.home_id = tournament.home_id
    following.due_at = following.show_at = now
    following.timetable = Timetable(starts_at, starts_at, None, zone, minute, misses)
    following.entrants = [Entrant(e.player) for e in tournament.entrants if e.player.level]
    await TournamentRepository(tx).add(following)
