from harness.limits import text_of
from harness.process import until
from harness.wire import ADA, EVE


async def test_a_game_saved_half_way_is_loaded_in_another_channel_and_finished(wire):
    board = await wire.start("dots", width=4, height=4)
    for _ in range(12):
        await wire.tap_move(board)
    [file] = (await wire.slash(ADA, "save"))["attachments"]
    elsewhere = wire.discord.add_channel()
    loaded = await wire.slash(ADA, "load", elsewhere, file=file, opponent=EVE)
    await wire.press(EVE, loaded, "Accept")
    assert text_of(loaded).split("```")[1] == text_of(board).split("```")[1]
    await wire.play_out(loaded)
    assert loaded in wire.discord.public(elsewhere)


async def test_a_watched_game_outlives_a_kill(wire):
    board = await wire.slash(ADA, "watch", game="tictactoe", x="easy", o="easy", delay=2)
    await until(lambda: "Last:" in text_of(board))
    await wire.bot.crash_and_restart()
    marks = text_of(board).count("⬜")
    assert await until(lambda: text_of(board).count("⬜") < marks)
