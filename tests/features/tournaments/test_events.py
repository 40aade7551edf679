import pytest

from bot.core.timing import MINUTE
from bot.features.tournaments.clocks import FIRST_MOVE
from bot.match.clock.timing import TIME_TO_RETURN
from harness.event import Event
from harness.room import private
from rules import GAMES, number_option
from tests.support import three


@pytest.fixture
def four(room):
    return [room.ada, room.bob, room.eve, room.mod]


async def test_a_latecomer_joins_a_swiss_until_half_way(room, four):
    event = await Event.start(room, "mancala", four, format="swiss", rounds=2)
    assert "You are in" in private(await event.press(room.onlooker, "Join"))
    await event.win(four)
    assert "Join" not in event.labels
    assert "You play" in private(await event.press(room.onlooker, "My game"))
    await event.win([*four, room.onlooker])
    assert next(iter(event.points.items())) == (room.ada.mention, 6)
    assert private(await event.press(room.bob, "Pairings")).count("has a bye") == 1


async def test_a_no_show_loses_once_unrated_and_is_paired_again_only_on_returning(room):
    event = await Event.start(room, "mancala", [room.ada, room.bob], format="arena")
    [table] = event.tables()
    absent, present = table.mover, table.waiter
    await room.wait(FIRST_MOVE)
    await room.wait(MINUTE)
    assert event.points == {present.mention: 3, absent.mention: 0}
    assert not event.tables()
    await absent.click((await table.press(absent, "My game")).response, label="I'm back")
    await event.settle()
    await event.tables()[0].resign(absent)
    assert await room.rows("SELECT * FROM ratings") == []


async def test_an_arena_pairs_the_free_lets_them_pause_and_ends_on_the_minute(room, four):
    event = await Event.start(room, "mancala", four, format="arena", minutes=2)
    await event.press(room.mod, "Pause")
    await event.win(four)
    await room.wait(5)
    await event.settle()
    [table] = event.tables()
    assert room.mod.id not in (await table.stored()).seats.people.values()
    await table.until_both_have_moved()
    await room.wait(2 * MINUTE - 5)
    assert room.said("has ended")
    await table.resign(table.mover)
    await event.settle()
    assert sum(event.points.values()) == 6
    assert len(room.said("has ended")) == 1


async def test_a_knockout_is_seeded_by_rating(room):
    table = await room.start("mancala", host=room.eve, guest=room.bob)
    await table.until_both_have_moved()
    await table.resign(room.bob)
    event = await Event.start(room, "mancala", [room.ada, room.bob, room.eve], format="knockout")
    assert f"{room.eve.mention} has a bye" in private(await event.press(room.ada, "Pairings"))
    for _ in range(2):
        await event.win([room.bob, room.ada, room.eve])
    assert list(event.points) == [room.bob.mention, room.eve.mention, room.ada.mention]
    refusal = await room.mod.slash(room.channel, "tournament result", match=2)
    assert "later game" in private(refusal)


async def test_a_whole_game_clock_charges_each_turn_adds_its_increment_and_spares_downtime(room):
    event = await Event.start(room, "tictactoe", [room.ada, room.bob], format="swiss", clock="3+2")
    [table] = event.tables()
    await room.wait(30)
    await table.tap_moves()
    await room.wait(10)
    await room.restart(down_for=600)
    await table.tap_moves()
    assert (await table.stored()).clock.banks == pytest.approx((152, 172), abs=1)
    assert "(+2 s a turn)" in table.text
    await room.wait(TIME_TO_RETURN + 150)
    assert not (await table.stored()).result
    await room.wait(3)
    assert "ran out of time" in table.text


