"""A small Discord on 127.0.0.1, for a bot that runs as a process of its own."""

import asyncio
import itertools
import json
import re
import time
from collections import Counter, deque
from collections.abc import Collection
from dataclasses import dataclass, field

from aiohttp import web

from tests.support import payloads
from tests.support.gateway import Gateway
from tests.support.limits import buttons_of, check_request

TOKEN = "loopback.token.never-logged"
API = "/api/v10"
_SUBCOMMAND, _USER, _ATTACHMENT = 1, 6, 11
ENTRY_POINT = 4
_REQUESTS_A_SECOND, _FOLLOW_UPS_OF_A_USER_INSTALL, _ANSWER_WITHIN = 50, 5, 3


class Refused(Exception):
    def __init__(self, status, code, retry_after=0.2):
        self.status, self.code, self.retry_after = status, code, retry_after


@dataclass
class Access:
    """How the app stands in one channel."""

    rights: int = payloads.MEMBER_RIGHTS
    installer: int | None = None
    """Whose user install it runs under, where the server has not added it."""
    forced_private: Collection[int] = ()
    """The members who lack Use External Apps."""


@dataclass
class Fault:
    pattern: str
    status: int = 0
    code: int = 0
    delay: float = 0
    times: float = 1
    linger: float = 0
    """Seconds between carrying out the request and saying so."""
    retry_after: float = 0.2


@dataclass
class Interaction:
    payload: dict
    original: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    took: float | None = None
    kind: int | None = None
    messages: list = field(default_factory=list)
    follow_ups: int = 0

    async def answer(self, patience=20):
        await asyncio.wait_for(self.answered.wait(), patience)
        return self


