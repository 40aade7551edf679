"""Erases a server's data some time after the bot is removed from it."""

from collections.abc import Collection

from bot.matches.desk import Desk
from bot.matches.timing import KEPT_AFTER_LEAVING


class Retention:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def note_server(self, guild_id: int, present: bool) -> None:
        async with self._desk.store.writing() as tx:
            await tx.servers.set_left([guild_id], None if present else self._desk.clock())

    async def note_servers(self, present: Collection[int]) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        async with self._desk.store.writing() as tx:
            known = await tx.servers.presence(self._desk.shards)
            wrong = [guild for guild, here in known.items() if here != (guild in present)]
            await tx.servers.set_left([guild for guild in wrong if not known[guild]], None)
            await tx.servers.set_left(
                [guild for guild in wrong if known[guild]], self._desk.clock()
            )

    async def tidy(self) -> bool:
        """Erase some of what is past keeping, and say whether there may be more."""
        long_ago = self._desk.clock() - KEPT_AFTER_LEAVING
        async with self._desk.store.writing() as tx:
            await tx.uptime.forget_before(long_ago)
            return await tx.servers.purge_some(long_ago)
