"""Which language to speak in public. An interaction starts out in its member's own."""

from collections import OrderedDict
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple, Protocol

from bot.core.servers import Locales, ServerRules
from bot.core.timing import MINUTE
from bot.db import Store, StoreError
from bot.jobs.scheduler import Now
from bot.ui.caller import Caller
from bot.ui.catalogues import Catalogues
from bot.ui.words import speaking
from rules.phrases import Language

_KEPT, _FRESH_FOR = 2048, 10 * MINUTE
"""A server's changes come through its own process. Only one that stands in for it can lag."""
Speaking = AbstractContextManager[None]


class Place(Protocol):
    guild_id: int
    in_server: bool
    locale: str | None
    """What is spoken there, if no server is there to say."""


class _Known(NamedTuple):
    stored: Locales
    at: float


class Languages:
    """Use as `with await languages.of_…:` around the making of a public screen."""

    def __init__(
        self, catalogues: Catalogues, store: Store, servers: ServerRules, now: Now
    ) -> None:
        self.catalogues = catalogues
        self._store, self._servers, self._now = store, servers, now
        self._known = OrderedDict[int, _Known]()

    async def of_server(self, guild_id: int) -> Speaking:
        return await self._speaking(await self._locale_of(guild_id))

    async def of_place(self, place: Place) -> Speaking:
        return speaking(await self.spoken_at(place))

    async def spoken_at(self, place: Place) -> Language:
        locale = await self._locale_of(place.guild_id) if place.in_server else place.locale
        return await self.catalogues.language(locale or "")

    async def around(self, caller: Caller) -> Speaking:
        if caller.in_server:
            return await self.of_server(caller.guild_id)
        return await self._speaking(caller.place_locale)

    async def of_member(self, caller: Caller) -> Speaking:
        return await self._speaking(caller.locale)

    async def note(self, guild_id: int, locale: str) -> None:
        """Store what Discord says of a server, for the messages that no interaction prompts."""
        with suppress(StoreError):  # Whatever the member asked for will say that it is down.
            if (await self._stored(guild_id)).on_discord != locale:
                async with self._store.writing() as tx:
                    await self._servers.note_locale(tx, guild_id, locale)
                self.forget(guild_id)

    def forget(self, guild_id: int) -> None:
        """What is stored has changed."""
        self._known.pop(guild_id, None)

    async def _speaking(self, locale: str) -> Speaking:
        return speaking(await self.catalogues.language(locale))

    async def _locale_of(self, guild_id: int) -> str:
        stored = await self._stored(guild_id)
        return stored.chosen or stored.on_discord

    async def _stored(self, guild_id: int) -> Locales:
        known, now = self._known.get(guild_id), self._now()
        if known is None or not 0 <= now - known.at < _FRESH_FOR:
            async with self._store.reading() as tx:
                known = _Known(await self._servers.locales(tx, guild_id), now)
            self._known[guild_id] = known
            if len(self._known) > _KEPT:
                self._known.popitem(last=False)
        return known.stored
