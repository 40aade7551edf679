"""What a group does between its games: gather, pick the next, or call it a night."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core.timing import MINUTE
from bot.db import Transaction
from bot.features.evenings import model, screens
from bot.features.evenings.model import Evening, Stage
from bot.features.evenings.repository import EveningRepository
from bot.match.events import MatchBegan, MatchFinished, ResultCorrected
from bot.match.model import Match, MatchFacts
from bot.match.parts import Status
from bot.match.play.limits import STARTS
from bot.match.play.line_ups import LineUp, line_ups_for
from bot.match.play.moves import require_seat
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from bot.ui.caller import Caller
from bot.ui.outlets import Undeliverable
from rules.game import MOST_SEATS

log = logging.getLogger(__name__)

IDLE_FOR = 30 * MINUTE
"""After this long without a game, the group has gone home."""
_POST_LASTS = 2 * MINUTE


def _patience(match: MatchFacts) -> float:
    is_slow = match.clock.seconds and not match.clock.banks
    return max(IDLE_FOR, match.clock.limit if is_slow else 0)


class Gatherings:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def gather(self, match_id: int, caller: Caller) -> tuple[Evening, bool]:
        """After this match, which begins an evening if it is not part of one.

        Also gives whether the channel has yet to be asked: everyone taps the button at once.
        """
        services, user_id = self._services, caller.user_id
        services.allowances.spend(user_id, STARTS)
        async with services.matches.changing(match_id) as change:
            match, evenings = change.match, EveningRepository(change.tx)
            require_seat(match, user_id, Status.OVER)
            await services.servers.games_for(change.tx, caller)
            if (evening := await evenings.holding(match_id, lock=True)) is None:
                if match.series.next_id is not None:
                    raise model.MovedOn(match.series.next_id)
                evening = await evenings.add(match.place.guild_id, match_id)
                evening.count(match.view())
                if match.result and change.now - match.result.at > _patience(match):
                    evening.seated = []  # Nobody is seated for a game that they will not see.
            _require_between_games(evening, match_id)
            evening.due_at = change.now + _patience(match)
            await self._part_company(change.tx, evening)
            await self._sit_down(change.tx, evening, user_id)
            if is_news := change.now - (evening.posted_at or 0) > _POST_LASTS:
                evening.posted_at = change.now
            await evenings.save(evening)
        return evening, is_news

    @asynccontextmanager
    async def _choosing(self, evening_id: int) -> AsyncIterator[tuple[Transaction, Evening]]:
        async with self._services.store.writing() as tx:
            evenings = EveningRepository(tx)
            if seen := await evenings.get(evening_id):  # A rematch locks its match first, too.
                await MatchRepository(tx).get(seen.match_id, lock=True)
            if (evening := await evenings.get(evening_id, lock=True)) is None:
                raise model.Ended
            _require_between_games(evening, evening.match_id)
            await self._part_company(tx, evening)
            yield tx, evening
            await evenings.save(evening)

    async def _part_company(self, tx: Transaction, evening: Evening) -> None:
        """Someone may have been banned or blocked since they sat down."""
        evening.seated = await self._services.company.still_together(
            tx, evening.guild_id, evening.seated, evening.newcomers
        )

    async def _sit_down(self, tx: Transaction, evening: Evening, user_id: int) -> None:
        if user_id in evening.seated:
            return
        if len(evening.seated) >= MOST_SEATS:
            raise model.TableFull(MOST_SEATS)
        await self._services.company.require_welcome(tx, user_id, evening.seated)
        evening.seated.append(user_id)

    async def join(self, evening_id: int, caller: Caller) -> Evening:
        async with self._choosing(evening_id) as (tx, evening):
            await self._services.servers.games_for(tx, caller)
            await self._sit_down(tx, evening, caller.user_id)
        return evening

    async def leave(self, evening_id: int, user_id: int) -> Evening:
        async with self._choosing(evening_id) as (_tx, evening):
            _require_seated(evening, user_id)
            evening.seated.remove(user_id)
        return evening

    async def end(self, evening_id: int, user_id: int) -> Evening:
        async with self._choosing(evening_id) as (_tx, evening):
            _require_seated(evening, user_id)
            if user_id in evening.newcomers:
                raise model.HasNotPlayed
            evening.stage, evening.due_at = Stage.OVER, None
        return evening

    async def line_ups(self, evening: Evening, caller: Caller) -> list[LineUp]:
        async with self._services.store.reading() as tx:
            games = await self._services.servers.games_for(tx, caller)
        return line_ups_for(len(evening.seated), games)

    async def play(self, evening_id: int, caller: Caller, line_up: LineUp) -> tuple[Evening, Match]:
        """Whoever is furthest behind moves first."""
        services = self._services
        services.allowances.spend(caller.user_id, STARTS)
        start = await services.lobby.start_of(line_up.request())
        async with self._choosing(evening_id) as (tx, evening):
            _require_seated(evening, caller.user_id)
            if line_up not in line_ups_for(len(evening.seated), [line_up.game]):
                raise model.DoesNotFit
            people = sorted(evening.seated, key=lambda user_id: evening.points.get(user_id, 0))
            match = await services.lobby.begin_with(tx, caller, start, people, evening.match_id)
            _follow(evening, match.id)
        return evening, match

    async def note_rematch(self, tx: Transaction, event: MatchBegan) -> None:
        evenings = EveningRepository(tx)
        evening = await evenings.holding(event.follows, lock=True) if event.follows else None
        if evening and evening.match_id == event.follows and evening.stage is not Stage.OVER:
            _follow(evening, event.match.id)
            await evenings.save(evening)

    async def note_result(self, tx: Transaction, event: MatchFinished) -> None:
        evenings = EveningRepository(tx)
        if evening := await evenings.holding(event.match.id, lock=True):
            evening.count(event.match)
            evening.due_at = self._services.now() + _patience(event.match)
            await evenings.save(evening)

    async def note_correction(self, tx: Transaction, event: ResultCorrected) -> None:
        evenings = EveningRepository(tx)
        if evening := await evenings.holding(event.match.id, lock=True):
            evening.recount(event.match, event.former_places)
            await evenings.save(evening)

    async def close_idle(self, evening_id: int) -> None:
        """The group has stopped without saying so. Two games or more get their winner named."""
        services = self._services
        async with services.store.writing() as tx:
            evenings = EveningRepository(tx)
            evening = await evenings.get(evening_id, lock=True)
            if evening is None or evening.due_at is None or evening.stage is Stage.PLAYING:
                return
            evening.stage = Stage.OVER  # It stays due until the winner has been named.
            await evenings.save(evening)
        place = (await services.matches.get(evening.match_id)).place
        if evening.games > 1 and place.reachable:
            with await services.languages.of_place(place):
                screen = screens.final_screen(evening)
            try:
                await services.channels.send(place.channel_id, screen, f"e{evening.id}")
            except Undeliverable as failure:
                log.info("The winner of evening %d goes unnamed: %s", evening.id, failure)
        async with services.store.writing() as tx:
            await EveningRepository(tx).rest(evening_id)


def _follow(evening: Evening, match_id: int) -> None:
    evening.match_id, evening.stage, evening.due_at = match_id, Stage.PLAYING, None


def _require_seated(evening: Evening, user_id: int) -> None:
    if user_id not in evening.seated:
        raise model.NotAtTheTable


def _require_between_games(evening: Evening, match_id: int) -> None:
    if evening.stage is Stage.OVER:
        raise model.Ended
    if evening.stage is Stage.PLAYING or evening.match_id != match_id:
        raise model.MovedOn(evening.match_id)
