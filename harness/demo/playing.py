"""Plays any game by touch, knowing only the actions in its controls' `custom_id`s."""

import re

from harness.demo.visitor import eventually

MOVING = ("move", "pick", "run")
AFTERWARDS = ("rematch", "review", "replay")
_ALL_IN_VIEW = """message => {
    const room = document.querySelector("#timeline").getBoundingClientRect();
    const parts = message.querySelectorAll("pre, .picture, img.emoji, [data-custom-id]");
    const moving = part => /^g1:(move|pick|run)|^$/.test(part.dataset.customId ?? "");
    return [...parts].filter(moving).map(part => part.getBoundingClientRect()).every(
        box => box.top >= room.top - 1 && box.bottom <= room.bottom + 1);
}"""


async def set_up(visitor, board):
    """Keep the secret layout that the current person was dealt."""
    await visitor.tap(board, "secret")
    await visitor.tap(visitor.private.last, "ready")
    await visitor.dismiss_all()


async def take_step(visitor, board, rng):
    """Tap one random control that leads to a move. False if the game is over instead."""
    offered = await eventually(lambda: visitor.controls(board, *MOVING, *AFTERWARDS))
    if any(control.action in AFTERWARDS for control in offered):
        return False
    assert await board.evaluate(_ALL_IN_VIEW), "the board and its controls do not fit together"
    control, version = rng.choice(offered), await board.get_attribute("data-version")
    if control.is_select:
        await visitor.pick(board, control, rng.choice)
    else:
        await visitor.tap(board, control)
    edited = board.and_(visitor.page.locator(f':not([data-version="{version}"])'))
    await eventually(edited.count)
    return True


async def play_out(visitor, board, rng):
    """Against the AI."""
    while await take_step(visitor, board, rng):
        pass


async def play_both_sides(visitor, board, rng):
    while mover := re.search(r"@(\w+) to move", await board.inner_text()):
        await visitor.become(mover[1])
        await take_step(visitor, board, rng)
