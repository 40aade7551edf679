"""A group goes from game to game without leaving the page."""

from harness.page import at_the_board, link_for


async def test_next_game_is_picked_on_the_page(room):
    table = room.table(await room.ada.slash(room.channel, "dots", players=3, width=2, height=2))
    for guest in (room.bob, room.eve):
        await table.press(guest, "Join")
    await table.type_moves("a1r b1d a2r a1d")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await ada.press("Next game")
        await ada.press("Dots and Boxes", on="sheet")
        await room.wait(1)
        assert len((await ada.open(table.number + 1))["buttons"]) > 1
    assert room.said("The score after 1 game") and room.said(f"match {table.number + 1}")
