"""What one member may cost the others."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import pytest

from harness.databases import is_writable
from harness.event import Event
from harness.room import open_room, private
from tests.support.watching import on_calls_of


@pytest.mark.parametrize(("label", "limit"), [("Hint", 30), ("Review", 6), ("Replay", 6)])
async def test_a_costly_answer_is_worked_out_once_and_has_a_limit(room, label, limit):
    table = await room.start("tictactoe", level="easy")
    await table.tap_moves()
    if label != "Hint":
        await table.resign(room.ada)
    searches = []
    with on_calls_of({ProcessPoolExecutor.submit.__qualname__}, searches.append):
        for _ in range(limit):
            assert "a minute" not in private(await table.press(room.ada, label))
    assert len(searches) == 1
    refusal = private(await table.press(room.ada, label))
    assert f"{limit} times a minute" in refusal
    assert f"<t:{int(room.now) + 60}:R>" in refusal
    assert "a minute" not in private(await table.press(room.eve, label))
    await room.wait(60)
    assert "a minute" not in private(await table.press(room.ada, label))


@pytest.mark.parametrize("command", ["save", "board", "profile", "leaderboard", "load"])
async def test_a_costly_command_has_a_limit(room, command):
    await room.start("tictactoe")
    options = {"file": ("game.txt", b"Game: dots")} if command == "load" else {}
    answers = [await room.ada.slash(room.channel, command, **options) for _ in range(16)]
    refused = ["15 times a minute" in answer.response.content for answer in answers]
    assert refused == [False] * 15 + [True]


async def test_shuffling_has_a_limit(room):
    table = await room.open("battleship", level="easy")
    fleet = (await table.press(room.ada, "My fleet")).response
    for _ in range(30):
        await room.ada.click(fleet, label="Shuffle")
    assert "30 times a minute" in private(await room.ada.click(fleet, label="Shuffle"))


async def test_a_member_can_start_only_so_many_games_a_minute(room):
    for _ in range(30):
        await (await room.open("dots", room.bob)).press(room.ada, "Cancel")
    assert "30 times a minute" in private(await room.ada.slash(room.channel, "dots"))


@pytest.mark.parametrize("command", ["watch", "tournament create"])
async def test_a_member_can_keep_the_ai_busy_in_only_three_channels(room, command):
    *three, fourth = (room.guild.create_text_channel(f"c{number}") for number in range(4))
    for channel in three:
        assert not (await room.ada.slash(channel, command, game="dots")).response.ephemeral
    assert "which is the most" in private(await room.ada.slash(fourth, command, game="dots"))
    assert not (await room.bob.slash(fourth, command, game="dots")).response.ephemeral


async def test_nothing_slow_runs_inside_a_write_transaction(tmp_path):
    file, calls = str(tmp_path / "games.db"), Counter()

    def note(name):
        # Another task's transaction soon ends. One that waits for this very call never does.
        calls[name, is_writable(file, patience=5)] += 1

    async with open_room(file) as room:
        with on_calls_of({"random_fleet", "Record.steps"}, note):
            table = await room.open("battleship", level="easy")
            await room.ada.click(
                (await table.press(room.ada, "My fleet")).response, label="Shuffle"
            )
            await table.resign(room.ada)
            await table.press(room.ada, "Rematch")
            await Event.start(room, "battleship", [room.ada, room.bob, room.eve])
            saved = "game.txt", b"Game: mancala\n\n1 1"
            table = room.table(
                await room.ada.slash(room.channel, "load", file=saved, **{"vs-ai": "easy"})
            )
            await table.tap_moves()
            await table.press(room.ada, "Take back")
    assert calls.keys() == {("random_fleet", True), ("Record.steps", True)}
