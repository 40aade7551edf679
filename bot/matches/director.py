"""Runs tournaments: starts and ends their matches, and keeps their tables up to date.

A match that ends wakes its tournament, so a transaction locks the match first. To keep that
order, the director ends matches outside the tournament's own transaction.
"""

import asyncio
import logging

from bot.matches.change import Change
from bot.matches.delivery import Channels, Undeliverable
from bot.matches.desk import Desk
from bot.matches.timing import LEASE, SIGN_UP_LIFE
from bot.store import Transaction
from bot.store.match import Ending, Match, Status
from bot.store.tournament import Stage, Tournament, pairing_of
from rules import GAMES, State
from rules.game import SEATS
from rules.tournament import Pairing

log = logging.getLogger(__name__)

_AI_GAMES_AT_ONCE = 2


class Director:
    def __init__(self, desk: Desk, channels: Channels) -> None:
        self._desk = desk
        self._channels = channels

    async def attend(self, tournament_id: int) -> None:
        while tournament := await self._advance(tournament_id):
            if await self._end_abandoned(tournament) or _ready(tournament):
                continue
            failure = None
            try:
                tournament.message_id = await self._channels.draw_table(tournament)
                if tournament.stage is Stage.FINISHED and not tournament.announced:
                    await self._channels.announce_winner(tournament)
                    tournament.announced = True
            except Undeliverable as error:
                log.warning("Tournament %d could not be shown: %s", tournament_id, error)
                failure = error
            if await self._rest(tournament, failure):
                return

    async def _starts_for(self, tournament_id: int) -> list[State]:
        """Enough for all that could begin at once. Hiding fleets is too slow for a transaction."""
        async with self._desk.store.reading() as tx:
            tournament = await tx.tournaments.get(tournament_id)
        if tournament is None or tournament.stage is not Stage.RUNNING:
            return []
        game, rng, ready = GAMES[tournament.game], self._desk.rng, _ready(tournament)
        return await asyncio.to_thread(lambda: [game.new({}, rng=rng) for _ in ready])

    async def _advance(self, tournament_id: int) -> Tournament | None:
        starts = await self._starts_for(tournament_id)
        async with self._desk.store.writing() as tx:
            tournament, now = await tx.tournaments.get(tournament_id, lock=True), self._desk.clock()
            if tournament is None:
                return None
            if tournament.stage is Stage.SIGN_UP and now >= tournament.created_at + SIGN_UP_LIFE:
                tournament.stage = Stage.EXPIRED
            if tournament.stage is Stage.RUNNING:
                await self._start_matches(tx, tournament, starts, now)
                if tournament.round_robin.is_finished:
                    tournament.stage = Stage.FINISHED
            tournament.due_at = now + LEASE
            await tx.tournaments.save(tournament)
        return tournament

    async def _start_matches(
        self, tx: Transaction, tournament: Tournament, starts: list[State], now: float
    ) -> None:
        pictured = (await tx.servers.get(tournament.guild_id)).pictures
        for pairing, start in zip(_ready(tournament), starts, strict=False):
            match = self._match(tournament, pairing, start, now)
            match.pictured = pictured
            Change(tx, match, now).begin()
            # No interaction is going to show it or move for the AI, so the sweep need not wait.
            match.redraw_at, match.ai_at = match.redraw_at and now, match.ai_at and now
            await tx.matches.add(match)
            tournament.matches.append(match)

    def _match(self, tournament: Tournament, pairing: Pairing, start: State, now: float) -> Match:
        first, second = (tournament.entrants[number].player for number in pairing)
        match = Match.starting(
            start, (first, second), tournament.guild_id, tournament.channel_id, now
        )
        match.tournament_id, (match.entrant0, match.entrant1) = tournament.id, pairing
        match.clock, match.wants_thread = tournament.clock, tournament.threads
        match.reachable = bool(match.people)  # A game between AIs shows only in the table.
        return match

    async def _end_abandoned(self, tournament: Tournament) -> bool:
        ended = False
        for match in tournament.open_matches:
            gone = [seat for seat in SEATS if tournament.entrants[pairing_of(match)[seat]].gone]
            if gone or tournament.stage is Stage.CANCELLED:
                ended = True
                async with self._desk.changing(match.id) as change:
                    if change.match.status is Status.OVER:
                        continue
                    if len(gone) == 1:
                        await change.finish(Ending.RESIGNED, 1 - gone[0])
                    else:
                        await change.finish(Ending.STOPPED)
                    change.match.redraw_at = change.match.redraw_at and change.now
        return ended

    async def _rest(self, shown: Tournament, failure: Undeliverable | None) -> bool:
        """Note what was delivered. False if the tournament has been woken again meanwhile."""
        async with self._desk.store.writing() as tx:
            tournament = await tx.tournaments.get(shown.id, lock=True)
            if tournament is None:
                return True
            tournament.message_id = shown.message_id or tournament.message_id
            tournament.announced |= shown.announced
            undisturbed = tournament.due_at == shown.due_at
            if undisturbed:
                _plan(tournament, failure, self._desk.clock())
            await tx.tournaments.save(tournament)
        return undisturbed


def _ready(tournament: Tournament) -> list[Pairing]:
    if tournament.stage is not Stage.RUNNING:
        return []
    ais = {number for number, entrant in enumerate(tournament.entrants) if entrant.player.level}
    ready = tournament.round_robin.ready(tireless=ais)
    room = _AI_GAMES_AT_ONCE - sum(not match.people for match in tournament.open_matches)
    waiting = list(filter(ais.issuperset, ready))[max(room, 0) :]
    return [pairing for pairing in ready if pairing not in waiting]


def _plan(tournament: Tournament, failure: Undeliverable | None, now: float) -> None:
    if failure and (delay := failure.retry_delay(tournament.tries)):
        tournament.due_at = now + delay
        tournament.tries += 1
    elif tournament.stage is Stage.SIGN_UP:
        tournament.due_at = tournament.created_at + SIGN_UP_LIFE
    else:
        tournament.due_at = None
