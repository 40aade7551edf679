"""A viewer is sent only their own view."""

from harness.page import at_the_board, link_for, open_page_room

ADAS = "A1R5 B1R4 C1R3 D1R3 E1R2"
BOBS = "A1R5 B1R4 C1R3 D1R3 E1R2", "A1R5 F6C4 H1R3 C8C3 J1R2"


async def lay(client, fleet):
    for index, placement in enumerate(fleet.split()):
        assert await client.ask("place", match=client.match["id"], index=index, placement=placement)


async def frames_of_a_match(room, bobs_fleet, shuffles):
    """What Ada, Eve and Bob are sent."""
    table = await room.open("battleship", room.bob)
    await table.press(room.bob, "Accept")
    await room.wait(0)
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await lay(ada, ADAS)
    async with (
        at_the_board(await link_for(table, room.ada)) as ada,
        at_the_board(await link_for(table, room.eve)) as eve,
        at_the_board(await link_for(table, room.bob)) as bob,
    ):
        everyone = ada, eve, bob

        async def all_see(condition):
            for client in everyone:
                await client.sees(condition)

        for _ in range(shuffles):
            await bob.press("Shuffle")
        await lay(bob, bobs_fleet)
        await ada.press("Ready")
        await all_see(lambda match: match["sides"][0]["standing"] == "ready")
        await bob.press("Ready")
        await all_see(lambda match: match["stage"] == "playing")
        for count, shot in enumerate(("J10", "A1", "A1", "J9", "A2", "J8"), 1):
            assert await (ada if ada.match["isAwaited"] else bob).move(shot)
            await all_see(lambda match, count=count: len(match["moves"]) == count)
        sent = [client.all("match") + client.all("sprites") for client in everyone]
        kinds = {frame["type"] for client in (ada, eve) for frame in client.frames}
    assert kinds == {"hello", "list", "name", "done", "sprites", "match"}
    return sent


async def test_matches_that_differ_only_in_a_hidden_fleet_send_the_others_the_same_frames(
    tmp_path, pool
):
    sent = []
    for shuffles, fleet in enumerate(BOBS):
        async with open_page_room(str(tmp_path / f"{shuffles}.db"), pool=pool) as room:
            sent.append(await frames_of_a_match(room, fleet, shuffles))
    (*others, own), (*others_again, own_again) = sent
    assert others == others_again
    assert own != own_again
