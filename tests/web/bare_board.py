"""The board widget alone on a page, with the test in the server's place."""

from contextlib import asynccontextmanager
from pathlib import Path

import orjson

import bot
from bot.games.pad import Played
from bot.games.scenes import page_scene

STATIC = Path(bot.__file__).parent / "web" / "static"
ROOM_ON_A_PHONE = {"width": 360, "height": 440}
_FILES = {
    "": """<!doctype html><meta name="viewport" content="width=device-width">
        <link rel="stylesheet" href="board.css"><link rel="stylesheet" href="bare.css">
        <script type="module" src="bare.js"></script><div id="board"></div>""",
    "bare.css": """:root { color-scheme: light dark; background: light-dark(#f1eee7, #12161f) }
        body { margin: 0 } #board { height: 100vh }""",
    "bare.js": """import { createBoard } from "./board.js";
        window.sent = [];
        window.board = createBoard(document.querySelector("#board"), {
          onMove: move => sent.push(move), onPlace: (...both) => sent.push(both) });""",
}
_TYPES = {"": "text/html", "css": "text/css", "js": "text/javascript"}
_TARGETS = """() => [...document.querySelectorAll("#board [role=button]")].map(target => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [target.ariaLabel.split(",")[0], [x + width / 2, y + height / 2, width, height]];
})"""


class BareBoard:
    def __init__(self, page):
        self.page = page

    async def start(self, game, state, **how):
        self.game, self.state, self.turn = game, state, []
        await self.page.evaluate("board.reset(); sent.length = 0")
        await self.show(**how)

    def advance(self, move):
        seat, step = self.state.to_move, self.state.step(move)
        earlier = self.turn if self.turn and self.turn[0].seat == seat else []
        self.state, self.turn = step.state, [*earlier, Played(seat, step.move, "")]

    async def show(self, **how):
        """As the mover sees it, unless `how` says otherwise."""
        how = {"viewer": self.state.to_move, "may_move": True, "last": self.turn} | how
        view, text = self.state.view(how["viewer"]), self.state.text(how["viewer"])
        await self.send(page_scene(self.game, view, text=text, **how))

    async def send(self, scene):
        await self.page.evaluate(
            "json => board.show(JSON.parse(json))", orjson.dumps(scene).decode()
        )

    async def targets(self):
        """Each one's centre and size, by its name."""
        return dict(await self.page.evaluate(_TARGETS))

    async def tap(self, *names):
        for name in names:
            while name not in (targets := await self.targets()):
                await self.page.wait_for_selector(f"[aria-label^='{name}']")
            await self.page.touchscreen.tap(*targets[name][:2])

    async def drag(self, start, end):
        await self.page.mouse.move(*start[:2])
        await self.page.mouse.down()
        await self.page.mouse.move(*end[:2], steps=3)
        await self.page.mouse.up()

    async def sent(self):
        return await self.page.evaluate("sent.splice(0)")


async def _serve(route):
    name = route.request.url.rpartition("/")[2]
    await route.fulfill(
        body=_FILES.get(name) or (STATIC / name).read_text(),
        content_type=_TYPES[name.partition(".")[2]],
        headers={"Content-Security-Policy": "default-src 'self'"},
    )


@asynccontextmanager
async def bare_board(browser, viewport=ROOM_ON_A_PHONE, **options):
    """It fails if the page throws or breaks a strict policy. No request leaves the browser."""
    context, errors = await browser.new_context(viewport=viewport, has_touch=True, **options), []
    try:
        page = await context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        await page.route("**/*", _serve)
        await page.goto("http://board.test/")
        yield BareBoard(page)
    finally:
        await context.close()
        assert not errors, errors
