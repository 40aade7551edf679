"""The analysis board in chromium, on a small phone."""

import pytest
from playwright.async_api import expect

from bot.web.analysis import searches
from harness.page import AXE, PATIENCE, link_for, on_a_phone
from harness.solving import at, puzzle_of

pytestmark = pytest.mark.asyncio(loop_scope="session")
SOON = {"timeout": PATIENCE * 1000}


@pytest.fixture
def room(browser_room):
    return browser_room


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(searches, "SECONDS", (0.01,))


async def link_to_a_lost_game(room):
    room.now = at("2027-01-18T12:00Z")
    table = await room.start("tictactoe")
    await table.type_moves("1 5 2 9 3")
    return await link_for(table, room.bob)


async def shows(phone, free):
    """The cells of Tic-tac-toe that can be played."""
    await phone.page.wait_for_function(
        """free => [...document.querySelectorAll("#board [role=button]")]
            .map(target => target.ariaLabel).join("") === free""",
        arg=free,
    )


async def is_accessible(phone):
    if AXE.exists():
        assert await phone.serious_faults() == []


async def test_ones_own_lines_are_tried_and_outlast_a_restart_and_a_reload(browser, room):
    async with on_a_phone(browser, await link_to_a_lost_game(room)) as bob:
        page = bob.page
        await bob.press("Analyse")
        await bob.press("To the end")
        await bob.press("Back")
        await page.keyboard.press("ArrowLeft")
        await bob.says("Bob to move")
        await bob.press("3 draws")
        await shows(bob, "46789")
        await expect(page.locator("#best button").first).to_have_text("7 draws", **SOON)
        await expect(page.locator(".board-notes rect")).to_have_count(1)
        await is_accessible(bob)
        await room.restart()
        await bob.tap("4")
        await page.get_by_role("button", name="7 wins in 1").wait_for()
        await page.reload()
        await shows(bob, "6789")
        await bob.says("Bob to move")
        await expect(page.locator("#lines [role=group] button > :last-child")).to_have_text([*"34"])
        await bob.press("Back to the game")
        await shows(bob, "346789")
        await bob.press("Next")
        await shows(bob, "34678")
        await page.keyboard.press("ArrowDown")
        await shows(bob, "46789")
        await bob.press("More")
        await bob.press("Delete my own moves")
        await expect(page.locator("#lines button")).to_have_count(5)
        await bob.press("To the end")
        await bob.says("Ada wins")
        assert not await bob.scrolls()


async def test_a_position_is_set_up_by_touch_typed_or_opened_from_a_file(browser, room):
    async with on_a_phone(browser, await link_to_a_lost_game(room), color_scheme="dark") as bob:
        page = bob.page
        for label in ("Your matches", "Analysis board"):
            await bob.press(label)
        await page.get_by_label("Game", exact=True).select_option("tictactoe")
        await is_accessible(bob)
        await bob.press("Set up a position")
        for cell in "12":
            await bob.tap(cell)
        await bob.says("two or more marks more")
        await expect(page.get_by_role("button", name="Analyse")).to_be_disabled()
        await page.reload()
        await page.get_by_role("group", name="Tap to put").get_by_label("O").tap()
        await is_accessible(bob)
        await bob.tap("5")
        await bob.press("Analyse")
        await page.get_by_role("button", name="3 draws").wait_for()
        await bob.press("More")
        await expect(page.get_by_label("Position line")).to_have_value("xx./.o./... o")

        await bob.press("Analyse something else")
        await page.get_by_label("Game", exact=True).select_option("mancala")
        await page.get_by_label("Position line").fill(puzzle_of("mancala").state.position())
        await page.keyboard.press("Enter")
        await bob.says("too like a daily puzzle")
        assert not await bob.targets() and not await bob.scrolls()

        for label in ("More", "Analyse something else"):
            await bob.press(label)
        for moves, where, said in (("7", "#notices", "not a pit"), ("3", "#status", "Cy to move")):
            saved = f"Game: mancala\nPlayers: Cy, Di\n\n{moves}".encode()
            file = {"name": "game.txt", "mimeType": "text/plain", "buffer": saved}
            await page.set_input_files("input[type=file]", file)
            await expect(page.locator(where)).to_contain_text(said, **SOON)
        pit = page.locator("#board [role=button]").first
        before = await pit.bounding_box()
        for label in ("More", "Turn the board"):
            await bob.press(label)
        await page.wait_for_function(
            "y => document.querySelector('#board [role=button]').getBoundingClientRect().y < y",
            arg=before["y"] - 50,
        )
