"""The way into the database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

from bot.store.census import Census
from bot.store.database import Database, Session
from bot.store.location import advising, connect
from bot.store.matches import Matches
from bot.store.meta import Meta
from bot.store.people import People
from bot.store.ratings import Ratings
from bot.store.schema import migrate
from bot.store.servers import Servers
from bot.store.tournaments import Tournaments
from bot.store.uptime import Uptime


class Transaction:
    def __init__(self, session: Session) -> None:
        self.exclude = session.exclude
        self.matches = Matches(session)
        self.tournaments = Tournaments(session)
        self.ratings = Ratings(session)
        self.servers = Servers(session)
        self.people = People(session)
        self.uptime = Uptime(session)
        self.meta = Meta(session)
        self.census = Census(session)


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    @classmethod
    async def open(cls, location: str) -> Self:
        """Connect and migrate. A StoreError from here is one line for the operator."""
        with advising(location):
            database = await connect(location)
            try:
                await migrate(database)
            except BaseException:
                await database.close()
                raise
        return cls(database)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Transaction]:
        """Commits if the block ends well, and changes nothing otherwise. Never nest two."""
        async with self._database.session(write=True) as session:
            yield Transaction(session)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        async with self._database.session(write=False) as session:
            yield Transaction(session)

    async def scrub(self) -> None:
        """Rid a SQLite file and its log of all that was deleted or overwritten before this call.

        It rewrites the file, and writes wait meanwhile, so never call it inside `writing`.
        After a StoreError, as when a backup is reading, call it again later.
        """
        await self._database.scrub()

    async def close(self) -> None:
        await self._database.close()
