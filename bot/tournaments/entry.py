"""What people do to a tournament. The runner then starts and ends its matches."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.db import Transaction
from bot.match.errors import GameMissing
from bot.match.events import GameRequested, MemberErased, MemberLeaving
from bot.match.limits import STARTS, require_reach, require_server
from bot.match.parts import Player
from bot.match.services import Services
from bot.match.timing import CLOCKS, GRACE
from bot.tournaments import errors
from bot.tournaments.model import DEFAULT_CLOCK, MOST_HOSTED, Entrant, Stage, Tournament
from bot.tournaments.repository import TournamentRepository
from bot.ui.caller import Caller
from rules import GAMES, Level
from rules.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS


class Entry:
    def __init__(self, services: Services) -> None:
        self._services = services

    @asynccontextmanager
    async def _changing(self, tournament_id: int) -> AsyncIterator[Tournament]:
        async with self._services.store.writing() as tx, self._locked(tx, tournament_id) as found:
            yield found

    @asynccontextmanager
    async def _locked(self, tx: Transaction, tournament_id: int) -> AsyncIterator[Tournament]:
        tournaments = TournamentRepository(tx)
        tournament = await tournaments.get(tournament_id, lock=True)
        if tournament is None:
            raise errors.NoneHere
        yield tournament
        tournament.due_at, tournament.tries = self._services.now(), 0
        await tournaments.save(tournament)
        await tournaments.save_entrants(tournament)

    async def create(self, caller: Caller, game: str, clock: str | None) -> Tournament:
        require_server(caller)
        require_reach(caller)
        if game not in GAMES:
            raise GameMissing(game)
        self._services.allowances.spend(caller.user_id, STARTS)
        now = self._services.now()
        async with self._services.store.writing() as tx:
            await tx.exclude(caller.user_id)
            await tx.exclude(caller.channel_id)
            request = GameRequested(game, caller.guild_id, caller)
            habits = await self._services.events.publish(tx, request)
            latest = await TournamentRepository(tx).latest_in(caller.channel_id)
            if latest and latest.stage.is_open:
                raise errors.OneHereAlready
            if await TournamentRepository(tx).hosted_by(caller.user_id) >= MOST_HOSTED:
                raise errors.HostingTooMany
            seconds = CLOCKS[clock] if clock else habits.clock or DEFAULT_CLOCK
            place = caller.guild_id, caller.channel_id
            threads = caller.may_open_threads
            tournament = Tournament(game, seconds, *place, caller.user_id, threads, now)
            tournament.due_at = now + GRACE
            await TournamentRepository(tx).add(tournament)
        return tournament

    async def posted(self, tournament_id: int, message_id: int) -> None:
        async with self._services.store.writing() as tx:
            tournaments = TournamentRepository(tx)
            if tournament := await tournaments.get(tournament_id, lock=True):
                tournament.message_id = message_id
                await tournaments.save(tournament)

    async def meant(self, caller: Caller, or_own: bool = True) -> Tournament:
        """The one in this channel, or the one whose thread this is, or else the caller's own."""
        require_server(caller)
        async with self._services.store.reading() as tx:
            places = filter(None, (caller.channel_id, caller.parent_id))
            found = [await TournamentRepository(tx).latest_in(place) for place in places]
            entered = await TournamentRepository(tx).entered_by(caller.user_id)
            own = [key for key, guild_id in entered.items() if guild_id == caller.guild_id]
            found += (
                [await TournamentRepository(tx).get(own[0])] if or_own and len(own) == 1 else []
            )
        for tournament in sorted(filter(None, found), key=lambda t: not t.stage.is_open):
            return tournament
        raise errors.NoneHere

    async def for_host(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._services.store.reading() as tx:
            tournament = await TournamentRepository(tx).get(tournament_id)
        if tournament is None:
            raise errors.NoneHere
        _require_host(tournament, caller)
        _require_sign_up(tournament)
        return tournament

    async def join(self, tournament_id: int, user_id: int) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            if tournament.number_of(user_id) is not None:
                raise errors.AlreadyIn
            _require_place(tournament)
            tournament.entrants.append(Entrant(Player(user_id)))
        return tournament

    async def add_ai(self, tournament_id: int, caller: Caller, level: Level) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_place(tournament)
            tournament.entrants.append(Entrant(Player(level=level)))
        return tournament

    async def remove_ai(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_sign_up(tournament)
            for number in [n for n, e in enumerate(tournament.entrants) if e.player.level][-1:]:
                del tournament.entrants[number]
        return tournament

    async def start(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_sign_up(tournament)
            if tournament.channel_id not in (caller.channel_id, caller.parent_id):
                raise errors.StartItThere(tournament.channel_id)
            require_reach(caller)
            if len(tournament.entrants) < FEWEST_ENTRANTS:
                raise errors.TooFew
            tournament.stage = Stage.RUNNING
        return tournament

    async def leave(self, tournament_id: int, user_id: int, forfeits: bool = True) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_open(tournament)
            if tournament.stage is not Stage.SIGN_UP and not forfeits:
                raise errors.TooLateToWithdraw
            if not _withdraw(tournament, user_id):
                raise errors.NotIn
        return tournament

    async def forget(self, tx: Transaction, event: MemberLeaving | MemberErased) -> None:
        """In one step, so that no table is drawn between the member's leaving and their erasure."""
        for tournament_id in sorted(await TournamentRepository(tx).entered_by(event.user_id)):
            async with self._locked(tx, tournament_id) as tournament:
                _withdraw(tournament, event.user_id)
        await TournamentRepository(tx).erase_member(event.user_id, self._services.now())

    async def cancel(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_open(tournament)
            for game in tournament.open_games:
                if tournament.number_of(caller.user_id) in game.pairing and game.both_have_moved:
                    raise errors.OwnGameUnderWay(game.channel_id)
            tournament.stage = Stage.CANCELLED
        return tournament


def _withdraw(tournament: Tournament, user_id: int) -> bool:
    number = tournament.number_of(user_id)
    if number is None or tournament.entrants[number].gone:
        return False
    if tournament.stage is Stage.SIGN_UP:
        del tournament.entrants[number]
    else:
        tournament.entrants[number] = replace(tournament.entrants[number], gone=True)
    return True


def _require_host(tournament: Tournament, caller: Caller) -> None:
    is_orphan = tournament.host_id is None and tournament.stage is Stage.SIGN_UP
    if tournament.host_id != caller.user_id and not caller.moderates and not is_orphan:
        raise errors.NotTheHost


def _require_open(tournament: Tournament) -> None:
    if not tournament.stage.is_open:
        raise errors.Over


def _require_sign_up(tournament: Tournament) -> None:
    _require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise errors.Started


def _require_place(tournament: Tournament) -> None:
    _require_sign_up(tournament)
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise errors.Full
