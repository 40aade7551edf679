"""What entrants do: join, check in, pause, come back and leave."""

from bot.core.events import MemberErased, MemberLeaving
from bot.db import Transaction
from bot.features.tournaments import errors, guards
from bot.features.tournaments.model import Entrant, Grounds, Stage, Tournament
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.match.parts import Player
from bot.match.services import Services


class Entry:
    def __init__(self, services: Services) -> None:
        self._now, self._store = services.now, TournamentStore(services)

    async def join(self, tournament_id: int, user_id: int) -> Tournament:
        """For someone who is in already but away, this checks them in or brings them back."""
        async with self._store.changing(tournament_id) as (tx, tournament):
            guards.require_open(tournament)
            number, timetable = tournament.number_of(user_id), tournament.timetable
            is_sign_up = tournament.stage is Stage.SIGN_UP
            is_early = is_sign_up and bool(timetable.starts_at) and not timetable.check_in_at
            has_gone = number is not None and tournament.entrants[number].gone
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

    async def leave(self, tournament_id: int, user_id: int, forfeits: bool = True) -> Tournament:
        """`forfeits` says whether they have been told that it would cost them games."""
        async with self._store.changing(tournament_id) as (_tx, tournament):
            number = guards.require_contender(tournament, user_id)
            if tournament.stage is not Stage.SIGN_UP and not forfeits:
                raise errors.TooLateToWithdraw
            tournament.withdraw(number, Grounds.ABSENCE)
        return tournament

    async def forget(self, tx: Transaction, event: MemberLeaving | MemberErased) -> None:
        """In one step, so that no table is drawn between the member's leaving and their erasure."""
        for tournament_id in sorted(await TournamentRepository(tx).entered_by(event.user_id)):
            async with self._store.within(tx, tournament_id) as tournament:
                if (number := tournament.contender(event.user_id)) is not None:
                    tournament.withdraw(number, Grounds.ABSENCE)
        await TournamentRepository(tx).erase_member(event.user_id, self._now())
