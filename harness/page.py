"""A member at the page: through a bare socket, or in chromium with a finger."""

import asyncio
import gzip
import json
import re
from contextlib import asynccontextmanager
from urllib.parse import parse_qsl

import aiohttp
from playwright.async_api import expect
from yarl import URL

from bot.settings import Settings
from harness.process import ROOT, free_address, until
from harness.room import open_room, seen

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE = 20
AXE = ROOT / "node_modules/axe-core/axe.min.js"
_NAMED = re.compile(r'(?:href="|src="|(?<!@)import [^;*]+ from "\./)([\w-]+\.\w+)"')


def page_settings(**more):
    """For `BotProcess`, or for `open_page_room`."""
    return {"GAMENIGHT_WEB": free_address()} | more


def open_page_room(database, settings=None, **options):
    """A room whose bot serves the page, at `room.web.url`."""
    return open_room(database, web=Settings.read(page_settings() | (settings or {})).web, **options)


def link_in(message):
    [url] = [c["url"] for row in message["components"] for c in row["components"] if c.get("url")]
    return url


async def link_for(table, user):
    """In a room, presses Open board."""
    return link_in(seen((await table.press(user, "Open board")).response))


async def wire_link_for(wire, board, user):
    return link_in((await wire.press(user, board, "Open board")).original)


async def first_load(url):
    """The bytes of the page and of all that it names, one file after another, as they are sent."""
    names, size = [""], 0
    async with aiohttp.ClientSession(url, auto_decompress=False, raise_for_status=True) as http:
        for name in names:
            async with http.get(f"/{name}", headers={"Accept-Encoding": "gzip"}) as answer:
                size += len(sent := await answer.read())
            names += {*_NAMED.findall(gzip.decompress(sent).decode())} - {*names}
    return size


def parts_of(link):
    return dict(parse_qsl(URL(link).fragment))


class Client:
    """Speaks the page's protocol. `at` is where the server listens, if not where the link says."""

    def __init__(self, link, at=None, headers=None):
        self.parts, origin = parts_of(link), str(URL(link).origin())
        self.at, self.headers = at or origin, {"Origin": origin} | (headers or {})
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        self.frames, self.socket, self._reading, self._asked = [], None, None, 0

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        await self.hang_up()
        await self.http.close()

    async def sign_in(self):
        async with self.http.post(
            f"{self.at}/sign-in", data=self.parts["link"], headers=self.headers
        ) as answer:
            for cookie in answer.cookies.values():
                self.headers["Cookie"] = f"{cookie.key}={cookie.value}"
            return answer

    async def connect(self):
        """Gives whether the server said hello."""
        self.frames = []
        self.socket = await self.http.ws_connect(f"{self.at}/socket", headers=self.headers)
        self._reading = asyncio.create_task(self._read(self.socket, self.frames))
        await until(lambda: self.latest("hello") or self._reading.done())
        return bool(self.latest("hello"))

    async def _read(self, socket, frames):
        async for message in socket:
            frames.append(json.loads(message.data))

    async def hang_up(self):
        if self.socket:
            await self.socket.close()
            await self._reading

    async def closed(self):
        """The code with which the server closes the socket."""
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)
        return self.socket.close_code

    def all(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def latest(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), None)

    @property
    def match(self):
        return self.latest("match")

    @property
    def labels(self):
        return [button["label"] for button in self.match["buttons"]]

    async def sees(self, condition, kind="match"):
        """Waits until the latest frame of a kind meets the condition, and gives it."""
        await until(lambda: self.latest(kind) and condition(self.latest(kind)), PATIENCE)
        return self.latest(kind)

    async def ask(self, kind, **fields):
        """Gives whether the request was carried out."""
        self._asked = n = self._asked + 1
        await self.socket.send_json({"type": kind, "n": n} | fields)
        [done] = await until(lambda: [f for f in self.all("done") if f["n"] == n], PATIENCE)
        return not done["refused"]

    async def open(self, number):
        await self.ask("open", match=number)
        return await self.sees(lambda match: match["id"] == number)

    async def move(self, move):
        revision = self.match["revision"]
        is_played = await self.ask("move", match=self.match["id"], revision=revision, move=move)
        if is_played:
            await self.sees(lambda match: match["revision"] > revision)
        return is_played

    async def press(self, label, on="match"):
        """`on` is the kind of frame that has the button."""

        def offered(frame):
            rows = [row["controls"] for row in frame.get("rows", [])]
            controls = [
                c for row in (*rows, frame.get("buttons", frame.get("menu", []))) for c in row
            ]
            return [c["id"] for c in controls if c["label"] == label and not c.get("off")]

        return await self.ask("tap", id=offered(await self.sees(offered, on))[0])

    async def look_at(self, game, line, *moves, viewer=0):
        """On the analysis board. Gives the board, or None if it was refused."""
        is_shown = await self.ask("look", game=game, line=line, moves=moves, viewer=viewer)
        return self.latest("board") if is_shown else None

    async def verdict(self):
        """The first best moves of the position that was last looked at, or else why not."""
        n = self.latest("board")["n"]
        answers = await until(
            lambda: [f for f in self.all("best") + self.all("searched") if f["n"] == n], PATIENCE
        )
        return answers[0].get("moves") or answers[0]["refusal"]

    async def upload(self, data):
        async with self.http.post(f"{self.at}/saved-game", data=data, headers=self.headers) as got:
            return await got.json() if got.ok else got.status

    async def ping(self):
        """Once this is answered, so is all that needed no waiting."""
        before = len(self.all("pong"))
        await self.socket.send_json({"type": "ping"})
        await until(lambda: len(self.all("pong")) > before, PATIENCE)

    async def look(self):
        """As a tab does that is in front."""
        await self.socket.send_json({"type": "seen", "turnAt": self.match["turnAt"]})
        await self.ping()


