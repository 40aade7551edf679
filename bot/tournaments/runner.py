"""Runs tournaments: starts and ends their matches, and keeps their tables up to date.

A match that ends wakes its tournament, so a transaction locks the match first. To keep that
order, the runner ends matches outside the tournament's own transaction.
"""

import asyncio
import logging

from bot.db import Transaction
from bot.jobs.scheduler import LEASE
from bot.match.events import BoardMoved, GameRequested, MatchFinished
from bot.match.model import Match
from bot.match.parts import Ending, Place, Seats
from bot.match.services import Services
from bot.match.uptime_repository import UptimeRepository
from bot.tournaments import screens
from bot.tournaments.model import SIGN_UP_LIFE, Game, Stage, Tournament
from bot.tournaments.repository import TournamentRepository
from bot.ui.outlets import Undeliverable
from rules import GAMES, State
from rules.game import SEATS
from rules.tournament import Pairing

log = logging.getLogger(__name__)

_AI_GAMES_AT_ONCE = 2


class TournamentRunner:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def wake(self, tx: Transaction, event: MatchFinished | BoardMoved) -> None:
        tournaments = TournamentRepository(tx)
        if event.match.terms.formal and (holder := await tournaments.holding(event.match.id)):
            await tournaments.wake(holder, self._services.now())

    async def attend(self, tournament_id: int) -> None:
        while tournament := await self._advance(tournament_id):
            if await self._end_abandoned(tournament) or _ready(tournament):
                continue
            failure = None
            try:
                await self._show(tournament)
            except Undeliverable as error:
                log.warning("Tournament %d could not be shown: %s", tournament_id, error)
                failure = error
            if await self._rest(tournament, failure):
                return

    async def _show(self, tournament: Tournament) -> None:
        channels, where, table = (
            self._services.channels,
            tournament.channel_id,
            tournament.message_id,
        )
        screen = screens.tournament_screen(tournament)
        if not await channels.edit(where, table, screen):
            nonce = f"t{tournament.id}.{(table or 0) % 10**9}"
            tournament.message_id = await channels.send(where, screen, nonce)
        if tournament.stage is Stage.FINISHED and not tournament.announced:
            await channels.send(where, screens.winner_screen(tournament), f"w{tournament.id}")
            tournament.announced = True

    async def _starts_for(self, tournament_id: int) -> list[State]:
        """Enough for all that could begin at once. Hiding fleets is too slow for a transaction."""
        async with self._services.store.reading() as tx:
            tournament = await TournamentRepository(tx).get(tournament_id)
        if tournament is None or not (ready := _ready(tournament)):
            return []
        game, rng = GAMES[tournament.game], self._services.matches.rng
        return await asyncio.to_thread(lambda: [game.new({}, rng=rng) for _pairing in ready])

    async def _advance(self, tournament_id: int) -> Tournament | None:
        starts = await self._starts_for(tournament_id)
        async with self._services.store.writing() as tx:
            tournaments, now = TournamentRepository(tx), self._services.now()
            tournament = await tournaments.get(tournament_id, lock=True)
            if tournament is None:
                return None
            if tournament.stage is Stage.SIGN_UP and now >= await _expiry(tx, tournament):
                tournament.stage = Stage.EXPIRED
            for pairing, start in zip(_ready(tournament), starts, strict=False):
                await self._start_match(tx, tournament, pairing, start)
            if tournament.stage is Stage.RUNNING and tournament.round_robin.is_finished:
                tournament.stage = Stage.FINISHED
            tournament.due_at = now + LEASE
            await tournaments.save(tournament)
        return tournament

    async def _start_match(
        self, tx: Transaction, tournament: Tournament, pairing: Pairing, start: State
    ) -> None:
        services = self._services
        request = GameRequested(tournament.game, tournament.guild_id, caller=None)
        place = Place(tournament.guild_id, tournament.channel_id, wants_thread=tournament.threads)
        place.pictured = (await services.events.publish(tx, request)).pictures
        place.reachable = not tournament.is_between_ais(pairing)  # That shows only in the table.
        first, second = (tournament.entrants[number].player for number in pairing)
        match = Match.starting(start, Seats((first, second)), place, services.now())
        match.terms.formal, match.clock.seconds = True, tournament.clock
        change = services.matches.within(tx, match)
        change.begin()
        change.hurry()
        await change.matches.add(match)
        await TournamentRepository(tx).add_game(
            tournament, Game(match.id, pairing, place.channel_id)
        )

    async def _end_abandoned(self, tournament: Tournament) -> bool:
        ended = False
        for game in tournament.open_games:
            gone = [seat for seat in SEATS if tournament.entrants[game.pairing[seat]].gone]
            if gone or tournament.stage is Stage.CANCELLED:
                ended = True
                async with self._services.matches.changing(game.match_id) as change:
                    if change.match.result:
                        continue
                    if len(gone) == 1:
                        await change.finish(Ending.RESIGNED, 1 - gone[0])
                    else:
                        await change.finish(Ending.STOPPED)
                    change.hurry()
        return ended

    async def _rest(self, shown: Tournament, failure: Undeliverable | None) -> bool:
        """Note what was delivered. False if the tournament has been woken again meanwhile."""
        async with self._services.store.writing() as tx:
            tournaments = TournamentRepository(tx)
            tournament = await tournaments.get(shown.id, lock=True)
            if tournament is None:
                return True
            tournament.message_id = shown.message_id or tournament.message_id
            tournament.announced |= shown.announced
            undisturbed = tournament.due_at == shown.due_at
            if undisturbed:
                tournament.due_at = None
                if failure and (delay := failure.retry_delay(tournament.tries)):
                    tournament.due_at = self._services.now() + delay
                    tournament.tries += 1
                elif tournament.stage is Stage.SIGN_UP:
                    tournament.due_at = await _expiry(tx, tournament)
            await tournaments.save(tournament)
        return undisturbed

    async def wake_the_idle(self) -> None:
        """At a start: a game that was uninstalled may be back."""
        async with self._services.store.writing() as tx:
            await TournamentRepository(tx).wake_the_idle(
                self._services.now(), self._services.shards
            )


async def _expiry(tx: Transaction, tournament: Tournament) -> float:
    down = await UptimeRepository(tx).down_since(tournament.guild_id, tournament.created_at)
    return tournament.created_at + SIGN_UP_LIFE + down


def _ready(tournament: Tournament) -> list[Pairing]:
    if tournament.stage is not Stage.RUNNING or tournament.game not in GAMES:
        return []
    ais = {number for number, entrant in enumerate(tournament.entrants) if entrant.player.level}
    ready = tournament.round_robin.ready(tireless=ais)
    busy = sum(tournament.is_between_ais(game.pairing) for game in tournament.open_games)
    waiting = list(filter(tournament.is_between_ais, ready))[max(_AI_GAMES_AT_ONCE - busy, 0) :]
    return [pairing for pairing in ready if pairing not in waiting]
