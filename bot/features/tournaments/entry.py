"""What entrants do: join, check in, pause, come back and leave."""

from bot.core.events import MemberBanned, MemberErased, MemberLeaving
from bot.core.timing import MINUTE
from bot.db import Transaction
from bot.features.tournaments import errors, guards
from bot.features.tournaments.games import Grounds
from bot.features.tournaments.model import CORRECTABLE_FOR, Entrant, Stage, Tournament
from bot.features.tournaments.running.timetable import require_no_obstacle
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.match.parts import Player
from bot.match.services import Services
from bot.ui.caller import Caller
from rules.tournament.format import MINUTES

SITS_OUT = 2 * MINUTE
"""In an arena, after resigning before both had moved. Each new board pings an opponent."""


class Entry:
    def __init__(self, services: Services) -> None:
        self._now, self._store = services.now, TournamentStore(services)
        self._services = services

    async def join(self, tournament_id: int, caller: Caller) -> Tournament:
        """For someone who is in already but away, this checks them in or brings them back."""
        user_id = caller.user_id
        async with self._store.changing(tournament_id) as (tx, tournament):
            guards.require_open(tournament)
            if tournament.stage is Stage.SIGN_UP:
                await require_no_obstacle(tx, self._services, tournament, caller)
            number, timetable = tournament.number_of(user_id), tournament.timetable
            is_sign_up = tournament.stage is Stage.SIGN_UP
            is_early = is_sign_up and timetable.is_far_off
            has_gone = number is not None and tournament.entrants[number].gone
            has_gone |= tournament.mark(user_id) in tournament.forgotten
            if has_gone or await TournamentRepository(tx).is_banned(tournament_id, user_id):
                raise errors.NoWayBack
            if number is None:
                if not is_sign_up and not tournament.at(self._now()).admits_latecomers:
                    raise errors.Started
                guards.require_room(tournament)
                tournament.entrants.append(Entrant(Player(user_id), away=is_early))
            elif is_early or not tournament.entrants[number].away:
                raise errors.AlreadyIn
            else:
                _require_sat_out(tournament, number, self._now())
                tournament.set_away(number, False)
        return tournament

    async def pause(self, tournament_id: int, user_id: int) -> Tournament:
        async with self._store.changing(tournament_id) as (_tx, tournament):
            number = guards.require_contender(tournament, user_id)
            if tournament.stage is not Stage.RUNNING:
                raise errors.NotRunning
            if not tournament.kind.is_drop_in:
                raise errors.NoPausing
            tournament.set_away(number, True)
        return tournament

    async def pause_or_return(self, seen: Tournament, caller: Caller) -> Tournament:
        is_away = seen.entrants[guards.require_contender(seen, caller.user_id)].away
        if is_away and seen.stage is Stage.RUNNING:
            return await self.join(seen.id, caller)
        return await self.pause(seen.id, caller.user_id)

    async def leave(self, tournament_id: int, user_id: int, forfeits: bool = True) -> Tournament:
        """`forfeits` says whether they have been told that it would cost them games."""
        async with self._store.changing(tournament_id) as (_tx, tournament):
            number = guards.require_contender(tournament, user_id)
            if tournament.stage is not Stage.SIGN_UP and not forfeits:
                raise errors.TooLateToWithdraw
            tournament.withdraw(number, Grounds.ABSENCE)
        return tournament

    async def expel(self, tx: Transaction, event: MemberBanned) -> None:
        """They are removed as a host would, and what they host goes on without them."""
        tournaments, user_id = TournamentRepository(tx), event.user_id
        for key in sorted(
            {*await tournaments.entered_by(user_id), *await tournaments.hosted_by(user_id)}
        ):
            if (seen := await tournaments.get(key)) is None or seen.guild_id != event.guild_id:
                continue
            async with self._store.within(tx, key) as tournament:
                if tournament.host_id == user_id:
                    tournament.host_id = tournament.name = tournament.timetable.weekly = None
                if (number := tournament.contender(user_id)) is not None:
                    tournament.withdraw(number, Grounds.REMOVAL)

    async def forget(self, tx: Transaction, event: MemberLeaving | MemberErased) -> None:
        """In one step, so that no table is drawn between the member's leaving and their erasure."""
        tournaments, user_id = TournamentRepository(tx), event.user_id
        barring = await tournaments.barring(user_id)
        played = await tournaments.finished_with(user_id, self._now() - CORRECTABLE_FOR)
        for tournament_id in sorted({*barring, *played, *await tournaments.entered_by(user_id)}):
            async with self._store.within(tx, tournament_id) as tournament:
                has_stake = tournament.has_stake(user_id)
                if has_stake or tournament_id in barring:
                    tournament.forgotten[tournament.mark(user_id)] = has_stake
                number = tournament.contender(user_id)
                if tournament.stage.is_open and number is not None:
                    tournament.withdraw(number, Grounds.ABSENCE)
        await tournaments.erase_member(user_id, self._now())


def _require_sat_out(tournament: Tournament, number: int, now: float) -> None:
    own = [game for game in tournament.games if number in game.players]
    for game in own[-1:] if tournament.kind.measure is MINUTES else ():
        if game.is_forfeit and not game.verdict and game.board and game.result:
            until = (game.board.ended_at or 0) + SITS_OUT
            if game.result.winner == 1 - game.players.index(number) and now < until:
                raise errors.SittingOut(until)