async def test_no_game_outlasts_what_the_host_was_told(room):
    people = [room.ada, room.bob]
    event = await Event.create(room, "morris", people, format="swiss", rounds=1, clock="2+2")
    assert "at most 8 minutes" in event.text
    await event.press(room.ada, "Start")
    await event.settle()
    await event.tables()[0].until_both_have_moved()
    # As if both had played quickly enough to live on the increment.
    await room.rows("UPDATE matches SET deadline = deadline + 900, due_at = due_at + 900")
    await room.wait(8 * MINUTE)
    assert list(event.points.values()) == [1, 1]
    assert room.said("has ended")


async def test_a_finished_games_thread_is_archived(room):
    event = await Event.start(room, "mancala", [room.ada, room.bob], format="knockout")
    [table] = event.tables()
    assert str(table.channel.id) in private(await event.press(room.bob, "My game"))
    await event.win([room.ada, room.bob])
    assert not (await room.bot.fetch_channel(table.channel.id)).archived
    await room.restart(down_for=MINUTE)
    assert (await room.bot.fetch_channel(table.channel.id)).archived


async def test_256_entrants_are_all_reminded_and_each_finds_their_own_row(room):
    event = await Event.create(room, "tictactoe", [room.ada], format="swiss", starts="in 20m")
    await room.rows(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 254)"
        " INSERT INTO entrants (tournament_id, number, user_id, gone)"
        f" SELECT 1, i, {9 * 10**18} + i, 0 FROM n"
    )
    await event.press(room.bob, "Join")
    assert "is full" in private(await event.press(room.eve, "Join"))
    await room.wait(10 * MINUTE)
    assert sum(message.content.count("<@") for message in room.said("**Check in**")) == 256
    await room.rows("UPDATE entrants SET away = 0 WHERE number < 16")
    assert "Not everyone" in private(await event.press(room.ada, "Start"))
    await event.press(room.mod, "Start")
    await event.settle()
    await room.wait(5)
    assert "…and 240 more" in event.text
    [bulletin] = room.said("The live table")
    assert bulletin.id == room.channel.history(viewer=room.onlooker)[-1].id
    page = (await room.bob.click(bulletin, label="Standings")).response
    assert f"{room.bob.mention} · **0**" in page.content
    assert room.ada.mention in (await room.bob.click(page, label="First")).response.content
    await event.confirm(room.mod, "end", "Yes, end it")
    await room.wait(5)
    assert not room.said("The live table")


@pytest.mark.parametrize("returns", [True, False])
async def test_a_swiss_waits_a_little_for_those_who_pause(room, four, returns):
    event = await Event.start(room, "mancala", four, format="swiss", rounds=3)
    pausing = [room.people[p] for p in (await event.tables()[0].stored()).seats.people.values()]
    for person in pausing:
        await event.press(person, "Pause")
    await event.win(four)
    assert "unless those who are away" in event.text
    if returns:
        await event.press(pausing[0], "Join")
    await room.wait(0 if returns else 3 * MINUTE)
    await event.settle()
    assert bool(event.tables()) is returns
    assert bool(room.said("It ended early")) is not returns


async def test_whoever_was_ready_is_called_when_a_no_shows_fleet_is_laid_for_them(room):
    event = await Event.start(room, "battleship", [room.ada, room.bob], format="knockout")
    await event.tables()[0].get_ready(room.ada)
    await room.wait(3 * MINUTE)
    await event.settle()
    [call] = room.said("is waiting for you")
    assert [user.id for user in call.mentions] == [room.ada.id]


async def test_a_start_long_after_the_sign_up_leaves_the_whole_clock_to_come(room):
    event = await Event.create(room, "mancala", [room.ada, room.bob], format="knockout")
    assert "first move is due within 90 seconds" in event.text
    await room.wait(60 * MINUTE)
    await event.press(room.ada, "Start")
    await event.settle()
    await room.wait(4 * MINUTE)
    assert event.tables()


async def test_a_command_means_the_tournament_that_one_is_in(room):
    await Event.create(room, "mancala", [room.ada], starts="in 1h")
    await Event.create(room, "dots", [room.bob], starts="in 2h")
    for command in ("leave", "cancel"):
        answer = await room.bob.slash(room.channel, f"tournament {command}")
        assert "tournament 2" in private(answer)


