"""Someone at the demo's page, in a real browser."""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

PHONE = {"width": 390, "height": 900}
PATIENCE = 30_000
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


class Visitor:
    def __init__(self, page):
        self.page = page
        self.composer = page.locator("#channel-composer-input")
        self.messages = page.locator("#channel-message-list > *")

    async def idle(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def command(self, name, **options):
        """Type a slash command and its options, as one would in Discord."""
        await self.idle()
        await self.composer.press_sequentially(f"/{name}")
        await self._pick(f"/{name}")
        for option, value in options.items():
            if not await self.page.locator(f'.command-pill[data-option="{option}"]').count():
                await self.page.keyboard.press("Escape")
                await self.page.locator(".command-ghost").click()
                await self._pick(option)
            await self.page.keyboard.type(value)
            await self._pick(value)
        await self.idle()
        await self.page.locator("#send-message").click()
        await self.composer.wait_for()

    async def _pick(self, words):
        offered = self.page.locator('[role="listbox"] [role="option"]:visible')
        await offered.filter(has=self.page.get_by_text(words, exact=True)).first.click()

    def board(self, number):
        return self.messages.filter(has_text=re.compile(f"· match {number}")).last

    async def press(self, message, label):
        await self.idle()
        await message.get_by_role("button", name=label, exact=True).click()
        await self.idle()

    async def refresh(self):
        await self.idle()
        await self.page.locator("#refresh").click()
        await self.idle()

    async def become(self, name):
        await self.idle()
        await self.page.locator("#viewer-picker").select_option(label=name)
        await self.idle()

    async def sees(self, message, pattern):
        await expect(message).to_contain_text(re.compile(pattern), timeout=PATIENCE)


@asynccontextmanager
async def visit(url, viewport=PHONE, scale=1):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        try:
            page = await browser.new_page(viewport=viewport, device_scale_factor=scale)
            page.set_default_timeout(PATIENCE)
            await page.goto(url)
            visitor = Visitor(page)
            await visitor.idle()
            yield visitor
        finally:
            await browser.close()
