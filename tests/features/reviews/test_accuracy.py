"""Accuracy in the profile, and on a member's own screen."""

from bot.core.timing import MINUTE
from bot.features.reviews.progress.model import Figure
from bot.features.reviews.progress.screens import accuracy_screen, profile_lines
from harness import reading
from harness.room import private, seen, text
from rules.analysis import Accuracy
from tests.support.games import after
from tests.support.reviewing import Reader, counting_searches, lost_game, resigned_after


async def profile_of(room, member):
    return (await room.eve.slash(room.channel, "profile", user=member)).response


async def own_accuracy(room, user):
    return Reader(
        room, user, await user.click(await profile_of(room, room.ada), label="My accuracy")
    )


async def test_opening_ones_accuracy_reviews_the_latest_games_and_fills_the_profile(room):
    for _ in range(3):
        await lost_game(room)
    assert "% accuracy" not in text(await profile_of(room, room.ada))
    screen = await own_accuracy(room, room.ada)
    figure = "Tic-tac-toe: **50%** accuracy in the last 3 games"
    assert figure in screen.text and figure in text(await profile_of(room, room.bob))
    assert "**Move 5** of 6" in private(await screen.pick("Tic-tac-toe · match 1"))


async def test_one_short_game_gives_no_accuracy_but_its_review_is_listed(room):
    await lost_game(room)
    screen = await own_accuracy(room, room.ada)
    assert "Finish a few games" in screen.text and "Tic-tac-toe · match 1" in str(
        seen(screen.message)
    )
    assert "%" not in str(seen(screen.message)) + text(await profile_of(room, room.ada))


async def test_the_screen_is_that_of_whoever_taps_and_names_no_game_of_others(room):
    await Reader.of(await lost_game(room), room.ada)
    screen = await own_accuracy(room, room.eve)
    assert "Finish a few games" in screen.text
    assert "match 1" not in str(seen(screen.message))


async def test_games_are_reviewed_a_few_at_a_time_within_an_allowance(room):
    for _ in range(11):
        table = await room.start("tictactoe")
        await table.type_moves("5 2")
        await table.resign(room.bob)
        room.now += MINUTE
    with counting_searches() as searches:
        screen = await own_accuracy(room, room.bob)
    assert len(searches) == 5
    assert "6 recent games have not been reviewed yet." in screen.text
    await screen.press("Review more games")
    assert "2 times a minute" in private(await screen.press("Review more games"))
    assert "1 recent game has not" in (await own_accuracy(room, room.bob)).text


def figures_of(*played):
    return [Figure(9 - n, "mancala", Accuracy(*each)) for n, each in enumerate(played)]


def test_only_matches_that_are_long_enough_are_charted_or_given_a_figure_of_their_own():
    short, long = figures_of((100, 3), (40, 8)), figures_of((100, 3), (40, 8), (60, 5))
    assert accuracy_screen(short, False, 0, may_attach=True).file is None
    screen = accuracy_screen(long, False, 0, may_attach=True)
    assert screen.file.name == "accuracy.png"
    assert "40% · Mancala · match 8" in str(screen.rows) and "100%" not in str(screen.rows)


def test_short_games_are_added_up_and_not_compared_until_both_halves_are_long_enough():
    assert profile_lines(figures_of((100, 2), (100, 2), (0, 2), (0, 2)))[0] == (
        "Mancala: **50%** accuracy in the last 4 games"
    )


def test_a_trend_compares_the_latest_games_with_those_before_and_weighs_them_by_their_turns():
    figures = figures_of((100, 1), (80, 19), (50, 10), (70, 10))
    headline, change = profile_lines(figures)[0].splitlines()
    assert headline == "Mancala: **81%** accuracy in the last 2 games"
    assert change == "-# ▅▄▆ Up from 60%"
    assert "Down from 81%" in profile_lines(figures[::-1])[0]


async def test_recent_mistakes_come_latest_game_first_and_a_solved_one_does_not_return(room):
    for _ in range(2):
        await lost_game(room)

    async def learning():
        screen = await own_accuracy(room, room.ada)
        return Reader(room, room.ada, await screen.press("Learn from my mistakes"))

    sheet = await learning()
    assert "match 2 · move 5" in sheet.text and "1 more after" in sheet.text
    await sheet.press("3")
    await room.restart()
    await sheet.press("Next")
    assert "match 1 · move 5" in sheet.text
    await sheet.press("Solution")
    assert "match 1 · move 5" in (await learning()).text


async def test_a_loaded_game_is_not_put_down_to_whoever_loaded_it(room):
    await Reader.of(await resigned_after(room, after("tictactoe", ""), list("1425")), room.ada)
    assert await room.rows("SELECT 1 FROM accuracies UNION SELECT 1 FROM mistakes") == []


async def test_a_forgotten_member_leaves_no_figure_and_their_opponent_keeps_theirs(room):
    await Reader.of(await lost_game(room), room.eve)
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label=reading.labels(seen(question))[0])
    for table in ("accuracies", "mistakes"):
        assert await room.rows(f"SELECT DISTINCT user_id FROM {table}") == [(room.bob.id,)]