@pytest.mark.parametrize("moves", [0, 1])
async def test_a_board_dealt_just_before_an_arena_ends_is_no_loss_and_pings_nobody(room, moves):
    people = [room.ada, room.bob]
    event = await Event.start(room, "tictactoe", people, format="arena", minutes=2)
    await event.tables()[0].until_both_have_moved()
    await room.wait(100)
    await event.win(people)
    await event.tables()[0].tap_moves(moves)
    for seconds in (20, FIRST_MOVE, 5 * MINUTE):
        await room.wait(seconds)
        await event.settle()
    assert "🥇" in room.channel.history(viewer=room.onlooker)[-1].content
    assert await room.rows("SELECT ending FROM matches ORDER BY id") == [
        ("resigned",),
        ("stopped",),
    ]


async def test_resigning_unplayed_arena_games_cannot_ping_an_opponent_again_and_again(room):
    event = await Event.start(room, "tictactoe", [room.ada, room.bob], format="arena")
    for _ in range(10):
        for table in event.tables():
            await table.resign(room.bob)
        await room.wait(6)
        answer = await event.press(room.bob, "Join")
        await event.settle()
    assert len(room.said("Part of tournament")) == 1
    assert "you sit out" in private(answer)
    await room.wait(MINUTE + 1)
    await event.press(room.bob, "Join")
    await event.settle()
    assert event.tables()


@pytest.mark.parametrize("terms", [{"format": "swiss", "rounds": 1}, {"format": "round-robin"}])
async def test_whoever_has_no_game_left_is_promised_no_board(room, terms):
    people = [room.ada, room.bob, room.eve]
    event = await Event.start(room, "mancala", people, **terms)
    for _ in range(0 if "rounds" in terms else 2):
        await event.win(people)
    playing = (await event.tables()[0].stored()).seats.people.values()
    [done] = (person for person in people if person.id not in playing)
    assert "no more games" in private(await event.press(done, "My game"))


async def test_a_knockout_shows_its_seeds_and_who_went_through_on_them(room, four):
    event = await Event.start(room, "mancala", four, format="knockout")
    assert f"{room.eve.mention} · **0** · 0W 0D 0L · seed 3" in event.text
    await event.draw()
    replay = await event.table_of(room.eve)
    await event.draw()
    why = f"After two draws, {room.bob.mention} goes through as the higher seed."
    assert why in replay.text
    assert private(await event.press(room.ada, "Pairings")).count(why) == 1
    assert "seed 3 · out after two draws" in event.text
    assert "higher seed" in private(await event.press(room.eve, "My game"))


async def test_resigning_each_arena_game_at_once_brings_one_board_a_minute(room):
    event = await Event.start(room, "tictactoe", [room.ada, room.bob], format="arena")
    for _ in range(5):
        await event.win([room.ada, room.bob])
        await room.wait(10)
        await event.settle()
    assert len(room.said("Part of tournament")) == 1
    await room.wait(10)
    await event.settle()
    assert event.tables()


async def test_a_game_that_cannot_seat_two_has_no_tournament(room, monkeypatch):
    for_three = (number_option("players", 3, 3, 8), number_option("coins", 9, 3, 24))
    monkeypatch.setitem(GAMES, "mancala", three.coins(name="mancala", options=for_three))
    refusal = await room.ada.slash(room.channel, "tournament create", game="mancala")
    assert "needs more than two players" in private(refusal)


async def test_games_get_threads_until_a_manager_says_otherwise(room):
    await Event.start(room, "mancala", [room.ada, room.bob], format="swiss")
    assert len(room.channel.threads) == 1
    await room.configure("Tournaments", "Use no threads")
    room.channel = room.guild.create_text_channel("other")
    event = await Event.start(room, "mancala", [room.eve, room.onlooker], format="swiss")
    assert event.tables() and not room.channel.threads
