"""A stand-in for a bot, which sends the loopback Discord whatever a test says."""

import base64
import io
import itertools
import json
from contextlib import asynccontextmanager

import aiohttp
from PIL import Image

from harness.loopback import TOKEN
from harness.payloads import COMPONENTS_V2

_NO_PINGS = {"allowed_mentions": {"parse": []}}


def png(width=128, height=128, colour="teal"):
    Image.new("RGB", (width, height), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def v2(*components):
    return {"flags": COMPONENTS_V2, "components": list(components)}


def text(content):
    return {"type": 10, "content": content}


def row(*components):
    return {"type": 1, "components": list(components)}


def button(custom_id, **fields):
    return {"type": 2, "style": 2, "custom_id": custom_id} | (fields or {"label": custom_id})


def gallery(url):
    return {"type": 12, "items": [{"media": {"url": url}, "description": "a board"}]}


def slash(**fields):
    return {"type": 1, "name": "go", "description": "A command"} | fields


def option(name, **fields):
    return {"type": 3, "name": name, "description": "Any option"} | fields


class Refusal(Exception):
    """Reads as Discord's code and message."""


class ScriptedBot:
    def __init__(self, discord, session, channel):
        self.discord, self.channel, self._session = discord, channel, session
        self._nonces = itertools.count()

    async def request(self, method, path, body=None, files=None):
        content = {"json": body}
        if files:
            content = {"data": (form := aiohttp.FormData({"payload_json": json.dumps(body)}))}
            for index, (name, data) in enumerate(files.items()):
                form.add_field(f"files[{index}]", data, filename=name)
        url = self.discord.settings["GAMENIGHT_API_URL"] + path
        async with self._session.request(method, url, **content) as response:
            reply = None if response.status == 204 else await response.json()
        if not response.ok:
            raise Refusal(f"{reply['code']} {reply['message']}")
        return reply

    async def post(self, body, files=None, channel=None):
        path = f"/channels/{channel or self.channel}/messages"
        sent = await self.request(
            "POST", path, _NO_PINGS | body | {"nonce": next(self._nonces)}, files
        )
        return self.discord.messages[int(sent["id"])]

    async def edit(self, message, body, files=None):
        path = f"/channels/{message['channel_id']}/messages/{message['id']}"
        await self.request("PATCH", path, _NO_PINGS | body, files)

    async def answer(self, interaction, kind, body=None):
        path = "/interactions/{id}/{token}/callback".format(**interaction.payload)
        await self.request("POST", path, {"type": kind, "data": _NO_PINGS | (body or {})})

    async def on_response(self, method, interaction, body=None):
        path = f"/webhooks/900/{interaction.payload['token']}/messages/@original"
        await self.request(method, path, body and _NO_PINGS | body)

    async def sync(self, *commands):
        await self.request("PUT", "/applications/900/commands", commands)

    async def add_emoji(self, name, colour="teal"):
        image = "data:image/png;base64," + base64.b64encode(png(colour=colour)).decode()
        made = await self.request(
            "POST", "/applications/900/emojis", {"name": name, "image": image}
        )
        return {"id": made["id"], "name": name}

    async def start_thread(self, name):
        path = f"/channels/{self.channel}/threads"
        return (await self.request("POST", path, {"name": name, "type": 11}))["id"]


@asynccontextmanager
async def scripted_bot(discord, channel):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield ScriptedBot(discord, session, channel)
