"""What a host does to set a tournament up, start it or call it off."""

from dataclasses import dataclass

from bot.core.events import Deed, Moderated
from bot.core.reach import require_reach, require_server
from bot.db import Transaction
from bot.features.tournaments import clocks, errors, guards, when
from bot.features.tournaments.model import MOST_HOSTED, MOST_SCHEDULED, Entrant, Stage, Tournament
from bot.features.tournaments.running import timetable
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.match.clock.timing import GRACE
from bot.match.errors import GameMissing
from bot.match.parts import DUEL, Player
from bot.match.play.limits import STARTS, lock_channel
from bot.match.services import Services
from bot.ui.caller import Caller
from rules import GAMES, Level
from rules.tournament import DEFAULT_FORMAT, FORMATS


@dataclass(frozen=True)
class Request:
    game: str
    format: str
    lengths: dict[str, int | None]
    """By unit."""
    starts: str | None
    is_weekly: bool
    clock: str | None
    name: str | None

    def length(self) -> int:
        measure = FORMATS[self.format].measure
        for unit, given in self.lengths.items():
            if given and (measure is None or unit != measure.unit):
                raise errors.NotItsMeasure(unit)
        return self.lengths[measure.unit] or measure.default if measure else 0

    def control(self, servers_clock: int | None) -> clocks.TimeControl:
        if self.clock:
            return clocks.TIME_CONTROLS[self.clock]
        if self.format != DEFAULT_FORMAT:
            return clocks.FOR_AN_EVENING
        return clocks.TimeControl.of(servers_clock) if servers_clock else clocks.FOR_A_ROUND_ROBIN


class Hosting:
    def __init__(self, services: Services, rating_of: timetable.RatingOf) -> None:
        self._services, self._store = services, TournamentStore(services)
        self._rating_of = rating_of

    async def create(self, caller: Caller, request: Request) -> Tournament:
        require_server(caller)
        require_reach(caller)
        if request.game not in GAMES:
            raise GameMissing(request.game)
        if DUEL not in GAMES[request.game].seat_counts:
            raise errors.NotForTwo
        if request.is_weekly and not request.starts:
            raise errors.RepeatNeedsStart
        services, now = self._services, self._services.now()
        services.allowances.spend(caller.user_id, STARTS)
        async with services.store.reading() as tx:
            zone = await services.servers.zone(tx, caller.guild_id)
        start = (
            when.read_start(request.starts, now, zone, caller.locale) if request.starts else None
        )
        async with services.store.writing() as tx:
            await lock_channel(tx, caller.channel_id)
            await tx.exclude(caller.user_id)
            defaults = await services.servers.admit(tx, caller, request.game)
            await _require_room(tx, caller, is_scheduled=start is not None)
            terms = request.game, request.format, request.length(), request.control(defaults.clock)
            place = caller.guild_id, caller.channel_id
            tournament = Tournament(*terms, *place, caller.user_id, caller.may_open_threads, now)
            tournament.name = " ".join((request.name or "").split()) or None
            tournament.is_official = caller.moderates
            tournament.home_id = caller.home_id
            tournament.due_at = tournament.show_at = now + GRACE
            if start:
                timetable.plan(tournament, start.moment, start.zone, request.is_weekly, now)
            await TournamentRepository(tx).add(tournament)
        return tournament

    async def posted(self, tournament_id: int, message_id: int) -> None:
        async with self._store.changing(tournament_id) as (_tx, tournament):
            tournament.posts.message_id = message_id

    async def add_ai(self, tournament_id: int, caller: Caller, level: Level) -> Tournament:
        async with self._store.changing(tournament_id) as (_tx, tournament):
            guards.require_host(tournament, caller)
            guards.require_sign_up(tournament)
            guards.require_room(tournament)
            tournament.entrants.append(Entrant(Player(level=level)))
        return tournament

    async def remove_ai(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._store.changing(tournament_id) as (_tx, tournament):
            guards.require_host(tournament, caller)
            guards.require_sign_up(tournament)
            for number in [n for n, e in enumerate(tournament.entrants) if e.player.level][-1:]:
                del tournament.entrants[number]
        return tournament

    async def start(self, tournament_id: int, caller: Caller, is_sure: bool) -> Tournament:
        """One that is set for later is brought forward if the host `is_sure`, with a check-in."""
        async with self._store.changing(tournament_id) as (tx, tournament):
            guards.require_host(tournament, caller)
            guards.require_sign_up(tournament)
            if tournament.channel_id not in (caller.channel_id, caller.parent_id):
                raise errors.StartItThere(tournament.channel_id)
            require_reach(caller)
            await timetable.require_no_obstacle(tx, self._services, tournament, caller)
            if tournament.timetable.is_far_off:
                if is_sure:
                    timetable.bring_forward(tournament, self._services.now())
                return tournament
            if is_sure:  # Its check-in has opened since the question.
                return tournament
            guards.require_no_rival_left_behind(tournament, caller)
            waited = self._services.now() - tournament.created_at
            if not tournament.timetable.starts_at and waited > timetable.CHECK_IN:
                # Nobody has checked in, and they may be far off: they get the whole clock to come.
                tournament.control = tournament.control._replace(first_move=None)
            if not await timetable.begin(tx, self._services, tournament, self._rating_of):
                raise errors.TooFew(tournament.kind.fewest)
        return tournament

    async def cancel(self, tournament_id: int, caller: Caller, for_good: bool) -> Tournament:
        """Unless it is `for_good`, a weekly one comes back next week."""
        async with self._store.changing(tournament_id) as (tx, tournament):
            now = self._services.now()
            guards.require_may_cancel(tournament, caller, now)
            if for_good:
                tournament.timetable.weekly = None
            if tournament.stage is Stage.RUNNING or caller.user_id != tournament.host_id:
                done = Moderated(
                    caller.guild_id, caller.user_id, Deed.CANCELLED, tournament_id=tournament.id
                )
                await self._services.events.publish(tx, done)
            await timetable.close(tx, self._services, tournament, Stage.CANCELLED)
        return tournament


async def _require_room(tx: Transaction, caller: Caller, is_scheduled: bool) -> None:
    tournaments = TournamentRepository(tx)
    alike = list((await tournaments.open_in(caller.channel_id)).values()).count(is_scheduled)
    if alike and not is_scheduled:
        raise errors.OneHereAlready
    if alike >= MOST_SCHEDULED:
        raise errors.TooManyScheduled
    if len(await tournaments.hosted_by(caller.user_id)) >= MOST_HOSTED:
        raise errors.HostingTooMany
