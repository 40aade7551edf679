"""The bot's own page, as the demo shows it."""

import aiohttp
import pytest
from playwright.async_api import expect

from harness.page import DESKTOP, PATIENCE, Phone

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def says(board, words):
    await expect(board.get_by_role("status")).to_contain_text(words, timeout=PATIENCE * 1000)


async def test_two_people_play_side_by_side_and_go_on_after_a_reload(browser, url):
    async with await browser.new_context(viewport=DESKTOP, reduced_motion="reduce") as context:
        page = await context.new_page()
        await page.goto(url)
        await page.get_by_role("button", name="side by side").click()
        panes = [page.get_by_title(f"{name}'s browser") for name in ("Ada", "Bob")]
        ada, bob = (pane.content_frame for pane in panes)
        await ada.locator("#board [role=button][aria-label*='1']").first.click()
        await says(bob, "Your turn")
        await says(ada, "Bob to move")
        left, right = [await pane.bounding_box() for pane in panes]
        assert left["x"] + left["width"] <= right["x"]
        assert min(left["width"], right["width"]) >= 360

        await page.reload()
        await bob.locator("#board [role=button]").first.click()
        await says(ada, "Your turn")

        async with aiohttp.request("GET", await panes[0].get_attribute("src")) as answer:
            policy = answer.headers["Content-Security-Policy"].split("; ")
        assert f"frame-ancestors {url.partition('/#')[0]}" in policy


async def test_on_a_phone_a_board_opens_in_a_tab_of_its_own(visitor):
    board = await visitor.send("/mancala vs-ai:easy first:me")
    await visitor.tap(board, "Open board")
    async with visitor.page.context.expect_page() as opening:
        await visitor.touch(visitor.private.last.get_by_role("link", name="Open board"))
    await Phone(await opening.value).says("Your turn")
