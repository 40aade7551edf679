from harness.event import Event
from harness.room import private


async def test_a_finished_table_keeps_the_places_that_were_awarded(room):
    four = [room.ada, room.bob, room.eve, room.mod]
    event = await Event.start(room, "mancala", four, format="swiss", rounds=2)
    for _ in range(2):
        await event.win(four)
    # As if other tie-breaks had been in force when it ended.
    await room.rows(f"UPDATE entrants SET place = 2 WHERE user_id = {room.ada.id}")
    await room.rows(f"UPDATE entrants SET place = 1 WHERE user_id = {room.bob.id}")
    assert f"` 1` {room.bob.mention}" in private(await event.press(room.eve, "Standings"))
    await room.rows("UPDATE tournaments SET version = version + 1, show_at = 1")
    await event.settle()
    assert f"{room.bob.mention} wins the tournament" in event.text
