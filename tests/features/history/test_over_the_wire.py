"""What only the loopback Discord can send: made-up buttons, and a chat that the bot is not in."""

from bot.features.history.controls import game_id, page_id
from bot.features.history.model import Cursor, Filter, Way
from bot.match.errors import NoSuchMatch
from bot.ui.refusal import wording
from bot.ui.tap import Controls
from harness import reading
from harness.databases import query
from harness.limits import text_of
from harness.loopback import Fault
from harness.process import until
from harness.wire import ADA, BOB, EVE

VIEW_CHANNEL = 1 << 10
STORED = "SELECT id, status, players, channel_id FROM matches ORDER BY id"


def private_channel(wire):
    staff = wire.discord.add_channel()
    everyone = wire.discord.channels[staff]["guild_id"]
    closed = {"id": everyone, "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
    wire.discord.channels[staff]["permission_overwrites"] = [closed]
    return staff


async def test_no_made_up_button_shows_or_changes_a_match_of_a_private_channel(wire, database):
    staff = private_channel(wire)
    await wire.play_out(over := await wire.start("tictactoe", channel=staff))
    table = await wire.slash(ADA, "mancala", staff)
    voted_on = await wire.slash(ADA, "vote", staff, game="mancala")
    before = await query(database, STORED)
    for board, taps in (
        (over, ("page:", "refresh:", "style:text", "replay:", "review:", "review-summary:")),
        (table, ("page:", "join:", "decline:", "meanwhile:", "stop:")),
        (voted_on, ("crowd-refresh:", "crowd-team:0", "crowd-move:1", "style:text")),
    ):
        number, page = reading.match_number(board), await wire.slash(EVE, "history")
        for action, detail in (tap.split(":") for tap in taps):
            tap = await wire.press(EVE, page, custom_id=Controls(number).id(action, detail))
            said = await until(lambda tap=tap: tap.original and text_of(tap.original))
            assert said == wording(NoSuchMatch(number)), action
    assert await query(database, STORED) == before


async def test_others_reach_no_game_of_a_private_channel_or_a_group_chat(wire):
    staff, chat = private_channel(wire), wire.discord.add_channel(0)
    played = {}
    for channel in (wire.channel, staff, chat):
        await wire.play_out(board := await wire.start("tictactoe", channel=channel))
        played[channel] = reading.match_number(board)

    async def tapped(user, channel, custom_id):
        page = await wire.slash(user, "history", channel)
        tap = await wire.press(user, page, custom_id=custom_id)
        return await until(lambda: tap.original and text_of(tap.original))

    for here in (wire.channel, staff, chat):
        for channel, number in played.items():
            opened = await tapped(EVE, here, game_id(number, Filter(), Cursor()))
            assert (f"<@{BOB}>" in opened) == (channel == wire.channel and here != chat)
    listed = await tapped(EVE, staff, page_id(Filter(ADA), Cursor(Way.FROM, played[staff], 2)))
    assert reading.match_number({"content": listed, "components": []}) == played[wire.channel]
    assert "-# 1 game\n" in listed
    assert f"<@{BOB}>" in await tapped(ADA, staff, game_id(played[staff], Filter(), Cursor()))
    assert "I don't know this button" in await tapped(ADA, staff, "g1:past:1:1:?")
    own = text_of(await wire.slash(BOB, "history", wire.discord.add_channel(0)))
    assert f"match {played[chat]}" in own and "1 game\n" in own and "outside servers" in own
    assert "0 games" in text_of(await wire.slash(EVE, "history", chat, opponent=ADA))


async def test_a_second_export_is_refused_while_the_first_is_under_way(wire):
    await wire.play_out(await wire.start("tictactoe"))
    wire.discord.faults.append(slow_name := Fault("GET /users/[0-9]", delay=60))
    first, second = [await wire.slash(ADA, "history") for _ in range(2)]
    await wire.press(ADA, first, "Export")
    await until(lambda: not slow_name.times)
    tap = await wire.press(ADA, second, "Export")
    await until(lambda: tap.original and "still packing" in text_of(tap.original))
