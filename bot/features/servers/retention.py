"""Erases a server's data some time after the app is removed from it."""

from collections.abc import Collection

from bot.core.events import ServerErased
from bot.core.timing import DAY, HOUR
from bot.features.servers.repository import ServerRepository
from bot.match.events import MatchesErased
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository

KEPT_AFTER_LEAVING = 30 * DAY
KEPT_UNUSED = 365 * DAY
"""For a server that has the app without the bot, since Discord does not say when it is removed."""
_ERASED_AT_ONCE = 200


class Retention:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._in_use: set[int] = set()
        self._noted: set[int] = set()
        self._tidied_at: float | None = None

    async def note_server(self, guild_id: int, present: bool) -> None:
        self._in_use.discard(guild_id)
        self._noted.discard(guild_id)
        async with self._services.store.writing() as tx:
            await ServerRepository(tx).set_left(
                [guild_id], None if present else self._services.now()
            )

    async def note_servers(self, present: Collection[int]) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        async with self._services.store.writing() as tx:
            servers = ServerRepository(tx)
            known = await servers.presence(self._services.shards)
            joined = [guild for guild, here in known.items() if not here and guild in present]
            left = [guild for guild, here in known.items() if here and guild not in present]
            await servers.set_left(joined, None)
            await servers.set_left(left, self._services.now())

    def note_use(self, guild_id: int) -> None:
        """A server that the bot is no member of has used the app. Stored once an hour."""
        if guild_id not in self._noted:
            self._in_use.add(guild_id)

    def is_due(self) -> bool:
        return bool(self._in_use) or self._hour_is_up()

    def _hour_is_up(self) -> bool:
        return self._tidied_at is None or abs(self._services.now() - self._tidied_at) >= HOUR

    async def tidy(self) -> None:
        """Erase some of what is past keeping. It stays due while there is more."""
        services, in_use = self._services, set(self._in_use)
        async with services.store.writing() as tx:
            servers, now = ServerRepository(tx), services.now()
            await servers.set_used(in_use, now)
            old = await servers.one_past_keeping(now - KEPT_AFTER_LEAVING, now - KEPT_UNUSED)
            if old is not None:
                erased = await MatchRepository(tx).erase_some_of(old, _ERASED_AT_ONCE)
                await services.events.publish(tx, MatchesErased(erased))
                if len(erased) < _ERASED_AT_ONCE:
                    await services.events.publish(tx, ServerErased(old))
                    await servers.erase(old)
                await services.scrubbing.owe(tx)
        self._in_use -= in_use
        self._noted |= in_use
        if old is None and self._hour_is_up():
            self._tidied_at, self._noted = now, in_use