@asynccontextmanager
async def at_the_board(link, **options):
    """A client that has signed in, and has the link's match open."""
    async with Client(link, **options) as client:
        assert (await client.sign_in()).ok
        assert await client.connect()
        await client.open(int(client.parts["match"]))
        yield client


_SCROLLS = """() => [document.documentElement, document.body, document.querySelector("main")].some(
    part => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)"""
_SERIOUS = """async () => (await axe.run()).violations
    .filter(fault => ["serious", "critical"].includes(fault.impact))
    .map(fault => [fault.id, fault.nodes.map(node => node.html)])"""
_TARGETS = """() => [...document.querySelectorAll("#board [role=button]")].map(target => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { label: target.getAttribute("aria-label"), x, y, width, height };
})"""


class Phone:
    """The page in chromium."""

    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")

    async def says(self, words):
        await expect(self.status).to_contain_text(words, timeout=PATIENCE * 1000)

    async def targets(self):
        return await self.page.evaluate(_TARGETS)

    async def scrolls(self):
        return await self.page.evaluate(_SCROLLS)

    async def serious_faults(self):
        """Of accessibility, as axe-core finds them."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        return await self.page.evaluate(_SERIOUS)

    async def touch(self, target):
        middle = target["x"] + target["width"] / 2, target["y"] + target["height"] / 2
        await self.page.touchscreen.tap(*middle)

    async def tap(self, name):
        """A target on the board, by its name in the notation."""
        label = f'[aria-label="{name}"], [aria-label^="{name} "], [aria-label^="{name},"]'
        target = self.page.locator("#board [role=button]").and_(self.page.locator(label))
        await self.touch(await target.bounding_box())

    async def press(self, label):
        if await self.page.locator("#sheet[open]").count():
            await asyncio.sleep(0.4)  # Anything sooner would be half of a double tap.
        await self.page.get_by_role("button", name=label, exact=True).tap()


@asynccontextmanager
async def on_a_phone(browser, link, viewport=PHONE, **options):
    """It fails if the page throws, breaks its own policy or asks another host for anything."""
    defaults = {"has_touch": True, "reduced_motion": "reduce"}
    context = await browser.new_context(viewport=viewport, **defaults | options)
    context.set_default_timeout(PATIENCE * 1000)
    page, faults, origin = await context.new_page(), [], str(URL(link).origin())
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda r: r.url.startswith((origin, "data:")) or faults.append(r.url))
    try:
        await page.goto(link)
        yield Phone(page)
    finally:
        await context.close()
    assert not faults
