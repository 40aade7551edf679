"""A review in chat, on a phone."""

import pytest

from harness.demo.visitor import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_all_that_is_said_of_a_mistake_fits_with_the_tallest_picture(visitor):
    board = await visitor.send("/connectfour vs-ai:hard first:me")
    for column in "17171717":
        offered = await eventually(lambda: visitor.controls(board, "move", "review"))
        if offered[0].action == "review":
            break
        before = await board.get_attribute("data-version")
        await visitor.tap(board, column)
        await eventually(board.and_(visitor.page.locator(f':not([data-version="{before}"])')).count)
    await visitor.tap(board, "Review")
    review = visitor.private.last
    await visitor.sees(review, "Better")
    assert await visitor.can_reach(await visitor.locate(review, "Summary"))
    assert await visitor.can_reach(review.get_by_text("Connect Four"))
