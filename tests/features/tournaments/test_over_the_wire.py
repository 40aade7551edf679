import asyncio
import re
from collections import Counter

from harness import reading
from harness.databases import query
from harness.frontage import Frontage
from harness.loopback import Loopback
from harness.night import Night
from harness.process import BotProcess, until
from harness.wire import ADA, BOB, EVE


async def test_a_tournament_ends_right_through_a_kill_a_dropout_and_a_timeout(wire, database):
    table = await wire.slash(ADA, "tournament create", game="tictactoe", clock="1 minute")
    for user in (ADA, BOB, EVE):
        await wire.press(user, table, "Join")
    picker = (await wire.press(ADA, table, "Add AI")).original
    for label in ("Easy AI", "Hard AI"):
        await wire.press(ADA, picker, label)
    await wire.press(ADA, table, "Start")

    def waiting():
        return [message for message in wire.discord.public() if reading.on_turn(message)]

    async def let_time_run_out(board):
        # As if the minute had passed.
        sql = "UPDATE matches SET deadline = 1, due_at = 1 WHERE id = "
        await query(database, f"{sql}{reading.match_number(board)}")
        await until(lambda: "ran out of time" in board["content"], patience=60)

    first = (await until(waiting))[0]
    await wire.tap_move(first)
    await wire.bot.crash_and_restart()
    await wire.tap_move(first)
    await let_time_run_out(first)
    await until(lambda: any(f"<@{EVE}>" in board["content"] for board in waiting()))
    await wire.press(EVE, await wire.slash(EVE, "tournament leave"), "Yes, leave")
    async with asyncio.timeout(120):
        while "🏆" not in table["content"]:
            for board in waiting():
                if f"<@{EVE}>" not in board["content"]:
                    await wire.play_out(board)
            await asyncio.sleep(0.05)

    games = await query(
        database,
        "SELECT entrant0, entrant1, winner, ending FROM matches"
        " JOIN tournament_games ON id = match_id",
    )
    assert Counter(game[3] for game in games).keys() == {"rules", "timeout", "resigned"}
    assert len({frozenset(game[:2]) for game in games}) == len(games)
    points = Counter({0: 3, 1: 3, 3: 3, 4: 3})  # For beating Eve, unless that game was played.
    for first, second, winner, _ in games:
        points.update([first, second] if winner is None else [(first, second)[winner]] * 3)
        points.subtract([first + second - 2] * 3 if 2 in (first, second) else [])
    names = [f"<@{ADA}>", f"<@{BOB}>", f"<@{EVE}>", "Easy AI", "Hard AI"]
    shown = re.findall(r"\d` (.*?) · \*\*(\d+)", table["content"])
    assert {name: int(got) for name, got in shown} == {n: points[k] for k, n in enumerate(names)}
    assert "10 of 10 games" in table["content"]
    podiums = await until(
        lambda: [m for m in wire.discord.public() if "🥇" in m.get("content", "")]
    )
    assert [f"🥇 {shown[0][0]}" in message["content"] for message in podiums] == [True]


async def test_a_small_swiss_ends_right_through_kills_at_its_start_middle_and_end(
    tmp_path, database
):
    async with Loopback() as discord, Frontage(discord) as frontage:
        bot = BotProcess(discord, tmp_path, database, **frontage.settings)
        try:
            night = Night(bot, database, entrants=4, rounds=2, kills_at_each=1)
            await night.run()
            assert await night.faults() == []
        finally:
            await bot.kill()
    assert len(night.kills) == 3
    assert frontage.refused_despite_knowing(night.kills) == []
