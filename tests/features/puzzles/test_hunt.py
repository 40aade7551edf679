import json
import random
import re

from bot.core.timing import DAY
from harness.room import private, seen, text
from harness.solving import Sheet, fleet_of
from rules.battleship.grid import NAMES


async def test_a_server_hunts_one_fleet_and_the_fewest_shots_win(room):
    ada, bob = [await Sheet.open(room, user, "battleship") for user in (room.ada, room.bob)]
    fleet = await fleet_of(room, room.guild.id)
    miss = next(square for square in NAMES if square not in fleet)
    await ada.fire(miss, fleet[0])
    assert f"**{fleet[0]}** (hit)" in ada.text and "2 shots" in ada.text
    await room.restart()
    ada = await Sheet.open(room, room.ada, "battleship")
    await ada.fire(*fleet[1:])
    assert "**18 shots**" in ada.text and "Place 1 of 1" in ada.text
    assert "1 day in a row" in ada.text
    await bob.fire(*fleet)
    table = private(await bob.press("Table"))
    assert f"🥇 <@{room.bob.id}> · 17 shots\n🥈 <@{room.ada.id}> · 18 shots" in table
    assert "Nobody has solved one yet" in table

    shared = (await ada.press("Share")).response
    assert text(shared) == (
        f"**Daily Battleship** · 2027-01-18\n🎯 <@{room.ada.id}> sank the fleet in **18 shots**.\n"
        "Place 2 of 2 in this server so far.\n🔥 1 day in a row"
    )
    assert not re.search(r"\b[A-J]\d", json.dumps(seen(shared))) and not shared.attachments

    await room.post_daily(13)
    await room.wait(DAY + 3600)
    [post] = room.said("**Today's puzzles**")
    assert f"**Yesterday's Battleship**\n🥇 <@{room.bob.id}> · 17 shots" in text(post)


async def test_midnight_does_not_close_a_hunt_under_its_hunter(room):
    midnight = (room.now // DAY + 1) * DAY
    hunt = await Sheet.open(room, room.ada, "battleship")
    for moment, square in ((midnight - 2, "A1"), (midnight + 60, "A2")):
        room.now = moment
        await hunt.fire(square)
    assert "2 shots" in hunt.text


async def test_a_shot_from_an_old_copy_is_not_fired(room):
    first, old = [await Sheet.open(room, room.ada, "battleship") for _ in range(2)]
    await first.fire("A1")
    await old.fire("A2")
    assert old.text == first.text and "1 shot ·" in old.text


async def test_fleets_differ_for_one_server_and_date_and_the_board_does_not(room):
    fleets, boards = set(), set()
    for _ in range(3):
        random.seed(1)
        await room.rows("DELETE FROM puzzle_fleets")
        boards.add(json.dumps((await Sheet.open(room, room.ada, "battleship")).seen["components"]))
        fleets.add(tuple(await fleet_of(room, room.guild.id)))
    assert (len(fleets), len(boards)) == (3, 1)


async def test_a_private_chat_hunts_another_fleet_and_has_no_table(room):
    await Sheet.open(room, room.ada, "battleship")
    sheet = Sheet(room, room.ada.user, await room.ada.user.slash("puzzle", game="battleship"))
    fleet = await fleet_of(room, 0)
    assert fleet != await fleet_of(room, room.guild.id)
    await sheet.fire(*fleet)
    assert "**17 shots**" in sheet.text and "Place" not in sheet.text
    assert "Table" not in sheet.labels
    assert "0 shots" in (await Sheet.open(room, room.ada, "battleship")).text
