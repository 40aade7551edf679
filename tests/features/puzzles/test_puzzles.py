import json
import re
from functools import reduce

import pytest

from bot.core.timing import DAY
from bot.features.puzzles.offer import DAILY_GAMES
from bot.features.puzzles.screens.actions import BOARD
from bot.features.puzzles.tidying import DAYS_KEPT, DAYS_KEPT_UNSEEN
from bot.games import Scene
from bot.games.registry import board_of
from bot.ui.screen import Screen, controls_in
from bot.ui.tap import Controls, Tap
from harness.room import private, seen, text
from harness.solving import (
    MONDAY,
    Sheet,
    at,
    controls_of,
    plies_in_first_exchange,
    puzzle_of,
    solve_daily,
    wrong_moves,
)
from rules import GAMES, State
from rules.puzzles import PUZZLE_GAMES, daily_count, grade_of, puzzle, solution

TABLES = "puzzle_attempts", "puzzle_fleets", "puzzle_points", "puzzle_solvers"


async def forge(room, user, action, subject, revision=0, detail=""):
    """Tap a button that the member was never shown."""
    button = Controls(subject, revision).button("Forged", action, detail)
    await room.bot.services.channels.send(room.channel.id, Screen("?", [[button]]), "forged")
    return await user.click(room.channel.last_message, label="Forged")


async def counts(room):
    return [(await room.rows(f"SELECT COUNT(*) FROM {table}"))[0][0] for table in TABLES]


@pytest.mark.parametrize("game", PUZZLE_GAMES)
async def test_a_puzzle_is_played_out_on_its_own_board_after_a_wrong_move(room, game):
    sheet, asked = await Sheet.open(room, room.ada, game), puzzle_of(game)
    await sheet.err(asked)
    assert "❌" in sheet.text and "2 tries left" in sheet.text
    assert sheet.labels == ["Try again"]
    await sheet.press("Try again")
    await sheet.solve(asked)
    assert "🟥🟩⬜ **Solved**, for 2 points!" in sheet.text and "You win" in sheet.text
    assert "1 day in a row" in sheet.text


async def test_one_tap_can_take_a_whole_chain_of_boxes(room):
    sheet, asked = await Sheet.open(room, room.ada, "dots"), puzzle_of("dots")
    state, board = asked.state, board_of("dots")
    for move in solution(asked):
        if state.to_move == asked.state.to_move:
            if reduce(State.play, run := board.run(state, "all"), state).outcome:
                break
            await sheet.play("dots", state, move)
        state = state.play(move)
    await sheet.press(next(label for label in sheet.labels if label.startswith("Take ")))
    assert len(run) > 1 and "for 3 points" in sheet.text


async def test_with_no_game_everyone_gets_the_same_puzzle_with_the_others_a_tap_away(room):
    ada, bob = await Sheet.open(room, room.ada), await Sheet.open(room, room.bob)
    assert ada.text == bob.text
    others = [GAMES[game].title for game in DAILY_GAMES if GAMES[game].title not in ada.text]
    assert len(others) == len(DAILY_GAMES) - 1 and ada.labels[-len(others) :] == others
    for title in others:
        await ada.press(title)
        assert f"**Daily {title}**" in ada.text


async def test_the_command_offers_only_games_with_a_daily_while_others_offer_all(room):
    def offered(command):
        return [c.value for c in room.bot.tree.get_command(command).get_parameter("game").choices]

    assert offered("puzzle") == list(DAILY_GAMES)
    assert offered("leaderboard") == list(GAMES)


async def test_an_attempt_outlives_a_restart_and_an_old_copy_gives_no_second_try(room):
    asked = puzzle_of("morris")
    first, old = [await Sheet.open(room, room.ada, "morris") for _ in range(2)]
    await first.err(asked)
    await room.restart()
    await old.play("morris", asked.state, asked.answer)
    assert await room.rows("SELECT moves FROM puzzle_attempts") == [("",)]
    again = await Sheet.open(room, room.ada, "morris")
    assert "❤️❤️🖤" in again.text and "❌ Not" in again.text
    await again.play("morris", asked.state, asked.answer)
    last = await Sheet.open(room, room.ada, "morris")
    assert "✅ Right. The reply is" in last.text
    await last.solve(asked, plies_in_first_exchange(asked))
    await again.tap(next(iter(controls_of(again.seen))))
    assert "for 2 points" in again.text
    assert await room.rows("SELECT points FROM puzzle_points") == [(2,)]


async def test_the_same_wrong_move_costs_only_once(room):
    sheet, asked = await Sheet.open(room, room.ada, "morris"), puzzle_of("morris")
    await sheet.err(asked)
    await sheet.err(asked)
    assert "❤️❤️🖤" in sheet.text


