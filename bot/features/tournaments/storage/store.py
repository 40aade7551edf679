"""The way to a stored tournament: to find it, or to lock and change it."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from bot.core.reach import require_server
from bot.core.timing import HOUR
from bot.db import Transaction
from bot.features.tournaments import errors
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.match.services import Services
from bot.ui.caller import Caller


class TournamentStore:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def find(self, tournament_id: int) -> Tournament | None:
        async with self._services.store.reading() as tx:
            return await TournamentRepository(tx).get(tournament_id)

    async def get(self, tournament_id: int, caller: Caller) -> Tournament:
        tournament = await self.find(tournament_id)
        if tournament is None or tournament.guild_id != caller.guild_id:
            raise errors.NoSuchTournament(tournament_id)
        return tournament

    async def unshelve(self, tournament: Tournament, numbers: Iterable[int]) -> None:
        async with self._services.store.reading() as tx:
            await TournamentRepository(tx).unshelve(tournament, numbers)

    async def meant(self, caller: Caller, number: int | None, or_own: bool = True) -> Tournament:
        """The one in this channel, or the one whose thread this is, or else the caller's own."""
        require_server(caller)
        if number is not None:
            return await self.get(number, caller)
        async with self._services.store.reading() as tx:
            tournaments = TournamentRepository(tx)
            places = list(filter(None, (caller.channel_id, caller.parent_id)))
            found = [key for place in places for key in await tournaments.open_in(place)]
            entered = await tournaments.entered_by(caller.user_id)
            own = [key for key, guild_id in entered.items() if guild_id == caller.guild_id]
            preferred = own if or_own else await tournaments.hosted_by(caller.user_id)
            found.sort(key=lambda key: key not in preferred)
            found += own if or_own and len(own) == 1 else []
            found += [key for place in places for key in await tournaments.latest_in(place)]
        if not found:
            raise errors.NoneHere
        return await self.get(found[0], caller)

    async def worth_a_look(self, found: Tournament) -> Tournament:
        """Right after a weekly final, that is more wanted than next week's empty sign-up."""
        if found.games or any(entrant.player.user_id for entrant in found.entrants):
            return found
        async with self._services.store.reading() as tx:
            tournaments = TournamentRepository(tx)
            recent = await tournaments.finished_since(found.guild_id, self._services.now() - HOUR)
            here = [key for key, channel_id in recent.items() if channel_id == found.channel_id]
            return (await tournaments.get(here[0]) if here else None) or found

    @asynccontextmanager
    async def changing(self, tournament_id: int) -> AsyncIterator[tuple[Transaction, Tournament]]:
        async with self._services.store.writing() as tx, self.within(tx, tournament_id) as found:
            yield tx, found

    @asynccontextmanager
    async def within(self, tx: Transaction, tournament_id: int) -> AsyncIterator[Tournament]:
        """Store what the block does, and have the runner and the announcer follow it up."""
        tournaments, now = TournamentRepository(tx), self._services.now()
        tournament = await tournaments.get(tournament_id, lock=True)
        if tournament is None:
            raise errors.NoneHere
        yield tournament
        tournament.due_at = now
        tournament.redraw(now)
        await tournaments.save(tournament)
