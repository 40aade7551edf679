"""What the gateway may send that the bot keeps none of, or does not expect."""

from bot.demo.loopback import payloads
from harness import reading
from harness.limits import text_of
from harness.process import until
from harness.wire import ADA, BOB


async def test_no_channel_or_role_is_kept(room):
    room.guild.create_text_channel("late")
    await room.restart()
    room.guild.create_role("later")
    room.guild.create_text_channel("latest")
    await room.env.settle()
    [server] = room.bot.guilds
    assert not server.channels and not server.roles and server.me


async def test_odd_payloads_do_not_stop_the_bot(wire):
    discord = wire.discord
    await discord.gateway.dispatch(payloads.GUILD, "INTERACTION_CREATE", {"id": "1", "type": 3})
    await until(lambda: "An interaction could not be read" in wire.bot.log)
    wire.bot.forget_log()
    discord.names[ADA] = "half an emoji \ud83d"
    for kind in (0, 2, 11):
        channel = discord.add_channel()
        discord.channels[channel] = {
            "id": str(channel),
            "type": kind,
            "guild_id": str(payloads.GUILD),
        }
        board = await wire.start("mancala", channel=channel)
        await wire.press(ADA, board, "1 (4)")
        assert reading.on_turn(board) == BOB
        assert "Mancala" in text_of(await wire.slash(BOB, "games", channel))
