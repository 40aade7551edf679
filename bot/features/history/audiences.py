"""Finds out which games were played in public.

Discord is asked only once someone looks, so a game that nobody looks up costs no request.
"""

import asyncio
from collections.abc import Iterable

from bot.features.history.model import PAGE_SIZE, Audience, Listing
from bot.features.history.repository import HistoryRepository
from bot.match.services import Services
from bot.ui.outlets import Undeliverable

_GAMES_AT_ONCE = 25
"""In one transaction, for which every move waits."""
_CHANNELS_A_TICK, _TRANSACTIONS_A_CHANNEL = 3, 8


class Audiences:
    def __init__(self, services: Services) -> None:
        self._store, self._visibility = services.store, services.visibility
        self._behind: dict[int, None] = {}
        """The servers, in turn, that have more unasked games than one look could see to."""
        self._closing: set[int] = set()
        """The channels that have stopped being public, and still have games listed as public."""
        services.scheduler.chore("Sorting finished games", self._has_work, self._work)

    async def catch_up(self, guild_id: int, people: frozenset[int], game: str = "") -> bool:
        """Asks about these people's latest games. Gives whether any are left for later."""
        unasked = [Listing(guild_id, people, Audience.UNASKED)]
        async with self._store.reading() as tx:
            entries = await HistoryRepository(tx).entries(unasked, _GAMES_AT_ONCE + 1, game)
        latest = entries[:_GAMES_AT_ONCE]
        channels = [*dict.fromkeys(entry.channel_id for entry in latest)][:PAGE_SIZE]
        answers, left = await self._ask(guild_id, channels), len(entries)
        for audience in {*answers.values()}:
            match_ids = [e.match_id for e in latest if answers.get(e.channel_id) is audience]
            async with self._store.writing() as tx:
                await HistoryRepository(tx).move(match_ids, Audience.UNASKED, audience)
            left -= len(match_ids)
        if left:
            self._behind[guild_id] = None
        return left > 0

    async def still_public(self, guild_id: int, channel_ids: Iterable[int]) -> set[int]:
        """Those that Discord says so of. The games of one that has closed become private."""
        answers = await self._ask(guild_id, [*{*channel_ids}])
        for channel_id, audience in answers.items():
            if audience is Audience.PRIVATE:
                await self._close(channel_id)
        return {channel for channel, audience in answers.items() if audience is Audience.PUBLIC}

    async def _ask(self, guild_id: int, channel_ids: list[int]) -> dict[int, Audience]:
        """A channel is left out if Discord does not answer."""
        answers = {}

        async def ask(channel_id: int) -> None:
            try:
                is_public = await self._visibility.ask(guild_id, channel_id)
            except Undeliverable:
                return
            answers[channel_id] = Audience.PUBLIC if is_public else Audience.PRIVATE

        await asyncio.gather(*map(ask, channel_ids))
        return answers

    async def _close(self, channel_id: int) -> None:
        self._closing.discard(channel_id)
        if await self._move_channel(channel_id, Audience.PUBLIC, Audience.PRIVATE):
            self._closing.add(channel_id)

    async def _move_channel(self, channel_id: int, old: Audience, new: Audience) -> bool:
        """Its latest games. Gives whether there may be more."""
        for _ in range(_TRANSACTIONS_A_CHANNEL):
            async with self._store.writing() as tx:
                history = HistoryRepository(tx)
                if match_ids := await history.latest_in(channel_id, old, _GAMES_AT_ONCE):
                    await history.move(match_ids, old, new)
            if len(match_ids) < _GAMES_AT_ONCE:
                return False
        return True

    def _has_work(self) -> bool:
        return bool(self._behind or self._closing)

    async def _work(self) -> None:
        """A little each second. What a restart cuts short, the next look takes up again."""
        for _ in range(_CHANNELS_A_TICK):
            if self._closing:
                await self._close(self._closing.pop())
            elif self._behind:
                del self._behind[guild_id := next(iter(self._behind))]
                if await self._sort_a_channel(guild_id):
                    self._behind[guild_id] = None

    async def _sort_a_channel(self, guild_id: int) -> bool:
        """That of the latest unasked game. Gives whether to go on."""
        unasked = [Listing(guild_id, frozenset(), Audience.UNASKED)]
        async with self._store.reading() as tx:
            latest = await HistoryRepository(tx).entries(unasked, 1)
        answers = await self._ask(guild_id, [entry.channel_id for entry in latest])
        for channel_id, audience in answers.items():
            await self._move_channel(channel_id, Audience.UNASKED, audience)
        return bool(answers)
