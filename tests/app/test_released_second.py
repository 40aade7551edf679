"""What 0.2.0 wrote goes on: matches, an event, puzzles, the ladder, settings, and their buttons."""

import os

import pytest

from bot.ui.tap import Tap
from harness import reading
from harness.databases import query
from harness.limits import text_of
from harness.process import environment, until
from harness.solving import controls_of
from harness.wire import ADA, BOB, EVE
from rules.puzzles import puzzle, solution
from tests.app.upgrading import Release

RELEASE = Release("0.2.0")
STOPPED_AT = 1_798_694_824
KIM = 104
UNKNOWN = "I don't know this button"
# Its puzzles and clocks belong to one day, so the bot's process goes back to a minute after it.
SET_BACK = f"""
import time
real, ahead = time.time, time.time() - {STOPPED_AT + 60}
time.time = lambda: real() - ahead
"""
UNDER_WAY = (
    *("tictactoe", "battleship", "mancala", "martianchess", "morris", "dots"),
    *("ladder", "martianchess piece", "morris mill"),
)
OWNERS = {"review": BOB, "puzzle begun": BOB, "puzzle missed": EVE, "lesson": KIM}


@pytest.fixture
async def wire(discord, bot, tmp_path):
    (tmp_path / "clock").mkdir()
    (tmp_path / "clock/sitecustomize.py").write_text(SET_BACK)
    paths = str(tmp_path / "clock"), environment().get("PYTHONPATH")
    bot.settings["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return await RELEASE.upgrade(discord, bot)


def old_button(name, action):
    """As it was released, whatever the message has become since."""
    taps = {each: Tap.read(each) for each in controls_of(RELEASE.read("messages")[name])}
    return next(i for i, tap in taps.items() if tap.action == action)


async def shown_by(tap, words):
    await until(lambda: tap.original and words in text_of(tap.original))
    return tap.original


async def test_every_row_is_kept_and_every_game_plays_on(wire, database, tmp_path):
    RELEASE.write_database(as_released := str(tmp_path / "as_released.db"))
    for sql in (
        "SELECT id, game, options, start, position, status, winner, ending FROM matches",
        "SELECT match_id, ply, move FROM moves",
        "SELECT * FROM climbs",
        "SELECT match_id, analysis FROM reviews",
        "SELECT guild_id, game, user_id, mu, sigma, games FROM ratings",
        "SELECT id, user_id, game, day, number, moves, mistakes, score FROM puzzle_attempts",
        "SELECT guild_id, day, ships FROM puzzle_fleets",
        "SELECT tournament_id, number, user_id FROM entrants",
    ):
        kept = await query(database, sql)
        assert kept and sorted(kept) == sorted(await query(as_released, sql))

    for name in UNDER_WAY:
        board, custom_id = wire.old[name], old_button(name, "move")
        moves = (
            f"SELECT move FROM moves WHERE match_id = {reading.match_number(board)} ORDER BY ply"
        )
        before = await query(database, moves)
        await wire.press(ADA, board, custom_id=custom_id)
        played = (await query(database, moves))[len(before)]
        assert played == (Tap.read(custom_id).detail.split()[0],), name
        await wire.tap_move(board)

    old = wire.old
    await wire.press(BOB, old["draw"], custom_id=old_button("draw", "accept"))
    await until(lambda: "**Draw**" in text_of(old["draw"]))
    await wire.press(BOB, old["challenge"], "Accept")
    assert await until(lambda: reading.on_turn(old["challenge"])) == ADA
    await wire.press(KIM, old["open table"], "Join")
    assert await until(lambda: reading.on_turn(old["open table"])) == EVE
    await wire.press(ADA, old["placing"], "Place the rest")
    await wire.press(ADA, old["placing"], "Ready")
    assert await until(lambda: reading.on_turn(old["set-up"])) == ADA  # Bob was ready already.


async def test_the_event_puzzles_review_ladder_and_settings_go_on(wire):
    old = wire.old
    game = old["event game"]
    await wire.press(BOB, game, "9")
    await until(lambda: reading.on_turn(game) == EVE)
    assert "⭕ 5:04 (+5 s a turn)" in text_of(game)
    await wire.play_out(game)

    def waiting():
        boards = (m for m in wire.discord.public() if "Part of tournament" in text_of(m))
        return [board for board in boards if reading.on_turn(board)]

    for _ in range(2):
        await wire.play_out((await until(waiting))[0])
    await until(lambda: "🏆" in text_of(old["event"]))

    asked, sheet = puzzle("mancala", 207), old["puzzle begun"]
    state = asked.state
    for ply, move in enumerate(solution(asked)):
        if ply >= 3 and state.to_move == asked.state.to_move:
            [label] = (label for label in reading.labels(sheet) if label.startswith(move))
            before = text_of(sheet)
            await wire.press(BOB, sheet, label)
            await until(lambda before=before: text_of(sheet) != before)
        state = state.play(move)
    await until(lambda: "**Solved**, for 3 points" in text_of(sheet))
    await shown_by(await wire.press(EVE, old["puzzle missed"], "Try again"), "❤️❤️🖤")
    hunt = await shown_by(await wire.press(ADA, old["hunt"], "D1"), "3 shots")
    assert "**D1** (hit)" in text_of(hunt)
    await shown_by(await wire.press(EVE, old["daily post"], "Table"), f"<@{ADA}> · 3 points")
    assert len([m for m in wire.discord.public() if "Today's puzzles" in text_of(m)]) == 1

    review = await shown_by(await wire.press(BOB, old["review"], "Next"), "**Move 3** of 7")
    summary = await shown_by(await wire.press(BOB, review, "Summary"), "Only turns")
    assert "1 blunder" in text_of(summary)  # It was stored with no grades.
    assert "1605" in text_of(await wire.slash(ADA, "board", match=1))
    assert "rung 2 of 8" in text_of(await wire.start("tictactoe", "ladder"))
    assert "switched off" in text_of(await wire.slash(EVE, "martianchess"))
    await wire.press(ADA, old["settings"], "Martian Chess: off")
    assert "1 day" in text_of(await wire.slash(EVE, "martianchess"))


async def test_a_button_of_each_kind_on_each_old_message_is_understood(wire):
    released = RELEASE.read("messages")
    kinds = {
        (Tap.read(custom_id).action, name, menu): custom_id
        for name, message in released.items()
        for custom_id, menu in controls_of(message).items()
    }
    # Pictures come last, or every later board would have to be painted.
    for kind in sorted(kinds, key=lambda kind: kind[0] == "style"):
        _action, name, menu = kind
        user, message = OWNERS.get(name) or reading.on_turn(released[name]) or ADA, wire.old[name]
        if menu:
            tap = await (await wire.discord.select(user, message, menu, kinds[kind])).answer()
        else:
            tap = await wire.press(user, message, custom_id=kinds[kind])
        assert UNKNOWN not in " ".join(map(text_of, tap.messages)), kind
    assert " ERROR " not in wire.bot.log
    unknown = await wire.press(ADA, wire.old["mancala"], custom_id="g1:gone:5:0:")
    assert UNKNOWN in text_of(unknown.original)
