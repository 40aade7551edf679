"""What the first release wrote goes on: its database, its messages' buttons, and its saves."""

import pytest

from harness import reading
from harness.databases import query
from harness.limits import text_of
from harness.process import until
from harness.wire import ADA, BOB, EVE
from rules import read_record
from tests.app.upgrading import Release

RELEASE = Release("0.1.0")
MOVES = "SELECT move FROM moves WHERE match_id = {} ORDER BY ply"
GROWS = ("description", "options", "choices")


@pytest.fixture
async def wire(discord, bot):
    return await RELEASE.upgrade(discord, bot)


async def test_every_board_and_half_made_pick_goes_on(wire, database):
    as_released = RELEASE.read("messages")
    boards = {name: old for name, old in as_released.items() if reading.on_turn(old)}
    assert len(boards) == 12
    for name, old in boards.items():
        board, number = wire.old[name], reading.match_number(old)
        before = await query(database, MOVES.format(number))
        ids = [button["custom_id"] for button in reading.move_buttons(old)]
        steps = [b["custom_id"] for b in reading.buttons_of(old) if ":pick:" in b["custom_id"]]
        for step in steps:
            shown = board["components"]
            tap = await wire.press(reading.on_turn(old), board, custom_id=step)
            assert not tap.messages, (name, step)
            await until(lambda board=board, shown=shown: board["components"] is not shown)
            assert await until(lambda board=board: reading.move_buttons(board)), (name, step)
        if ":move:" in ids[0]:
            await wire.press(reading.on_turn(old), board, custom_id=ids[0])
            played = (await query(database, MOVES.format(number)))[len(before)]
            assert played == (ids[0].split(":")[-1],), name
        else:
            await wire.tap_move(board)
            assert len(await query(database, MOVES.format(number))) > len(before), name


async def test_ratings_hints_offers_settings_and_a_tournament_go_on(wire, database):
    old = wire.old
    rated = await wire.slash(ADA, "board", match=reading.match_number(old["rated"]))
    assert "1605" in text_of(rated)
    review = await wire.press(BOB, rated, "Review")
    await until(lambda: review.messages and "Review of" in text_of(review.messages[-1]))
    leaders = text_of(await wire.slash(ADA, "leaderboard", game="tictactoe"))
    assert f"<@{ADA}> **1605** (provisional: 4 more games) · 1 game" in leaders
    assert f"<@{BOB}> **1505** (provisional: 3 more games) · 2 games" in leaders
    assert f"<@{EVE}> **1382** (provisional: 4 more games) · 1 game" in leaders
    await wire.press(ADA, old["resign"], "Yes, resign")
    await until(lambda: "hint" in text_of(old["hinted"]))
    await wire.press(ADA, old["takeback"], "Accept takeback")
    assert reading.on_turn(old["takeback"]) == BOB
    await wire.press(BOB, old["challenge"], "Accept")
    assert reading.on_turn(old["challenge"]) == ADA
    await wire.press(ADA, old["placing"], "B1–B5")
    assert "Ship 2 of 5" in text_of(old["placing"])
    assert "switched off" in text_of(await wire.slash(EVE, "dots"))
    await wire.press(ADA, old["settings"], "Dots and Boxes: off")
    assert "looking for" in text_of(await wire.slash(EVE, "dots"))

    def waiting():
        boards = (m for m in wire.discord.public() if "Part of tournament" in text_of(m))
        return [board for board in boards if reading.on_turn(board)]

    for _ in range(2):
        await wire.play_out((await until(waiting))[0])
    await until(lambda: "🏆" in text_of(old["table"]))


async def test_its_saves_read_as_the_matches_that_they_came_from(wire, database):
    for name, text in RELEASE.read("saves").items():
        number = reading.match_number(wire.old[name])
        [(position,)] = await query(database, f"SELECT position FROM matches WHERE id = {number}")
        assert read_record(text).state.position() == position
    file = wire.discord.upload("old.txt", RELEASE.read("saves")["morris mill"].encode())
    await wire.tap_move(await wire.slash(EVE, "load", file=file, **{"vs-ai": "easy"}))


def assert_still_offered(old, new):
    """Options, choices and translations may be added, and descriptions reworded. Nothing else."""
    assert {k: v for k, v in old.items() if k not in GROWS} == {
        k: new.get(k) for k in old if k not in GROWS
    }
    choices = [{"name": c["name"], "value": c["value"]} for c in new.get("choices", ())]
    assert all(choice in choices for choice in old.get("choices", ()))
    options = {option["name"]: option for option in new.get("options", ())}
    for option in old.get("options", ()):
        assert_still_offered(option, options.pop(option["name"]))
    assert not any(option.get("required") for option in options.values())


async def test_every_released_command_is_as_it_was(discord, bot):
    await bot.start()
    offered = {command["name"]: command for command in discord.commands}
    for name, command in RELEASE.read("commands").items():
        assert_still_offered(command, offered[name])
