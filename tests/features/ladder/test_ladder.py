import pytest

from harness.room import private, text

WON_IN_ONE = "xx./oo./..."


async def win(room, table, member=None):
    """The AI's moves cannot be foretold, so the game is put one move from a win."""
    stored = await table.stored()
    line = f"{WON_IN_ONE} x" if stored.seats.of((member or room.ada).id) == 0 else "oo./xx./x.. o"
    await room.rows(f"UPDATE matches SET position = '{line}' WHERE id = {table.number}")
    await table.type_moves("3")
    assert "wins" in table.text
    return table


async def ladder_game(room, **options):
    return await room.start("tictactoe", level="ladder", **options)


async def shown(room, command, **options):
    return (await room.ada.slash(room.channel, command, **options)).response.content


async def test_the_ladder_gives_the_lowest_unbeaten_rung_of_that_game_and_member(room):
    table = await ladder_game(room)
    assert "Easy AI" in table.text and "Unrated · Ladder rung 1 of 8" in table.text
    assert "Rung 1 beaten! ■□□□□□□□" in (await win(room, table)).text
    await win(room, await room.start("tictactoe", level="medium"))
    await room.restart()
    assert "Rung 2 AI" in (await win(room, await ladder_game(room))).text
    assert "Rung 4 AI" in (await ladder_game(room)).text
    assert "Easy AI" in (await ladder_game(room, host=room.bob)).text
    assert "Easy AI" in (await room.start("mancala", level="ladder")).text


async def test_the_finished_board_offers_the_next_rung_once_and_to_its_player(room):
    table = await win(room, await ladder_game(room))
    assert "not playing" in private(await table.press(room.eve, "Next rung"))
    await table.press(room.ada, "Next rung")
    assert "Next rung" not in table.labels
    [following] = room.said("Ladder rung 2 of 8")
    assert "Rung 2 AI" in text(following) and "Series" not in text(following)
    assert len(await room.rows("SELECT id FROM matches")) == 2


async def test_a_win_from_a_custom_position_climbs_nothing(room):
    table = await room.start("tictactoe", level="expert", position=WON_IN_ONE)
    assert "Not for the ladder" in table.text
    await table.type_moves("3")
    assert "Next rung" not in table.labels
    assert "ladder" not in await shown(room, "profile")


async def test_options_that_leave_it_to_luck_do_not_count(room):
    table = await room.start("martianchess", level="expert", quiet_limit=1)
    assert "Not for the ladder" in table.text


@pytest.mark.parametrize(
    ("help_", "confirm"), [("Hint", "Show the hint"), ("Take back", "Take back anyway")]
)
async def test_help_says_first_that_it_costs_the_climb(room, help_, confirm):
    await win(room, await ladder_game(room))
    table = await ladder_game(room)
    assert "win with no hint or takeback" in table.text
    await table.tap_moves()
    question = await table.press(room.ada, help_)
    assert "will not beat rung 2" in private(question)
    assert not (await table.stored()).terms.assisted
    await room.ada.click(question.response, label=confirm)
    await win(room, table)
    assert "Not for the ladder, after a hint or a takeback" in table.text
    assert await room.rows("SELECT rung FROM climbs") == [(1,)]


async def test_help_is_not_questioned_at_a_rung_that_is_beaten_already(room):
    await win(room, await ladder_game(room))
    table = await room.start("tictactoe", level="easy")
    await table.tap_moves()
    assert "Try" in private(await table.press(room.ada, "Hint"))


async def test_a_hint_before_resigning_erases_no_loss(room):
    table = await ladder_game(room)
    await table.press(room.ada, "Hint")
    await table.resign(room.ada)
    assert "0 wins, 1 loss" in await shown(room, "profile")


async def test_profiles_and_leaderboards_show_the_climb_until_it_is_forgotten(room):
    await win(room, await ladder_game(room))
    await win(room, await room.start("tictactoe", level="medium", host=room.bob), room.bob)
    assert "Tic-tac-toe ladder: ■□□□□□□□ rung 1" in await shown(room, "profile")
    board = await shown(room, "leaderboard", game="tictactoe")
    assert f"- {room.bob.mention} □□■□□□□□ rung 3\n- {room.ada.mention} ■□□□□□□□ rung 1" in board
    question = (await room.bob.slash(room.channel, "forget-me")).response
    await room.bob.click(question, label="Yes, forget me")
    assert f"Ladder: {room.ada.mention}" in await shown(room, "leaderboard")
    assert await room.rows("SELECT user_id FROM climbs") == [(room.ada.id,)]
