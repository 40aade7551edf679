"""A turn that its player has had on the page counts as seen."""

from bot.match.parts import Ending
from harness.page import at_the_board, link_for


async def pass_time(room, seconds):
    for _ in range(seconds // 5):
        await room.wait(5)


def break_edits(room):
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001, times=None)


async def test_the_page_is_told_deadlines_in_the_servers_time(room):
    table = await room.start("tictactoe", clock="5 minutes")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        running, standing = ada.match["sides"]
        assert running["deadline"] - ada.latest("hello")["now"] == standing["seconds"] == 300


async def test_a_clock_runs_for_a_player_on_the_page_although_the_chat_board_is_stuck(room):
    table = await room.start("tictactoe", clock="1 minute")
    await table.type_moves("5 1")
    async with (
        at_the_board(await link_for(table, room.ada)) as ada,
        at_the_board(await link_for(table, room.bob)) as bob,
    ):
        break_edits(room)
        await ada.move("9")
        await bob.sees(lambda match: match["isAwaited"])
        await bob.look()
        await pass_time(room, 65)
        await ada.sees(lambda match: "ran out of time" in match["status"])
    assert (await table.stored()).result.ending is Ending.TIMEOUT


async def test_but_it_waits_for_a_player_who_has_only_that_board(room):
    table = await room.start("tictactoe", clock="1 minute")
    await table.type_moves("5 1")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        break_edits(room)
        await ada.move("9")
        ada.match["turnAt"] = (await table.stored()).clock.turn_at
        await ada.look()  # Her word does not start his clock.
        await pass_time(room, 65)
    assert (await table.stored()).result is None


async def test_only_a_player_who_has_not_seen_their_turn_on_the_page_is_pinged(room):
    for looks, pings in ((True, 0), (False, 1)):
        table = await room.start("tictactoe", clock="1 day")
        async with at_the_board(await link_for(table, room.bob)) as bob:
            await table.type_moves("5")
            await bob.sees(lambda match: match["isAwaited"])
            if looks:
                await bob.look()
            await room.wait(1)
            await room.wait(1)
        assert len(room.pinged()) == pings
