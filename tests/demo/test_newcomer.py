"""A first visit, by touch on a phone, with nothing typed and no scrolling."""

from random import Random

import pytest

from harness.demo.playing import play_out

pytestmark = pytest.mark.asyncio(loop_scope="session")

FOUND = (
    ("P c3", "d4"),
    ("D b3", "b5"),
    ("Q a2", "d5"),
    ("D b4", "b6"),
    ("P b2", "c3"),
    ("D b1", "b3"),
    ("P a4", "b5"),
    ("D c3", "c5"),
)


async def test_a_newcomer_taps_from_play_through_a_lesson_to_a_finished_game(visitor):
    await visitor.touch(visitor.page.get_by_role("button", name="/play", exact=True))
    door = visitor.private.last
    for label in ("Martian Chess", "New to it? Learn it first", "D d3", "d4"):
        await visitor.tap(door, label)
    await visitor.sees(door, "That is a drone")
    for number, labels in enumerate(FOUND, 1):
        await visitor.sees(door, f"step {number} of 8")
        assert await visitor.can_reach(door.get_by_text("Martian Chess")), "the task is cut off"
        for label in (*labels, "Next" if number < len(FOUND) else "Play"):
            await visitor.tap(door, label)
    board = await visitor.board()
    await visitor.sees(board, "Easy AI.*pick a piece")
    await play_out(visitor, board, Random(1))
    await visitor.sees(board, "wins|Draw")


async def test_a_friend_is_picked_from_the_people_here(visitor):
    door = await visitor.send("/play")
    await visitor.tap(door, "Mancala")
    await visitor.pick(door, "A friend…", "Bob")
    await visitor.sees(visitor.public.last, "@Ada challenges @Bob")
