import asyncio
import re

import discord
import pytest

from bot.pictures.picture import PICTURES
from bot.pictures.review import CHART_HEIGHT
from harness import reading
from harness.databases import query
from harness.limits import buttons_of, text_of
from harness.process import until
from harness.room import private, seen
from harness.wire import ADA, BOB
from rules import GAMES
from tests.support.games import after, random_game
from tests.support.reviewing import (
    LOST,
    Reader,
    counting_searches,
    lost_game,
    resigned_after,
    wild_shots,
)


def plain_channel(room):
    denied = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    return room.guild.create_text_channel("plain", overwrites=denied)


async def test_a_review_opens_at_ones_own_first_mistake_and_says_why(room):
    table = await lost_game(room)
    review = await Reader.of(table, room.ada)
    assert (
        "-# Review of **Tic-tac-toe** · match 1\n"
        "-# Accuracy: ❌\xa050% · ⭕\xa050%\n"
        f"**Move 5** of 6: ❌ {room.ada.mention}\n❓ Played: **9** · **Blunder**\n"
        "✅ Better: **3**\n"
        f"-# The better move wins at once. As played, ⭕ {room.bob.mention} can answer **6**."
    ) in review.text
    assert "Top row: X, X, 3 free." in review.message.attachments[0].description
    assert "loses against best play" in (await Reader.of(table, room.bob)).text


async def test_the_summary_gives_each_players_accuracy_and_counts_their_mistakes(room):
    review = await Reader.of(await wild_shots(room), room.eve)
    assert "-# Accuracy: ▲\xa025%" in review.text
    await review.press("Summary")
    assert f"{room.ada.mention}: **25%** accuracy in 5 turns\n-# 5 mistakes\n" in review.text
    assert "Only turns with a way to go wrong count." in review.text


async def test_a_short_games_summary_says_on_how_few_turns_an_accuracy_rests(room):
    review = await Reader.of(await lost_game(room), room.eve)
    await review.press("Summary")
    assert f"{room.ada.mention}: **50%** accuracy in 2 turns\n-# 1 blunder\n" in review.text


async def test_stepping_goes_by_move_by_leap_and_by_mistake_and_controls_keep_their_places(room):
    review = await Reader.of(await lost_game(room), room.eve)
    layouts, sizes = set(), set()
    for label, words, off in (
        ("Back", "about level|a draw", {"−5", "Back", "‹ Mistake"}),
        ("Mistake ›", r"Move 2\*", {"‹ Mistake"}),
        ("Next", f"Move 3.*{room.ada.mention} can now force a win", set()),
        ("+5", "wins: three in a row", {"Next", "+5", "Mistake ›", "Try again", "Summary"}),
        ("Back", "That ends the game", {"Mistake ›"}),
        ("‹ Mistake", r"Move 5\*", {"Mistake ›"}),
    ):
        await review.press(label)
        layout = tuple(button["label"] for button in buttons_of(seen(review.message)))
        assert re.search(words, review.text, re.S)
        assert set(layout) - set(review.labels) == off
        layouts.add(layout)
        sizes.add((await review.picture()).size)
    assert len(layouts) == len(sizes) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_has_a_review_as_a_picture_and_as_text_and_can_be_tried_again(room, game):
    states, moves = zip(*list(random_game(game, 2))[:4], strict=True)
    for channel in (room.channel, plain_channel(room)):
        table = await resigned_after(room, states[0], list(moves[:3]), channel)
        review = await Reader.of(table, room.bob)
        await review.press("−5" if "−5" in review.labels else "Next")
        await review.press("Next")
        assert "Played: **" in review.text
        assert len(review.message.attachments) == (channel is room.channel)
        assert ("^\n```" in review.text) == (channel is not room.channel)
    number = int(re.search(r"Move (\d+)", review.text)[1])
    again = await room.table_of((await review.press("Try again")).response, channel).stored()
    assert again.state.position() == states[number - 1].position()
    assert again.mover.user_id == room.bob.id


@pytest.mark.parametrize(
    ("game", "options", "moves", "rows"),
    [
        ("tictactoe", {}, "1 4 2 5 9", ["❌❌✅", "⬜⬜❓"]),
        ("morris", {}, "a7 b6 d7 d6 d2", ["7 B --------- B ---------!+!", "------?+?------"]),
        (
            "battleship",
            {"fleets": (["E5R3", "J1R2"], ["A1R2", "J1R2"])},
            "B1 B9 A1 C9 H8",
            ["A X ! . .", "[. . ? . .]"],
        ),
    ],
)
async def test_a_text_board_marks_both_moves(room, game, options, moves, rows):
    table = await resigned_after(
        room, after(game, "", **options), moves.split(), plain_channel(room)
    )
    review = await Reader.of(table, room.eve)
    while "Mistake ›" in review.labels:
        await review.press("Mistake ›")
    assert all(row in review.text for row in rows), review.text


