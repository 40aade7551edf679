"""Carries announcements between processes, by LISTEN and NOTIFY."""

import asyncio
import json
import logging
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.db.database import StoreError
from bot.db.listeners import Announcement, Listeners
from bot.db.postgres.session import PATIENCE, PostgresSession, as_store_errors

if TYPE_CHECKING:
    from asyncpg import Connection, Record

log = logging.getLogger(__name__)

_CHANNEL = "gamenight"
_RETRY_SECONDS = 1.0
_CHECK_SECONDS = 15.0
"""A network can drop an idle connection and tell neither end."""


class Relay:
    """A process tells its own listeners straight after the commit, and so skips its own echo."""

    def __init__(
        self, connect: Callable[[], Awaitable["Connection[Record]"]], listeners: Listeners
    ) -> None:
        self._connect = connect
        self._listeners = listeners
        self._sender = uuid.uuid4().hex
        self._connection: Connection[Record] | None = None
        self._task: asyncio.Task[None] | None = None

    async def send(self, session: PostgresSession) -> None:
        """Inside the transaction: the server passes them on only if that commits."""
        for announcement in session.announcements:
            payload = json.dumps([self._sender, *announcement])
            await session.execute("SELECT pg_notify(?, ?)", _CHANNEL, payload)

    async def start(self) -> None:
        self._task = asyncio.create_task(self._keep_listening(await self._listen()))

    async def _listen(self) -> "Connection[Record]":
        self._hang_up()
        with as_store_errors():
            async with asyncio.timeout(PATIENCE):
                connection = self._connection = await self._connect()
                await connection.add_listener(_CHANNEL, self._receive)
        return connection

    def _receive(self, _connection: object, _pid: int, _channel: str, payload: object) -> None:
        sender, topic, number = json.loads(str(payload))
        if sender != self._sender:
            self._listeners.tell([Announcement(topic, number)])

    async def _keep_listening(self, connection: "Connection[Record]") -> None:
        while True:
            await _until_lost(connection)
            log.warning("Lost the connection that hears of other processes' changes")
            connection = await self._listen_again()
            log.info("Hearing of other processes' changes again")
            self._listeners.tell_of_gap()

    async def _listen_again(self) -> "Connection[Record]":
        while True:
            with suppress(StoreError):
                return await self._listen()
            await asyncio.sleep(_RETRY_SECONDS)

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.terminate()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._hang_up()


async def _until_lost(connection: "Connection[Record]") -> None:
    closed = asyncio.Event()
    connection.add_termination_listener(lambda _connection: closed.set())
    with suppress(StoreError), as_store_errors(lambda _error: True):
        while not connection.is_closed():
            try:
                await asyncio.wait_for(closed.wait(), _CHECK_SECONDS)
            except TimeoutError:
                await connection.execute("SELECT 1", timeout=PATIENCE)
