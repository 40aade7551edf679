"""The chat boards on a screen of 360 by 640."""

from random import Random

import pytest
import pytest_asyncio

from harness.demo.playing import MOVING, take_step
from harness.demo.visitor import eventually, visit

pytestmark = pytest.mark.asyncio(loop_scope="session")

WRAPPED_ROWS = """message => [...message.querySelectorAll(".row")]
    .filter(row => [...row.children].every(each => /^g1:(move|pick)/.test(each.dataset.customId)))
    .filter(row => new Set([...row.children].map(each => each.offsetTop)).size > 1)
    .map(row => row.innerText)"""


@pytest_asyncio.fixture(loop_scope="session")
async def visitor(browser, url):
    async with visit(browser, url, {"width": 360, "height": 640}) as visitor:
        yield visitor


async def test_battleship_fits_with_its_turn_both_grids_and_its_widest_buttons(visitor):
    board = await visitor.send("/battleship vs-ai:easy first:me position:A1R2/A1R2 -/- 0")
    await visitor.tap(board, "↻")
    await visitor.locate(board, "D10")
    assert await board.evaluate(WRAPPED_ROWS) == []
    grids = board.locator("pre")
    assert (await grids.bounding_box())["height"] < 12 * 18, "a line of the grids has wrapped"
    for part in (board.locator(".mention").last, grids, await visitor.locate(board, "resign")):
        assert await visitor.can_reach(part)


@pytest.mark.parametrize(
    ("command", "piece"),
    [
        ("/morris position:bb./..b/b../....../www/w../... b 0/0 0", "a7"),
        ("/martianchess position:q.../..../..../p.../.q../..../p.../.d.. 0 -/- - 0", "Q b4"),
    ],
)
async def test_a_board_fits_with_its_buttons_once_a_piece_is_chosen(visitor, command, piece):
    board = await visitor.send(f"{command} vs-ai:easy first:me")

    async def chosen_in_emojis():
        """The bot uploads them while it runs."""
        await visitor.tap(board, piece)
        await visitor.locate(board, "Back")
        if await board.locator("img.emoji").count():
            return True
        await visitor.tap(board, "Back")
        return False

    await eventually(chosen_in_emojis)
    assert await board.evaluate(WRAPPED_ROWS) == []
    assert await visitor.can_reach(board.locator("img.emoji").first)
    for control in await visitor.controls(board, *MOVING):
        assert await visitor.can_reach(await visitor.locate(board, control))


@pytest.mark.parametrize("command", ["/dots players:6", "/hunt players:8"])
async def test_the_largest_tables_fit_with_their_buttons(visitor, command):
    board = await visitor.send(f"{command} vs-ai:easy first:me")
    assert await board.evaluate(WRAPPED_ROWS) == []
    assert await take_step(visitor, board, Random(1))