async def test_battleship_is_reviewed_by_what_the_shooter_could_see(room):
    start = after("battleship", "", fleets=(["E5R3", "J1R2"], ["E5C3", "J1R2"]))
    review = await Reader.of(await resigned_after(room, start, ["E5", "E5", "A1", "E6"]), room.eve)
    assert re.search(
        r"\*\*A1\*\* \(miss\) · \*\*Mistake\*\*\n✅ Better: \*\*\w+\*\*\n-# The better square",
        review.text,
    )
    assert "Ships lie" not in review.message.attachments[0].description
    await review.press("Next")
    assert "Played: **E6** (hit)" in review.text and "stands better" in review.text
    assert "who stood better" in review.text


async def test_a_review_is_worked_out_once_even_across_a_restart_and_stepping_is_free(room):
    table = await lost_game(room)
    with counting_searches() as searches:
        review = await Reader.of(table, room.ada)
        first = review.text
        await room.restart()
        await review.press("Back")
        await review.press("Next")
        await Reader.of(table, room.bob)
    assert (len(searches), review.text) == (1, first)
    [(stored,)] = await room.rows("SELECT analysis FROM reviews")
    assert "MISSED_WIN" in stored and " " not in stored


async def test_only_a_flood_of_steps_is_refused(room):
    review = await Reader.of(await lost_game(room, channel=plain_channel(room)), room.ada)
    for _ in range(120):
        await review.press("Back")
        await review.press("Next")
    assert "Move 5" in review.text
    assert "240 times a minute" in private(await review.press("Back"))


async def test_a_review_goes_with_its_match_and_forgets_a_player(room):
    between_people = await Reader.of(await lost_game(room), room.eve)
    alone = await Reader.of(
        await resigned_after(room, after("tictactoe", ""), ["5", "2"]), room.eve
    )
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label=reading.labels(seen(question))[0])
    assert await room.rows("SELECT match_id FROM reviews") == [(1,)]
    assert "match 2" in private(await alone.press("Next"))
    await between_people.press("Next")
    assert "A former player" in between_people.text
    assert room.ada.mention not in between_people.text


async def test_a_second_try_is_an_unrated_game_on_the_same_side_and_opens_once(room):
    review = await Reader.of(await lost_game(room), room.ada)
    ratings = await room.rows("SELECT * FROM ratings")
    table = room.table(await review.press("Try again"))
    assert f"❌ {room.ada.mention}\n⭕ Hard AI" in table.text
    await room.restart()
    assert f"Match {table.number} is waiting" in private(await review.press("Try again"))
    await table.press(room.ada, "3")
    assert f"{room.ada.mention} wins" in table.text
    assert (await table.stored()).terms.custom
    assert await room.rows("SELECT * FROM ratings") == ratings
    assert room.table(await review.press("Try again")).number == table.number + 1


async def test_a_double_tap_opens_one_match(wire, database):
    board = await wire.start("tictactoe")
    for user, cell in zip((ADA, BOB) * 3, LOST.split(), strict=True):
        await wire.press(user, board, cell)
    review = (await wire.press(ADA, board, "Review")).original
    await until(lambda: "Move 5" in text_of(review))
    await asyncio.gather(*(wire.press(ADA, review, "Try again") for _ in range(2)))
    assert await query(database, "SELECT id FROM matches ORDER BY id") == [(1,), (2,)]


@pytest.mark.parametrize("has_picture", [True, False])
async def test_a_plug_in_has_a_review_with_or_without_a_picture(chomp, room, has_picture):
    if not has_picture:
        del PICTURES["chomp"]
    table = await room.start("chomp")
    await table.type_moves("a2 c1 b1")
    review = await Reader.of(table, room.bob)
    assert "Better: **b1**\n-# The better move wins at once." in review.text
    assert ("```" in review.text) != has_picture
    assert (await review.picture()).height == 640 * has_picture + CHART_HEIGHT


async def test_the_longest_game_of_dots_stays_small_and_is_crossed_in_a_dozen_leaps(room):
    start = after("dots", "", width=26, height=26)
    review = await Reader.of(await resigned_after(room, start, start.legal_moves()[:-1]), room.eve)
    assert "of 1299" in review.text
    assert {"−108", "+108"} & set(review.labels)
    assert review.message.attachments[0].size < 100_000
    [(stored,)] = await room.rows("SELECT analysis FROM reviews")
    assert len(stored) < 25_000
