"""The loopback Discord's gateway: hello, heartbeat, identify, resume and dispatch."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from bot.demo.loopback import payloads
from bot.demo.loopback.payloads import Json

_KEPT_FOR_RESUMING = 200


@dataclass
class Session:
    socket: web.WebSocketResponse
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=_KEPT_FOR_RESUMING))

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        with suppress(ConnectionError):
            await self.socket.send_str(frame)


class Gateway:
    def __init__(self, guilds: list[int]) -> None:
        self.guilds = guilds
        self.guild_locales: dict[int, str] = {}
        self.describe = payloads.guild
        self.url = ""
        self.sessions: dict[int, Session] = {}
        self.shard_count = 1
        self.identifies: list[Json] = []
        self.identified = asyncio.Event()
        self.resumes = 0
        self.forgets_sessions = False
        self.open = asyncio.Event()
        self.open.set()

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shard_count

    def locale_of(self, guild_id: int) -> str:
        return self.guild_locales.get(guild_id, payloads.DEFAULT_LOCALE)

    async def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        if session := self.sessions.get(self.shard_of(guild_id)):
            await session.dispatch(event, data)

    async def drop(self) -> None:
        for session in self.sessions.values():
            await session.socket.close(code=4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self.open.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, **json.loads(frame.data))
        return socket

    async def _receive(self, socket: web.WebSocketResponse, op: int, d: Any) -> None:
        if op == 1:
            # discord.py notes a beat only after sending it, and takes a quicker answer for lag.
            await asyncio.sleep(0.1)
            await socket.send_json({"op": 11})
        elif op == 2:
            await self._identify(socket, d)
        elif op == 6 and self.forgets_sessions:
            await socket.send_json({"op": 9, "d": False})
        elif op == 6:
            session = self.sessions[int(d["session_id"])]
            for sequence, frame in list(session.recent):
                if sequence > d["seq"]:
                    await socket.send_str(frame)
            session.socket = socket
            await session.dispatch("RESUMED", {})
            self.resumes += 1

    async def _identify(self, socket: web.WebSocketResponse, identity: Json) -> None:
        shard, self.shard_count = identity.get("shard", (0, 1))
        session = self.sessions[shard] = Session(socket)
        guilds = [guild for guild in self.guilds if self.shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.APP_ID),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shard_count],
            "application": {"id": str(payloads.APP_ID), "flags": 0},
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            created = self.describe(guild, self.locale_of(guild)) | {"unavailable": False}
            await session.dispatch("GUILD_CREATE", created)
        self.identifies.append(identity)
        self.identified.set()
