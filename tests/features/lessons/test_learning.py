"""Lessons as a member meets them. The room checks every message against Discord's limits."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.db import Store
from bot.features.lessons.games import LESSONS, TABLE_LESSONS
from bot.features.lessons.repository import KnownGames
from bot.games import Scene
from bot.games.registry import board_of
from harness import reading
from harness.databases import query
from harness.room import private, seen
from rules import GAMES
from tests.app.test_plugins import install
from tests.support.door import Private

OFFER = "New to it? `/learn`"


async def learn(room, game, user=None):
    return await Private.of(room, "learn", user, game=game)


async def tap_move(lesson, game, index, moves):
    """By the labels that the board of a match would have."""
    state, _ = LESSONS[game].set_out(index)
    way = (
        board_of(game).way_to(state.view(0), Scene(0), moves[0]) if len(moves) == 1 else ["Take 6"]
    )
    assert way
    for label in way:
        _menu, is_listed, option = label.rpartition(" › ")
        # A wrong move may have taken the buttons to another part of the board.
        is_button = not is_listed and label in lesson.labels
        await (lesson.press(label) if is_button else lesson.pick(option))


@pytest.mark.parametrize("game", LESSONS)
async def test_a_lesson_explains_wrong_moves_and_ends_in_a_game_against_the_first_rung(room, game):
    lesson, steps = await learn(room, game), LESSONS[game].steps
    for index, step in enumerate(steps):
        state, _ = LESSONS[game].set_out(index)
        assert f"step {index + 1} of {len(steps)}" in lesson.text
        wrong = next([move] for move in state.legal_moves() if step.fault_of([move]))
        await tap_move(lesson, game, index, wrong)
        assert step.task in lesson.text and step.fault_of(wrong) in lesson.text
        assert not {"Next", "Play"} & set(lesson.labels)
        await tap_move(lesson, game, index, step.answer(state))
        assert step.learnt in lesson.text
        assert set(lesson.labels) <= {"Previous", "Next", "Play"}
        result = await lesson.press(lesson.labels[-1])
    table = room.table_of(result.followups[0])
    assert GAMES[game].title in table.text and "Easy AI" in table.text
    assert OFFER not in table.text
    assert (await table.stored()).seats.of(room.ada.id) == 0


@pytest.mark.parametrize(("game", "seats"), [("dots", 3), ("martianchess", 4)])
async def test_a_first_step_leads_to_the_lesson_for_a_group_and_that_to_a_table(room, game, seats):
    lesson = await learn(room, game)
    for label in ("For a group", "For two", "For a group"):
        await lesson.press(label)
    for step in TABLE_LESSONS[game].steps:
        assert step.task in lesson.text
        await lesson.press("Show me")
        result = await lesson.press(lesson.labels[-1])
    table = room.table_of(result.followups[0])
    assert len((await table.stored()).seats) == seats and table.mover is room.ada


async def test_with_no_game_named_one_is_tapped_and_the_lesson_outlives_a_restart(room):
    lesson = await Private.of(room, "learn")
    await lesson.press("Morris")
    await lesson.press("g7")
    assert "g7 closes a mill, so take a piece with a red button" in lesson.text
    await room.restart()
    await lesson.press("f2")
    await lesson.press("Next")
    await lesson.press("Show me")
    assert "✅ **e3**" in lesson.text
    await lesson.press("Previous")
    assert "step 1 of 8" in lesson.text


@pytest.mark.parametrize("game", LESSONS)
async def test_every_step_can_be_shown_in_emojis(room, game):
    room.bot.services.drawing.emojis[game] = {
        name: f"<:{game}_{name}:{10**18}>" for name in board_of(game).tiles()
    }
    lesson = await learn(room, game)
    for step in LESSONS[game].steps:
        assert ("<:" in lesson.text) == bool(board_of(game).tiles())
        places = len(seen(lesson.message)["components"][-1]["components"])
        await lesson.press("Show me")
        assert step.learnt in lesson.text
        assert len(seen(lesson.message)["components"][-1]["components"]) == places
        await lesson.press(lesson.labels[-1])


async def test_a_plug_in_without_a_lesson_gets_its_rules_and_the_same_way_into_a_game(room):
    install("sowing")
    await room.restart()
    lesson = await learn(room, "sowing")
    assert GAMES["sowing"].rules in lesson.text
    table = room.table_of((await lesson.press("Play")).followups[0])
    assert "Sowing" in table.text and "`/learn` has the rules" in table.text


async def test_the_buttons_of_a_lesson_that_has_changed_say_so(room, monkeypatch):
    lesson = await learn(room, "mancala")
    await lesson.press("Show me")
    monkeypatch.setitem(vars(LESSONS["mancala"]), "steps", LESSONS["mancala"].steps[4:5])
    assert "has changed" in private(await lesson.press("Next"))


@pytest.mark.parametrize("game", LESSONS)
async def test_a_first_board_offers_the_lesson_and_keeps_its_controls(room, game):
    first = await room.start(game, level="easy")
    controls = reading.labels(first.seen)
    assert OFFER in first.text
    await first.tap_moves()
    assert OFFER not in first.text
    await first.resign(room.ada)
    second = await room.start(game, level="easy")
    assert OFFER not in second.text
    assert second.labels == controls


async def test_the_offer_is_for_each_player_and_game_and_later_moves_read_nothing(room):
    async with room.store.writing() as tx:
        await KnownGames(tx).add(room.ada.id, "morris")
        await KnownGames(tx).add(room.bob.id, "dots")
    table = await room.start("morris")
    await table.tap_moves()
    assert OFFER in table.text
    await table.tap_moves()
    match = await table.stored()
    room.store.reading = None  # Any read would now fail loudly.
    assert not any((await room.bot.services.drawing.extras(match.view())).footers)


async def test_an_upgrade_takes_those_who_have_played_a_game_to_know_it(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            (Path(__file__).parents[2] / "app/released/0.1.0/database.sql").read_text()
        )
        sides = (f"SELECT user{n} AS id, game FROM matches WHERE plies > 1" for n in (0, 1))
        played = connection.execute(f"SELECT * FROM ({' UNION '.join(sides)}) WHERE id").fetchall()
    await (await Store.open(str(path))).close()
    assert played and set(await query(str(path), "SELECT user_id, game FROM known_games")) == set(
        played
    )


async def test_forgetting_a_member_forgets_which_games_they_know(room):
    table = await room.start("tictactoe")
    await table.play_out()
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label=reading.labels(seen(question))[0])
    assert await room.rows("SELECT user_id FROM known_games") == [(room.bob.id,)]


@pytest.mark.parametrize("game", LESSONS)
async def test_a_games_help_is_whole_in_plain_words_and_leads_to_its_lesson(room, game):
    page = await Private.of(room, "help", game=game)
    assert GAMES[game].position_format in page.text
    assert not set("πδχ") & set(page.text)
    assert LESSONS[game].steps[0].task in private(await page.press("Learn to play"))


async def test_the_help_names_the_ways_in(room):
    page = await Private.of(room, "help")
    for name in ("/play", "/learn", "/puzzle", "vs-ai"):
        assert f"`{name}`" in page.text
    assert "Which game?" in private(await page.press("Play a game"))
