"""Opening, playing and sharing an attempt. A member has one at each of a day's games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from bot.core.timing import DAY, MINUTE
from bot.db import Transaction
from bot.features.puzzles import days, errors, hunt, levels
from bot.features.puzzles.line import Defence
from bot.features.puzzles.model import NO_DAY, Attempt, Offer, Progress, Solver
from bot.features.puzzles.offer import featured, games_for, offer_to, zone_of
from bot.features.puzzles.repository import (
    AttemptRepository,
    ServerStreakRepository,
    ShareRepository,
    SolverRepository,
    SpentRepository,
    TableRepository,
)
from bot.match.services import Services
from bot.ui.caller import Caller
from rules.puzzles import PUZZLE_GAMES, number_for_day, puzzle

TIME_TO_FINISH = 30 * MINUTE
"""What is opened just before midnight stays open for this long, and counts for its own day."""
TIME_TO_MOVE = 5 * MINUTE
"""Nor does it close under someone who is in the middle of it."""
_PRACTICE_LIFE = 7 * DAY


def _server_of(caller: Caller) -> int:
    return caller.guild_id if caller.in_server else 0


def _fresh(caller: Caller, game: str, day: int) -> Attempt:
    if game in PUZZLE_GAMES:
        return Attempt(caller.user_id, game, day, 0, number_for_day(game, day))
    return Attempt(caller.user_id, game, day, _server_of(caller))


class Attempts:
    def __init__(self, services: Services) -> None:
        self._services, self._rng = services, Random()
        self.defence = Defence(services.pool)

    async def _zone_of(self, tx: Transaction, caller: Caller, solver: Solver) -> str:
        if not caller.in_server:
            return solver.zone
        return await zone_of(tx, self._services.servers, caller.guild_id)

    async def open_daily(self, caller: Caller, game: str | None) -> Progress:
        async with self._opening(caller, game) as (tx, solver, offer):
            today, user_id = solver.seen_on, caller.user_id
            fresh = [_fresh(caller, each, today) for each in ([game] if game else offer.games)]
            left = {each.game: each for each in fresh if not await SpentRepository(tx).has(each)}
            if not left:
                raise errors.AlreadyPlayed
            attempt = left[featured([*left], today)]
            if attempt.is_hunt:
                await hunt.hide_fleet(tx, attempt.guild_id, today)
            midnight = days.moment_of(today + 1, solver.zone)
            closes_at = max(midnight, self._services.now() + TIME_TO_FINISH)
            attempt = await _resume(tx, await _begun(tx, attempt) or attempt, offer, closes_at)
            if caller.in_server:
                await TableRepository(tx).enter(caller.guild_id, days.week_of(today), user_id)
        return await self.progress(caller, attempt.id)

    async def open_practice(self, caller: Caller, game: str) -> Progress:
        """An unfinished one comes back, so that no puzzle can be dodged."""
        async with self._opening(caller, game) as (tx, solver, offer):
            fresh = Attempt(caller.user_id, game, NO_DAY, 0)
            attempt = await _begun(tx, fresh)
            if attempt is None or attempt.is_over:
                if attempt:
                    await AttemptRepository(tx).remove(attempt)
                attempt, fresh.number = fresh, levels.deal(solver.skill(game), game, self._rng)
            attempt = await _resume(tx, attempt, offer, self._services.now() + _PRACTICE_LIFE)
        return await self.progress(caller, attempt.id)

    @asynccontextmanager
    async def _opening(
        self, caller: Caller, game: str | None
    ) -> AsyncIterator[tuple[Transaction, Solver, Offer]]:
        async with self._services.store.writing() as tx:
            await tx.exclude(caller.user_id)
            offer = await offer_to(tx, self._services, caller, game)
            solver = await SolverRepository(tx).get(caller.user_id)
            solver.zone = await self._zone_of(tx, caller, solver)
            solver.seen_on = days.day_at(self._services.now(), solver.zone)
            yield tx, solver, offer
            await SolverRepository(tx).save(solver)

    async def progress(self, caller: Caller, attempt_id: int) -> Progress:
        async with self._services.store.reading() as tx:
            attempts, now, user_id = AttemptRepository(tx), self._services.now(), caller.user_id
            attempt = await attempts.get(attempt_id)
            if attempt is None or attempt.user_id != user_id:
                raise errors.Closed
            if now >= attempt.closes_at and not attempt.is_over:
                raise errors.Closed
            solver, ranking = await SolverRepository(tx).get(user_id), None
            zone = await self._zone_of(tx, caller, solver)
            today = days.day_at(now, zone)
            games = await games_for(tx, self._services, caller, attempt.game)
            attempt.offer = attempt.offer._replace(games=games)
            same_day = [
                other
                for other in await attempts.of_day(user_id, today)
                if not other.is_hunt or other.guild_id == _server_of(caller)
            ]
            if not attempt.is_hunt:
                start = puzzle(attempt.game, attempt.number).state
            else:
                start = await hunt.start_of(tx, attempt)
                if attempt.is_over and attempt.guild_id:
                    whose = attempt.guild_id, attempt.day
                    ranking = await TableRepository(tx).of_hunt(*whose, 0, user_id)
        if not attempt.is_daily:
            await self._services.fair_play.check_position(user_id, start)
        return Progress(attempt, start, same_day, solver, today, zone, ranking)

    async def play(self, caller: Caller, progress: Progress, moves: list[str]) -> Progress:
        """Of two moves made at once, the first to be stored counts, and only its fate is shown."""
        before = progress.attempt
        if before.is_hunt:
            played = hunt.fired(before, progress.start, moves[0])
        else:
            played = await self.defence.answer(before, moves)
        if played.revision == before.revision:
            return progress
        async with self._services.store.writing() as tx:
            await tx.exclude(caller.user_id)
            attempts = AttemptRepository(tx)
            stored = await attempts.get(before.id, lock=True)
            if stored and stored.revision == before.revision:
                stored.moves, stored.mistakes = played.moves, played.mistakes
                stored.score = played.score
                stored.closes_at = max(stored.closes_at, self._services.now() + TIME_TO_MOVE)
                await attempts.save(stored)
                if stored.is_over:
                    await _credit(tx, stored)
        return await self.progress(caller, before.id)

    async def note_shared(self, attempt: Attempt, channel_id: int) -> None:
        async with self._services.store.writing() as tx:
            if await AttemptRepository(tx).get(attempt.id, lock=True) is None:
                raise errors.Closed
            if not await ShareRepository(tx).add(attempt.id, channel_id):
                raise errors.AlreadyShared

    async def note_unshared(self, attempt: Attempt, channel_id: int) -> None:
        async with self._services.store.writing() as tx:
            await ShareRepository(tx).remove(attempt.id, channel_id)


async def _begun(tx: Transaction, like: Attempt) -> Attempt | None:
    begun = await AttemptRepository(tx).of_day(like.user_id, like.day)
    return next((a for a in begun if (a.game, a.guild_id) == (like.game, like.guild_id)), None)


async def _resume(tx: Transaction, attempt: Attempt, offer: Offer, closes_at: float) -> Attempt:
    attempts = AttemptRepository(tx)
    if attempt.id:
        attempt = await attempts.get(attempt.id, lock=True) or attempt
    attempt.offer, attempt.closes_at = offer, max(attempt.closes_at, closes_at)
    await (attempts.save if attempt.id else attempts.add)(attempt)
    return attempt


async def _credit(tx: Transaction, attempt: Attempt) -> None:
    solvers = SolverRepository(tx)
    solver = await solvers.get(attempt.user_id)
    if not attempt.is_hunt:
        levels.note_result(solver.skill(attempt.game), attempt)
    if attempt.is_daily and attempt.score:
        solver.streak.add(attempt.day)
        week = days.week_of(attempt.day)
        for guild_id in await TableRepository(tx).entered_by(attempt.user_id, week):
            await ServerStreakRepository(tx).add(guild_id, attempt.day)
        if not attempt.is_hunt:
            await TableRepository(tx).add_points(week, attempt.user_id, attempt.score)
    await solvers.save(solver)
