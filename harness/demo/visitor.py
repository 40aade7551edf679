"""Someone at the demo's page, with a finger and a phone."""

import asyncio
import io
import re
import shutil
import time
from contextlib import asynccontextmanager
from typing import NamedTuple

from PIL import Image
from playwright.async_api import async_playwright, expect

from bot.ui.double_taps import TOO_SOON

PHONE = {"width": 390, "height": 720}
PATIENCE = 30
_SPARE_PIXELS = 16
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_OF_TOURNAMENTS = ("enter", "enter-ai", "withdraw", "withdraw-ai", "start")

# Its middle and four points near its edges must all be what a finger there would touch.
_WHERE_TO_TOUCH = """target => {
    const boxes = target.getClientRects();
    if (!boxes.length) return null;
    const { left, top, width, height } = boxes[0];
    const points = [[0.5, 0.5], [0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]].map(
        ([across, down]) => [left + across * width, top + down * height]);
    return points.every(at => target.contains(document.elementFromPoint(...at))) ? points[0] : null;
}"""
_READ_CONTROLS = """message => [...message.querySelectorAll("[data-custom-id]:enabled")].map(
    control => [
        [...control.children].map(part => part.alt ?? part.textContent).join(" "),
        control.dataset.customId,
        control.matches(".select"),
    ])"""
_READ_PUBLIC = """() => [...document.querySelectorAll(".message:not(.private)")].map(message => [
    message.dataset.id,
    [...message.querySelectorAll("[data-custom-id]")].map(control => control.dataset.customId),
])"""
_SPOT = """control => {
    const { left, width } = control.getBoundingClientRect();
    const column = [...control.parentElement.children].indexOf(control);
    return control.matches(".select") ? null : [column, left + width / 2];
}"""
_A_FINGER = 80
_BOTS_LAG = 0.2
"""The bot counts from its handler's end, which on a busy machine is after the page has drawn."""
_SETTLE = """() => new Promise(resolve => {
    const check = () => document.body.ariaBusy === "true" || resolve(watcher.disconnect());
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { attributeFilter: ["aria-busy"] });
    check();
})"""


class OutOfReach(AssertionError):
    """What was to be tapped is off the screen, cut off or covered."""


class Control(NamedTuple):
    label: str
    custom_id: str
    is_select: bool = False

    @property
    def action(self):
        return _action_and_subject(self.custom_id)[0]


def _action_and_subject(custom_id):
    found = re.match(r"[^:]+:([^:]+):(\d+)", custom_id)
    return (found[1], int(found[2])) if found else (None, None)


