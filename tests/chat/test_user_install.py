"""A group chat that the bot is not in: only the routes of an interaction work there."""

import pytest

from harness import reading
from harness.limits import text_of
from harness.process import until
from harness.wire import ADA, BOB


@pytest.fixture
def chat(wire):
    yield wire.discord.add_channel(0)
    assert not [route for route in wire.discord.calls if "/channels" in route]


async def test_whole_games_need_no_channel_route(wire, chat):
    await wire.play_out(await wire.start("mancala", level="easy", channel=chat))
    board = await wire.start("tictactoe", channel=chat, clock="1 day")
    await wire.play_out(board)
    assert "Rating" not in text_of(board)
    assert (
        "a server that has the bot"
        in (await wire.slash(ADA, "watch", chat, game="dots"))["content"]
    )


async def test_a_change_made_in_private_posts_a_new_board(wire, chat):
    board = await wire.slash(ADA, "battleship", chat, first="me", **{"vs-ai": "easy"})
    await wire.press(ADA, (await wire.press(ADA, board, "My fleet")).original, "Ready")
    board = (await until(lambda: wire.discord.public(chat)[1:]))[0]
    await wire.tap_move(board)
    await wire.press(ADA, (await wire.press(ADA, board, "Resign")).original, "Yes, resign")
    await until(lambda: reading.is_over(wire.discord.public(chat)[-1]))


async def test_after_a_kill_while_the_ai_thinks_a_tap_brings_its_move(wire, chat):
    board = await wire.start("morris", level="easy", channel=chat)
    async with wire.ai_held_up(board):
        await wire.bot.kill()
    await wire.bot.start()
    await wire.press(ADA, board, "Refresh")
    assert await until(lambda: reading.on_turn(board)) == ADA


async def test_a_match_cannot_be_fetched_into_another_chat(wire, chat):
    board = await wire.start("dots", channel=chat)
    other = wire.discord.add_channel(0)
    refusal = await wire.slash(BOB, "board", other, match=reading.match_number(board))
    assert "elsewhere" in refusal["content"]


async def test_only_the_commands_that_need_a_server_are_kept_to_servers(wire):
    installs = {command["name"]: command["integration_types"] for command in wire.discord.commands}
    kept = {name for name, types in installs.items() if types == [0]}
    assert kept == {"tournament", "leaderboard", "profile", "settings", "vote", "moderate"}
    assert all(types == [0, 1] for name, types in installs.items() if name not in kept)


async def test_a_board_that_is_posted_again_leaves_no_live_buttons_behind(wire, chat):
    first = await wire.start("tictactoe", channel=chat)
    second = await wire.slash(ADA, "move", chat, move="1")
    await until(lambda: not reading.labels(first))
    await wire.bot.kill()
    await wire.bot.start()
    await wire.slash(BOB, "move", chat, move="2")
    await wire.press(ADA, second, custom_id=reading.move_buttons(second)[0]["custom_id"])
    assert "continues at" in text_of(second) and not reading.labels(second)


@pytest.mark.parametrize("allowed", [0, 1], ids=["servers only", "users only"])
async def test_commands_claim_only_the_installs_that_the_portal_allows(wire, allowed):
    await wire.bot.stop()
    wire.discord.application["integration_types_config"] = {str(allowed): {}}
    await wire.bot.start()
    commands = {command["name"]: command for command in wire.discord.commands}
    assert all(command["integration_types"] == [allowed] for command in commands.values())
    assert (2 in commands["mancala"]["contexts"]) == bool(allowed)
    assert ("tournament" in commands) == (not allowed)