async def test_the_third_wrong_move_ends_it_and_the_solution_can_be_stepped_through(room):
    sheet, asked = await Sheet.open(room, room.ada, "morris"), puzzle_of("morris")
    await sheet.err(asked, times=3)
    assert "🖤🖤🖤 That was your last try" in sheet.text
    await sheet.press("Solution")
    assert "turn 1 of 3" in sheet.text
    while "Next" in sheet.labels:
        await sheet.press("Next")
    assert "You win" in sheet.text
    again = await Sheet.open(room, room.ada, "morris")
    assert "Not solved" in again.text and "in a row" not in again.text
    await again.press("Mancala")
    assert "✗ Morris" in again.labels


@pytest.mark.parametrize("game", PUZZLE_GAMES)
async def test_no_button_depends_on_the_answer(room, game):
    """They are a match's own controls for that position, and carry only the attempt's id."""
    sheet, state = await Sheet.open(room, room.ada, game), puzzle_of(game).state
    shown = set(controls_of(sheet.seen))
    paths = {tap.detail.partition(" ")[2] for tap in map(Tap.read, shown) if "move" in tap.action}
    switches = {f"g1:puzzle-switch:0:0:{other}" for other in DAILY_GAMES if other != game}
    boards = [
        board_of(game).choices(BOARD.pad(1, 0), state, Scene(state.to_move, path)).rows
        for path in ("", *paths)
    ]
    assert shown - switches in [{c.custom_id for c in controls_in(rows)} for rows in boards]


async def test_no_forged_tap_or_error_gives_the_answer_or_touches_anothers_attempt(room):
    sheet, asked = await Sheet.open(room, room.ada, "morris"), puzzle_of("morris")
    start = sheet.text
    for action, detail in ("solution", "1"), ("move", "zz"), ("move", ""), ("run", "all"):
        await forge(room, room.ada, f"puzzle-{action}", 1, detail=detail)
        assert text(room.channel.last_message) == start
    assert "I don't know" in private(await forge(room, room.ada, "puzzle-share", 1))
    for action in ("puzzle-more", "puzzle-switch"):
        assert "I don't know" in private(await forge(room, room.ada, action, 0, detail="chess"))
    for action, detail in ("move", wrong_moves(asked)[0]), ("solution", "1"), ("resume", ""):
        refused = await forge(room, room.bob, f"puzzle-{action}", 1, detail=detail)
        assert private(refused) == "That puzzle has closed. `/puzzle` gives you today's."
    assert await room.rows("SELECT moves, mistakes FROM puzzle_attempts") == [("", "[]")]


async def test_a_shared_result_is_posted_once_and_is_the_same_whatever_was_played(room):
    asked, shared = puzzle_of("morris"), []
    for user, wrong in zip((room.ada, room.bob), wrong_moves(asked), strict=False):
        sheet = await Sheet.open(room, user, "morris")
        await sheet.play("morris", asked.state, wrong)
        await sheet.press("Try again")
        await sheet.solve(asked)
        posted = (await sheet.press("Share")).response
        assert not posted.ephemeral
        assert "already" in private(await sheet.press("Share"))
        shared.append(json.dumps(seen(posted)).replace(str(user.id), "member"))
    assert shared[0] == shared[1] and not re.search(r"\b[a-g][1-7]\b(?!:)", shared[0])
    assert text(posted) == (
        f"**Daily Morris** · ★☆☆☆☆☆☆\n🟥🟩⬜ <@{room.bob.id}> solved it.\n"
        "🔥 1 day in a row\n-# 2027-01-18"
    )
    eve = Sheet(room, room.eve, await room.eve.click(posted, label="Try today's"))
    assert "❤️❤️❤️" in eve.text and len(room.said("solved it")) == 2


async def test_the_weeks_table_adds_up_points_from_anywhere_and_starts_again_on_monday(room):
    at_home = Sheet(room, room.bob.user, await room.bob.user.slash("puzzle", game="mancala"))
    await at_home.solve(puzzle_of("mancala"))
    assert "Share" in at_home.labels and "Table" not in at_home.labels
    ada = await solve_daily(room, room.ada, MONDAY)
    assert f"<@{room.bob.id}>" not in private(await ada.press("Table"))
    await solve_daily(room, room.bob, MONDAY, "morris")
    table = private(await ada.press("Table"))
    assert f"🥇 <@{room.bob.id}> · 6 points\n🥈 <@{room.ada.id}> · 3 points" in table
    room.now = at("2027-01-24T23:59:58Z")
    assert "6 points" in private(await ada.press("Table"))
    room.now = at("2027-01-25T00:00Z")
    assert "Nobody has solved one yet" in private(await ada.press("Table"))