def find_chromium():
    """The headless shell is much the cheapest to run."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


async def eventually(look):
    """Wait until an async function gives something, and give that."""
    give_up = time.perf_counter() + PATIENCE
    while not (seen := await look()):
        assert time.perf_counter() < give_up, "gave up waiting"
        await asyncio.sleep(0.05)
    return seen


async def _ask(target, script):
    """`evaluate`, in one trip to the browser instead of three if the element is there already."""
    answers = await target.evaluate_all(f"all => all.map({script})")
    return answers[0] if len(answers) == 1 else await target.evaluate(script)


class Visitor:
    """Messages are Playwright locators. Nothing scrolls unless `scroll_to` says so."""

    _last_spot = None

    def __init__(self, page):
        self.page = page
        self.input = page.locator("#input")
        self.messages = page.locator("#messages > .message")
        self.public = page.locator("#messages > .message:not(.private)")
        self.private = page.locator("#messages > .private")

    async def arrive(self):
        await self.page.locator("body[aria-busy=false]").wait_for()

    async def reload(self):
        await self.page.reload()
        await self.arrive()

    async def settle(self):
        """Wait until whatever was sent has been answered, or has failed."""
        await self.page.evaluate(_SETTLE)

    async def can_reach(self, target):
        return await target.evaluate(_WHERE_TO_TOUCH) is not None

    async def touch(self, target):
        point = await _ask(target, _WHERE_TO_TOUCH)
        if point is None:
            raise OutOfReach(f"{target} is not in view and uncovered")
        await self.page.touchscreen.tap(*point)
        await self.settle()

    async def scroll_to(self, target):
        await target.evaluate("target => target.scrollIntoView({ block: 'nearest' })")

    async def type(self, text):
        """Add to whatever the input holds."""
        await self.touch(self.input)
        await self.input.evaluate("input => (input.selectionStart = input.value.length)")
        await self.page.keyboard.insert_text(text)

    async def send(self, text):
        """Type a whole command or a remark, tap the arrow, and give the message that comes."""
        before = await self._ids()
        await self.type(text)
        await self.touch(self.page.locator("#send"))
        problem = await self.page.locator("#problem").text_content()
        assert not problem, problem
        message = await self._first_new(before)
        await message.locator(".thinking").wait_for(state="detached")
        if await message.get_by_text("Done.", exact=True).count():
            # The answer was slow, so it follows its private placeholder as a message of its own.
            return await self._first_new([*before, await message.get_attribute("data-id")])
        return message

    async def _first_new(self, known):
        async def look():
            return [each for each in await self._ids() if each not in known]

        return self.message((await eventually(look))[0])

    async def _ids(self):
        return await self.messages.evaluate_all("all => all.map(message => message.dataset.id)")

    def message(self, message_id):
        return self.page.locator(f'.message[data-id="{message_id}"]')

    def person(self, name):
        return self.page.locator(f'#people [aria-label="{name}"]')

    async def become(self, name):
        await self.touch(self.person(name))

    async def go_to(self, channel):
        await self.touch(self.page.locator("#menu"))
        await self.touch(self.page.locator(f'#channels [data-name="{channel}"]'))

    async def speak(self, locale):
        """Switch the demo's language, by one of Discord's locales."""
        if not await self.page.locator("#language").is_visible():
            await self.touch(self.page.locator("#menu"))
        await self.touch(self.page.locator("#language"))
        await self.scroll_to(row := self.page.locator(f'#sheet [value="{locale}"]'))
        await self.touch(row)

    async def board(self, match=None):
        """The live board of a match in the open channel; with no number, the newest board."""

        def is_of_the_match(custom_id):
            action, subject = _action_and_subject(custom_id)
            return subject and match in (None, subject) and action not in _OF_TOURNAMENTS

        async def look():
            public = await self.page.evaluate(_READ_PUBLIC)
            return [message_id for message_id, ids in public if any(map(is_of_the_match, ids))]

        return self.message((await eventually(look))[-1])

    async def controls(self, message, *actions):
        """The enabled buttons and selects; given any actions, only those that have one of them."""
        found = [Control(*control) for control in await _ask(message, _READ_CONTROLS)]
        return [control for control in found if not actions or control.action in actions]

    async def locate(self, message, control):
        """`control` is a Control, or a label, custom_id or action to wait for."""

        async def look():
            return [c for c in await self.controls(message) if control in (*c[:2], c.action)]

        custom_id = (control if isinstance(control, Control) else (await eventually(look))[0])[1]
        quoted = custom_id.replace("\\", "\\\\").replace('"', '\\"')
        return message.locator(f'[data-custom-id="{quoted}"]')

    async def tap(self, message, control):
        """Like a person, it takes a moment before it taps where its finger already is."""
        target = await self.locate(message, control)
        spot, last = await target.evaluate(_SPOT), self._last_spot
        if last and spot and (spot[0] == last[0] or abs(spot[1] - last[1]) < _A_FINGER):
            await asyncio.sleep(TOO_SOON + _BOTS_LAG)
        self._last_spot = spot
        await self.touch(target)

    async def pick(self, message, select, option):
        """`option` is a label, or a function that chooses one from all the labels."""
        await self.tap(message, select)
        rows = self.page.locator("#sheet .choice")
        labels = await rows.locator("> :last-child > span").all_text_contents()
        row = rows.nth(labels.index(option(labels) if callable(option) else option))
        await self.scroll_to(row)  # A long sheet is made to be scrolled.
        await self.touch(row)

    async def dismiss_all(self):
        while await self.private.count():
            await self.touch(self.private.last.locator(".dismiss"))

    async def sees(self, target, pattern):
        await expect(target).to_contain_text(re.compile(pattern, re.S), timeout=PATIENCE * 1000)

    async def photograph(self, message):
        """A picture of the message alone. The screen is stretched if the message is taller."""
        screen = self.page.viewport_size
        room = (await self.page.locator("#timeline").bounding_box())["height"]
        lacking = round((await message.bounding_box())["height"] - room) + _SPARE_PIXELS
        await self.page.set_viewport_size(screen | {"height": screen["height"] + max(lacking, 0)})
        await message.evaluate("message => message.scrollIntoView({ block: 'center' })")
        shot = await message.screenshot(animations="disabled")
        await self.page.set_viewport_size(screen)
        return Image.open(io.BytesIO(shot)).convert("RGB")


@asynccontextmanager
async def open_browser():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def visit(browser, url, viewport=PHONE, scale=1, scheme="dark"):
    """A visit fails if the page throws, breaks its own policy or asks another host for anything."""
    context = await browser.new_context(
        viewport=viewport,
        device_scale_factor=scale,
        color_scheme=scheme,
        reduced_motion="reduce",
        has_touch=True,
        is_mobile=True,
    )
    errors, asked = [], []
    try:
        page = await context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("request", lambda request: asked.append(request.url))
        await page.goto(url)
        visitor = Visitor(page)
        await visitor.arrive()
        yield visitor
    finally:
        await context.close()
        assert not errors, errors
    assert all(address.startswith(url.partition("#")[0]) for address in asked), asked
