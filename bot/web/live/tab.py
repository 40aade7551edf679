"""One open socket: what it is being shown, and the frames that wait for it."""

import asyncio
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from aiohttp import WSMsgType, web

from bot.ui.caller import Caller
from bot.ui.screen import Highlight, Row
from bot.web.access.limits import MOST_WAITING
from bot.web.access.model import SignIn
from bot.web.live.frames import Frame, frame
from bot.web.names import Names
from rules.phrases import Language

_MOST_SPRITES = 500
"""How many a tab is known to have. Past that it is sent them afresh."""


class Farewell(IntEnum):
    """Why a socket is closed. After any other code, the page simply connects again."""

    COME_BACK = 1012
    BAD_FRAME = 4400
    SIGNED_OUT = 4401
    TOO_MANY_TABS = 4409
    TOO_FAST = 4429


class Panel(NamedTuple):
    """A feature's screen on show, and what a tap on it needs."""

    offered: frozenset[str]
    caller: Caller
    number: int
    """It stands in for a message's id, so it outlasts an update."""
    revision: int = 0
    moves: Mapping[str, str] = {}
    """For a board, the id that each legal move taps."""
    rows: Sequence[Row] = ()
    """A sheet's."""


class Tab:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        sign_in: SignIn,
        language: Language,
        names: Names,
    ) -> None:
        self._socket, self._transport, self._names = socket, transport, names
        self.sign_in, self.language = sign_in, language
        self.user_id, self.guild_id = sign_in.caller.user_id, sign_in.caller.guild_id
        self.menu: frozenset[str] = frozenset()
        self.match_id: int | None = None
        self.match_frame: Frame | None = None
        self.highlight: Highlight | None = None
        self.sheet: Panel | None = None
        self.position: Panel | None = None
        self.search: asyncio.Task[None] | None = None
        self.farewell: Farewell | None = None
        self._waiting = deque[bytes]()
        self._has_work = asyncio.Event()
        self._named: dict[int, str] = {}
        self._sprites: set[str] = set()

    def send(self, sent: Frame) -> None:
        """It never waits, so a slow reader delays nobody."""
        for user_id in sent.mentions:
            self._names.tell(user_id, self.guild_id, self._name)
        if len(self._waiting) >= MOST_WAITING:
            self.drop()
        elif self.farewell is None:
            if not self._sprites.issuperset(sent.sprites):
                self._send_sprites(sent)
            self._waiting.append(sent.data)
            self._has_work.set()

    def _send_sprites(self, sent: Frame) -> None:
        if len(self._sprites) > _MOST_SPRITES:
            self._sprites.clear()
        lacking = {key: sprite for key, sprite in sent.sprites.items() if key not in self._sprites}
        self._sprites.update(lacking)
        self._waiting.append(frame("sprites", sprites=lacking).data)

    def _name(self, user_id: int, name: str) -> None:
        if self._named.get(user_id) != name and self.farewell is None:
            self._named[user_id] = name
            self._waiting.append(frame("name", id=str(user_id), name=name).data)
            self._has_work.set()

    def close(self, farewell: Farewell) -> None:
        """From now on nothing is sent to it, and nothing from it counts."""
        self.farewell = self.farewell or farewell
        self._waiting.clear()
        self._has_work.set()

    def drop(self) -> None:
        self.close(Farewell.COME_BACK)
        self._transport.abort()

    async def write(self) -> None:
        """Runs until the socket is closed."""
        with suppress(ConnectionError):
            while self.farewell is None:
                await self._has_work.wait()
                self._has_work.clear()
                while self._waiting:
                    await self._socket.send_frame(self._waiting.popleft(), WSMsgType.TEXT)
            await self._socket.close(code=self.farewell)