async def test_a_streak_follows_the_servers_midnight_and_shows_in_the_profile(room):
    async def profile():
        return text((await room.bob.slash(room.channel, "profile", user=room.ada)).response)

    await room.mod.slash(room.channel, "settings", timezone="Los Angeles")
    assert "Daily puzzles" not in await profile()
    room.now = at("2027-01-18T23:55-08:00")
    late, unfinished = [await Sheet.open(room, room.ada, game) for game in ("mancala", "morris")]
    room.now = at("2027-01-19T00:10-08:00")
    await late.solve(puzzle_of("mancala"))
    assert "2 days in a row" in (await solve_daily(room, room.ada, MONDAY + 1)).text
    room.now = at("2027-01-19T00:26-08:00")
    assert "has closed" in private(await unfinished.tap(next(iter(controls_of(unfinished.seen)))))
    await room.restart(down_for=at("2027-01-20T23:59-08:00") - room.now)
    assert "Daily puzzles: 2 days in a row, and 2 at best" in await profile()
    room.now += 60
    assert "Daily puzzles: 0 days in a row, and 2 at best" in await profile()


async def test_a_private_chat_keeps_the_day_of_the_server_last_played_in(room):
    await room.mod.slash(room.channel, "settings", timezone="Auckland")
    assert "2027-01-19" in (await Sheet.open(room, room.ada, "battleship")).text
    assert "2027-01-19" in private(await room.ada.user.slash("puzzle", game="battleship"))
    assert "2027-01-18" in private(await room.bob.user.slash("puzzle", game="battleship"))


async def test_more_puzzles_follow_the_members_results_and_are_never_a_days(room):
    async def dealt():
        [(number,)] = await room.rows("SELECT number FROM puzzle_attempts WHERE day = 0")
        assert number > daily_count("morris")
        return puzzle("morris", number)

    sheet = await solve_daily(room, room.ada, MONDAY, "morris")
    await sheet.press("More at my level")
    first = await dealt()
    await sheet.press("Today's puzzles")
    await sheet.press("More at my level")
    assert (await dealt()).number == first.number and grade_of(first.number) == 1
    await sheet.solve(first)
    assert "Your level is 2 of 7" in sheet.text and "Share" not in sheet.labels
    await sheet.press("Another")
    second = await dealt()
    assert grade_of(second.number) == 2
    await sheet.err(second, times=3)
    await sheet.press("Result")
    assert "Your level is 1 of 7" in sheet.text
    assert await room.rows("SELECT points FROM puzzle_points") == [(3,)]


async def test_the_servers_settings_choose_the_games_the_channels_and_pictures(room):
    featured = re.search(r"Daily (.*?)\*", (await Sheet.open(room, room.ada)).text)[1]
    await room.configure(f"{featured}: on", "Only in this channel", "Pictures: off")
    sheet = await Sheet.open(room, room.ada)
    assert featured not in sheet.text and featured not in json.dumps(sheet.seen)
    assert len(sheet.message.attachments) == 1 and "```" not in sheet.text
    game = next(game for game in GAMES if GAMES[game].title == featured)
    assert "off" in (await Sheet.open(room, room.ada, game)).text
    elsewhere = await Sheet.open(room, room.ada, channel=room.guild.create_text_channel("other"))
    assert f"<#{room.channel.id}>" in elsewhere.text and not elsewhere.labels
    for other in (other for other in DAILY_GAMES if other != game):
        if (switch := f"g1:puzzle-switch:0:0:{other}") in controls_of(sheet.seen):
            await sheet.tap(switch)
        assert GAMES[other].title in sheet.text and len(sheet.message.attachments) == 1


async def test_forget_me_erases_the_member_and_nobody_else(room):
    for user in (room.ada, room.bob):
        sheet = await solve_daily(room, user, MONDAY)
        await sheet.press("Battleship")
    assert await counts(room) == [4, 1, 2, 2]
    question = (await room.bob.slash(room.channel, "forget-me")).response
    await room.bob.click(question, label="Yes, forget me")
    for table in set(TABLES) - {"puzzle_fleets"}:
        assert set(await room.rows(f"SELECT user_id FROM {table}")) == {(room.ada.id,)}
    assert "has closed" in private(await sheet.fire("A1"))
    assert await counts(room) == [2, 1, 1, 1]


async def test_old_rows_are_erased(room):
    await (await solve_daily(room, room.ada, MONDAY)).press("Battleship")
    await room.wait(DAYS_KEPT * DAY)
    assert await counts(room) == [2, 1, 1, 1]
    await room.wait(8 * DAY)
    assert await counts(room) == [0, 0, 0, 1]
    await room.wait(DAYS_KEPT_UNSEEN * DAY)
    assert await counts(room) == [0, 0, 0, 0]
