"""How much is sent, and that what is saved loses nothing."""

import asyncio

from harness.page import at_the_board, first_load, link_for


async def test_the_first_load_is_under_60_kb(room):
    assert 30_000 < await first_load(room.web.url) < 60_000


async def test_a_socket_gets_each_sprite_once_and_before_the_scene_that_has_it(room):
    table = await room.start("mancala")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        for move in ("3", "1"):
            assert await ada.move(move)
    known = set()
    for frame in ada.frames:
        if frame["type"] == "sprites":
            assert known.isdisjoint(frame["sprites"])
            known |= frame["sprites"].keys()
        elif frame["type"] == "match":
            assert "sprites" not in frame["scene"]
            assert known >= {key for each in frame["scene"]["layouts"] for key, *_ in each["items"]}
    assert len(ada.all("match")) == 3


async def test_a_change_that_is_stored_together_with_a_move_is_shown_too(room):
    table = await room.start("mancala")
    services = room.bot.services
    async with at_the_board(await link_for(table, room.ada)) as ada:
        async with services.matches.changing(table.number):
            moving = asyncio.create_task(ada.move("1"))
            await asyncio.sleep(0)
            await ada.ping()
            resigning = asyncio.create_task(services.play.resign(table.number, room.bob.id))
        await asyncio.gather(moving, resigning)
        assert (await ada.sees(lambda match: match["stage"] == "over"))["moves"] == [[0, "1"]]