def _json(body, status=200, **headers):
    headers |= {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Loopback:
    def __init__(self, guilds=(payloads.GUILD,)):
        self.gateway = Gateway(list(guilds))
        self.channels, self.messages, self.interactions, self.files = {}, {}, {}, {}
        self.commands, self.faults, self.violations = [], [], []
        self.access = {}
        self.calls = Counter()
        self.upload_seconds = 0
        self._recent_requests = deque(maxlen=_REQUESTS_A_SECOND)
        self.on_message = None
        self.application = payloads.application()
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self._nonces = {}
        self._ids = itertools.count(10**17)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._middleware], client_max_size=20 << 20)
        hook, message = API + "/webhooks/{app}/{token}", API + "/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/", self.gateway.serve),
                web.get("/files/{file}", self._file),
                web.get(API + "/users/{user}", self._user),
                web.get(API + "/oauth2/applications/@me", self._application),
                web.get(API + "/gateway/bot", self._gateway),
                web.get(API + "/applications/{app}/commands", self._get_commands),
                web.put(API + "/applications/{app}/commands", self._put_commands),
                web.post(API + "/interactions/{id}/{token}/callback", self._callback),
                web.post(hook, self._follow_up),
                web.patch(hook + "/messages/{message}", self._edit_through_token),
                web.get(API + "/channels/{channel}", self._get_channel),
                web.post(API + "/channels/{channel}/threads", self._start_thread),
                web.post(message, self._send),
                web.patch(message + "/{message}", self._edit),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = f"ws://{self.address}"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    @property
    def settings(self):
        return {
            "DISCORD_TOKEN": TOKEN,
            "GAMENIGHT_API_URL": f"http://{self.address}{API}",
            "GAMENIGHT_GATEWAY_URL": self.gateway.url,
        }

    def add_channel(self, guild_id=payloads.GUILD, kind=payloads.TEXT, **access):
        """With guild 0, a group chat that the bot is not in."""
        channel_id = next(self._ids)
        self.channels[channel_id] = payloads.channel(channel_id, guild_id, kind)
        self.access[channel_id] = Access(**access)
        return channel_id

    def public(self, channel_id=None):
        return [
            message
            for message in self.messages.values()
            if channel_id in (None, int(message["channel_id"]))
            and not message["flags"] & payloads.EPHEMERAL
        ]

    async def slash(self, user, channel_id, command, **options):
        name, *sub = command.split()
        spec = next(known for known in self.commands if known["name"] == name)
        if sub:
            spec = next(option for option in spec["options"] if option["name"] == sub[0])
        types = {option["name"]: option["type"] for option in spec.get("options", [])}
        resolved, given = {"users": {}, "attachments": {}}, []
        for key, value in options.items():
            if types[key] == _USER:
                resolved["users"][str(value)], value = payloads.user(value), str(value)
            elif types[key] == _ATTACHMENT:
                resolved["attachments"][value["id"]], value = value, value["id"]
            given.append({"name": key, "type": types[key], "value": value})
        if sub:
            given = [{"name": sub[0], "type": _SUBCOMMAND, "options": given}]
        data = {"id": "1", "name": name, "type": 1, "options": given, "resolved": resolved}
        return await self._interact(user, channel_id, 2, data, None)

    async def click(self, user, message, label=None, custom_id=None):
        if custom_id is None:
            [custom_id] = (b["custom_id"] for b in buttons_of(message) if b["label"] == label)
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(user, int(message["channel_id"]), 3, data, message)

    async def _interact(self, user, channel_id, kind, data, message):
        place, access = self.channels[channel_id], self.access[channel_id]
        installer = access.installer or (None if "guild_id" in place else user)
        payload = payloads.interaction(
            next(self._ids), user, place, kind, data, self._rights_in(place), installer
        )
        if message:
            payload["message"] = dict(message)
            message = self.messages.get(int(message["id"]), message)
        interaction = self.interactions[payload["token"]] = Interaction(payload, message)
        await self.deliver(interaction)
        return interaction

    def _rights_in(self, channel):
        """Where the bot is no member, the app has only what an answer needs."""
        is_member = int(channel.get("guild_id", 0)) in self.gateway.guilds
        return self.access[int(channel["id"])].rights if is_member else payloads.ATTACH

    async def deliver(self, interaction):
        guild_id = int(interaction.payload.get("guild_id", 0))
        await self.gateway.dispatch(guild_id, "INTERACTION_CREATE", interaction.payload)

    def upload(self, filename, data):
        file_id = str(next(self._ids))
        self.files[file_id] = data
        url = f"http://{self.address}/files/{file_id}"
        return {
            "id": file_id,
            "filename": filename,
            "size": len(data),
            "url": url,
            "proxy_url": url,
        }

    @web.middleware
    async def _middleware(self, request, handler):
        if not request.path.startswith(API):
            return await handler(request)
        route = f"{request.method} {request.path.removeprefix(API)}"
        self.calls[re.sub(r"(token)?\d+", "*", route)] += 1
        try:
            by_token = "/interactions/" in route or "/webhooks/" in route
            if not by_token:
                self._count_against_the_global_limit(route)
            body = await self._body(request)
            linger = await self._inject_fault(route)
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(401, 0)
            try:
                check_request(request.path, body)
            except AssertionError as error:
                self.violations.append(f"{route}: {error!r} in {body}")
                raise Refused(400, 50035) from error
            response = _json(await handler((request.match_info, body)))
            if linger:
                await asyncio.sleep(linger)
            return response
        except Refused as refusal:
            reply = {"message": "refused", "code": refusal.code, "retry_after": refusal.retry_after}
            return _json(reply, refusal.status, Via="1.1 loopback")
        except ConnectionError:  # The bot was killed in the middle of a request.
            return web.Response(status=400)

    def _count_against_the_global_limit(self, route):
        now, recent = time.perf_counter(), self._recent_requests
        if len(recent) == recent.maxlen and now - recent[0] < 1:
            self.violations.append(f"{route}: more than {recent.maxlen} requests in a second")
            raise Refused(429, 0)
        recent.append(now)

    async def _body(self, request):
        if request.content_type != "multipart/form-data":
            return await request.json() if request.can_read_body else None
        form = await request.post()
        body = json.loads(form["payload_json"])
        files = [part for part in form.values() if isinstance(part, web.FileField)]
        uploads = [self.upload(part.filename, part.file.read()) for part in files]
        body.get("data", body)["attachments"] = uploads
        await asyncio.sleep(self.upload_seconds)
        return body

    async def _inject_fault(self, route):
        for fault in self.faults:
            if fault.times > 0 and re.search(fault.pattern, route):
                fault.times -= 1
                await asyncio.sleep(fault.delay)
                if fault.status:
                    raise Refused(fault.status, fault.code, fault.retry_after)
                return fault.linger
        return 0

    def _write(self, message, body):
        if int(message["id"]) not in self.messages:
            raise Refused(404, 10008)
        for key in ("content", "components", "attachments", "allowed_mentions"):
            if key in body:
                message[key] = body[key]
        if self.on_message:
            self.on_message(message)
        return message

    def _create(self, channel_id, body, interaction=None):
        message_id = next(self._ids)
        message = self.messages[message_id] = payloads.message(message_id, channel_id)
        message["flags"] = body.get("flags", 0)
        if interaction:
            interaction.messages.append(message)
            user = interaction.payload.get("member", interaction.payload)["user"]
            if int(user["id"]) in self.access[int(channel_id)].forced_private:
                message["flags"] |= payloads.EPHEMERAL
        return self._write(message, body)

    def _channel(self, path, to_post=False):
        channel = self.channels.get(int(path["channel"]))
        if channel is None:
            raise Refused(404, 10003)
        rights = self._rights_in(channel)
        if not rights & payloads.VIEW:
            raise Refused(403, 50001)
        sending = payloads.SEND_IN_THREADS if "thread_metadata" in channel else payloads.SEND
        if to_post and not rights & sending:
            raise Refused(403, 50013)
        return channel

    def _answered(self, path):
        interaction = self.interactions.get(path["token"])
        if interaction is None or interaction.kind is None:
            raise Refused(404, 10015)
        return interaction

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["file"]])

    async def _user(self, call):
        name = call[0]["user"]
        return payloads.user(payloads.APP_ID if name == "@me" else int(name))

    async def _application(self, call):
        return self.application

    async def _gateway(self, call):
        return {"url": self.gateway.url, "shards": 1, "session_start_limit": self.logins}

    async def _put_commands(self, call):
        kept = {command["name"] for command in call[1]}
        if any(c["type"] == ENTRY_POINT and c["name"] not in kept for c in self.commands):
            raise Refused(400, 50240)
        self.commands = call[1]
        return await self._get_commands(call)

    async def _get_commands(self, call):
        ids = {"id": "1", "application_id": str(payloads.APP_ID), "version": "1"}
        return [command | ids for command in self.commands]

    async def _callback(self, call):
        path, body = call
        interaction = self.interactions.get(path["token"])
        if interaction is None:
            raise Refused(404, 10062)
        if interaction.kind is not None:
            raise Refused(400, 40060)
        kind, data = body["type"], body.get("data") or {}
        # Only an upload is held to the limit, since a busy test machine may itself be slow.
        if self.upload_seconds > _ANSWER_WITHIN and data.get("attachments"):
            raise Refused(404, 10062)
        if kind in (4, 5):
            interaction.original = self._create(
                interaction.payload["channel_id"], data, interaction
            )
        elif kind == 7:
            self._write(interaction.original, {"attachments": []} | data)
        interaction.kind, interaction.took = kind, time.perf_counter() - interaction.sent_at
        interaction.answered.set()
        answer = {"interaction": {"id": path["id"], "type": interaction.payload["type"]}}
        if kind in (4, 5, 7):
            answer["interaction"] |= {
                "response_message_id": interaction.original["id"],
                "response_message_ephemeral": bool(
                    interaction.original["flags"] & payloads.EPHEMERAL
                ),
            }
        if kind in (4, 7):
            answer["resource"] = {"type": kind, "message": interaction.original}
        return answer

    async def _follow_up(self, call):
        interaction = self._answered(call[0])
        interaction.follow_ups += 1
        by_server = "0" in interaction.payload["authorizing_integration_owners"]
        if not by_server and interaction.follow_ups > _FOLLOW_UPS_OF_A_USER_INSTALL:
            raise Refused(400, 40094)
        return self._create(interaction.payload["channel_id"], call[1], interaction)

    async def _edit_through_token(self, call):
        path, body = call
        original = self._answered(path).original
        target = original if path["message"] == "@original" else self._message(path)
        return self._write(target, body)

    def _message(self, path):
        if int(path["message"]) not in self.messages:
            raise Refused(404, 10008)
        return self.messages[int(path["message"])]

    async def _get_channel(self, call):
        return self._channel(call[0])

    async def _start_thread(self, call):
        parent, thread_id = self._channel(call[0]), next(self._ids)
        name, kind = call[1]["name"], call[1]["type"]
        if not self._rights_in(parent) & payloads.OPEN_THREADS:
            raise Refused(403, 50013)
        if kind != payloads.THREAD_TYPES.get(parent["type"]):
            raise Refused(400, 50035)
        thread = payloads.thread(thread_id, parent["id"], parent["guild_id"], name, kind)
        self.channels[thread_id], self.access[thread_id] = thread, self.access[int(parent["id"])]
        return thread

    async def _send(self, call):
        path, body = call
        key = self._channel(path, to_post=True)["id"], body["nonce"]
        if key not in self._nonces:
            self._nonces[key] = self._create(path["channel"], body)
        return self._nonces[key]

    async def _edit(self, call):
        self._channel(call[0])
        return self._write(self._message(call[0]), call[1])
