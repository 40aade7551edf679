import asyncio

import pytest

from bot.core.timing import DAY, HOUR
from bot.match.clock.timing import AT_THE_BOARD, IDLE_LIMIT, LOBBY_LIFE, TIME_TO_RETURN
from bot.ui.refusal import Refusal
from harness.event import Event
from harness.room import open_room, private, seen
from tests.support.games import DUELS


async def under_way(room, clock, game="mancala"):
    table = await room.start(game, clock=clock)
    await table.until_both_have_moved()
    return table


@pytest.mark.parametrize("game", DUELS)
async def test_a_timeout_loses_once_and_stays_lost(room, game):
    table = await under_way(room, "1 minute", game)
    assert f"Time runs out <t:{int(room.now) + 60}:R>" in table.text
    late, waiter = table.mover, table.waiter
    await room.wait(59)
    assert table.mover is late
    await room.wait(1)
    assert f"{waiter.mention} wins: {late.mention} ran out of time" in table.text
    assert "is over" in private(
        await late.slash(room.channel, "move", move="1", match=table.number)
    )
    await room.wait(DAY)
    assert len(room.said("has ended")) == 1


async def test_before_both_have_moved_a_timeout_only_aborts(room):
    table = await room.start("tictactoe", clock="1 minute")
    await table.tap_moves()
    await room.wait(60)
    assert "Aborted" in table.text
    assert await room.rows("SELECT * FROM ratings") == []


async def test_time_for_which_the_bot_was_down_is_given_back(room):
    table, lobby = (
        await under_way(room, "5 minutes"),
        await room.open("dots", room.bob, clock="5 minutes"),
    )
    await room.wait(200)
    await room.restart(down_for=LOBBY_LIFE)
    await room.wait(10)
    assert f"<t:{int(room.now) + TIME_TO_RETURN + 90}:R>" in table.text
    assert "Accept" in lobby.labels
    await room.wait(TIME_TO_RETURN)
    await room.restart(down_for=20)
    await room.wait(89)
    assert "Resign" in table.labels
    await room.wait(1)
    assert "ran out of time" in table.text


@pytest.mark.parametrize(("late", "result"), [(False, ("rules", 0)), (True, ("timeout", 1))])
async def test_a_move_that_races_the_sweep_counts_only_if_it_came_in_time(room, late, result):
    table = await room.start("tictactoe", clock="1 minute")
    await table.type_moves("1 4 2 5")
    await room.wait(59.5)
    room.now += 0.5 * late

    async def sweep_after_the_deadline():
        room.now += 1
        await room.bot.sweep()

    move = room.bot.services.play.move(table.number, room.ada.id, "3", None)
    answer, _ = await asyncio.gather(move, sweep_after_the_deadline(), return_exceptions=True)
    await room.wait(60)
    match = await table.stored()
    assert (match.result.ending, match.result.winner) == result
    assert isinstance(answer, Refusal) == late
    assert len(await table.moves()) == (4 if late else 5)
    assert await room.rows("SELECT games FROM ratings") == [(1,), (1,)]


@pytest.mark.parametrize("deed", ["tap", "type", "resign", "draw"])
async def test_what_comes_after_the_deadline_is_too_late_although_no_sweep_has_run(room, deed):
    table = await under_way(room, "1 minute")
    late, waiter, moves = table.mover, table.waiter, await table.moves()
    await table.press(waiter, "Offer draw")
    question = (await table.press(waiter, "Resign")).response
    room.now += HOUR
    match deed:
        case "tap":
            await table.tap_moves()
        case "type":
            await table.type_moves((await table.stored()).state.legal_moves()[0])
        case "resign":
            await waiter.click(question, label="Yes, resign")
        case "draw":
            await table.press(late, "Accept draw")
    await room.wait(10)
    assert f"{waiter.mention} wins: {late.mention} ran out of time" in table.text
    assert await table.moves() == moves
    assert len(room.said("has ended")) == 1


async def test_a_challenge_cannot_be_accepted_after_it_has_expired(room):
    table = await room.open("mancala", room.bob, clock="5 minutes")
    room.now += LOBBY_LIFE
    await table.press(room.bob, "Accept")
    assert "expired" in table.text


async def test_no_clock_runs_until_a_board_has_been_delivered(room):
    event = await Event.create(room, "mancala", [room.ada, room.bob, room.eve], clock="1 minute")
    await event.press(room.ada, "Start")
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=5)
    await event.settle()
    while not event.tables():
        await room.wait(59)
    [table] = event.tables()
    await room.wait(0)
    assert room.said("is on again", table.channel)
    await room.wait(TIME_TO_RETURN + 59)
    assert await room.rows("SELECT ending FROM matches") == [(None,)]
    await room.wait(1)
    assert "ran out of time" in table.text


async def test_a_turn_that_cannot_be_shown_is_tried_for_as_long_as_it_takes(room):
    event = await Event.create(room, "mancala", [room.ada, room.bob, room.eve], clock="1 day")
    await event.press(room.ada, "Start")
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=12)
    for _ in range(15):
        await room.wait(2 * HOUR)
    assert event.tables()


async def test_a_jump_ahead_that_is_put_right_within_seconds_gives_only_the_time_to_return(room):
    table = await under_way(room, "1 minute")
    await room.wait(10)
    await room.restart(down_for=DAY)
    await room.wait(5)
    await room.wait(-DAY)
    await room.wait(TIME_TO_RETURN + 44)
    assert "Resign" in table.labels
    await room.wait(1)
    assert "ran out of time" in table.text


async def test_a_sign_up_does_not_expire_while_the_bot_is_down(room):
    event = await Event.create(room, "mancala", [room.ada])
    await room.restart(down_for=8 * DAY)
    await event.settle()
    assert "Press Join" in event.text


async def test_a_board_that_can_never_be_delivered_has_no_loser(room):
    event = await Event.create(room, "mancala", [room.ada, room.bob, room.eve], clock="1 minute")
    await event.press(room.ada, "Start")
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    await event.settle()
    await room.wait(IDLE_LIMIT)
    assert await room.rows("SELECT ending, winner FROM matches WHERE id = 1") == [("unseen", None)]


async def test_a_tap_that_the_database_failed_is_not_held_against_its_player(tmp_path):
    async with open_room(str(tmp_path / "games.db")) as room:
        table = await under_way(room, "1 minute")
        await room.wait(56)
        mover, label, moves = table.mover, table.labels[0], await table.moves()
        await room.rows(
            "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT zeroblob(2e9); END"
        )
        assert (await table.press(mover, label)).response.ephemeral
        await room.rows("DROP TRIGGER full")
        room.errors.clear()
        await room.wait(6)
        await room.restart()
        await room.wait(50)
        assert f"<t:{int(room.now) + 10}:R>" in table.text
        await table.press(mover, label)
        assert len(await table.moves()) == len(moves) + 1


async def test_after_the_hosts_time_jumps_ahead_and_back_every_clock_is_right(room):
    running = await under_way(room, "5 minutes")
    await room.wait(100)
    await room.restart(down_for=DAY)
    during = await under_way(room, "2 minutes")
    await room.wait(40)
    await room.wait(-DAY)
    await room.wait(0)
    new = await under_way(room, "1 minute")
    for seconds, table in ((59, new), (19, during), (TIME_TO_RETURN + 79, running)):
        await room.wait(seconds)
        assert "Resign" in table.labels
        await room.wait(1)
        assert "ran out of time" in table.text


async def test_after_the_hosts_time_jumps_back_a_restart_still_gives_time_back(room):
    await room.wait(0)
    await room.wait(-DAY)
    table = await under_way(room, "1 minute")
    await room.wait(10)
    await room.restart(down_for=120)
    await room.wait(TIME_TO_RETURN + 49)
    assert "Resign" in table.labels
    await room.wait(1)
    assert "ran out of time" in table.text


async def test_one_players_ping_switch_does_not_silence_the_other(room):
    listing = (await room.ada.slash(room.channel, "games")).response
    await room.ada.click(listing, label="Turn my pings off")
    table = await room.open("battleship", room.ada, host=room.bob)
    await room.wait(LOBBY_LIFE / 2)
    await table.press(room.ada, "Accept")
    await room.wait(1)
    assert room.pinged() == [[room.bob.id]]


@pytest.mark.parametrize(("clock", "limit"), [("8 hours", 8 * HOUR), ("none", IDLE_LIMIT)])
async def test_a_long_deadline_gets_one_reminder(room, clock, limit):
    table = await under_way(room, clock)
    for _ in range(15):
        await room.wait(limit / 16)
    assert room.pinged("is waiting for you") == [[table.mover.id]]
    [reminder] = room.said("is waiting for you")
    assert reminder.content.startswith(f"{table.mover.mention} **")


async def test_a_slow_game_pings_whoever_has_left_the_board_unless_they_switch_it_off(room):
    table = await room.start("tictactoe", clock="1 day")
    await table.type_moves("1")
    await room.wait(1)
    [ping] = room.said("Your turn")
    assert [user.id for user in ping.mentions] == [room.bob.id]
    await room.bob.click(ping, label="Turn my pings off")
    await table.type_moves("2")
    await room.wait(1)
    assert room.pinged() == [[room.bob.id]]
    await room.wait(AT_THE_BOARD)
    assert room.pinged() == [[room.bob.id], [room.ada.id]]

    await table.type_moves("3")
    await room.wait(HOUR)
    assert room.pinged() == [[room.bob.id], [room.ada.id]]
    listing = (await room.bob.slash(room.channel, "games")).response
    assert "Turn my pings on" in str(seen(listing))


async def test_a_reminder_takes_the_place_of_its_turns_ping_and_goes_when_the_match_ends(room):
    table = await room.start("tictactoe", clock="1 day")
    await table.type_moves("1")
    for seconds in (1, 20 * HOUR, 1):
        await room.wait(seconds)
    assert room.pinged() == [[room.bob.id]]
    assert [len(room.said(words)) for words in ("Your turn", "is waiting for you")] == [0, 1]
    await table.resign(room.ada)
    await room.wait(1)
    assert not room.said("is waiting for you")


async def test_without_a_clock_the_ping_comes_after_an_hour(room):
    table = await under_way(room, "none", "tictactoe")  # An extra turn would need no ping.
    await room.wait(HOUR - 1)
    assert room.pinged() == []
    await room.wait(1)
    assert room.pinged() == [[table.mover.id]]


@pytest.mark.parametrize("first", ["me", "opponent"])
async def test_a_challenge_accepted_late_pings_its_host_if_they_are_to_move(room, first):
    table = await room.open("mancala", room.bob, first=first, clock="1 hour")
    await room.wait(LOBBY_LIFE / 2)
    await table.press(room.bob, "Accept")
    await room.wait(1)
    assert room.pinged() == ([[room.ada.id]] if first == "me" else [])


async def test_a_rematch_accepted_late_pings_whoever_asked_for_it(room):
    table = await room.start("tictactoe")
    await table.resign(room.bob)
    await table.press(room.bob, "Rematch")
    await room.wait(DAY)
    await table.press(room.ada, "Rematch")
    await room.wait(1)
    assert room.pinged() == [[room.bob.id]]


async def test_the_last_fleet_to_be_ready_pings_whoever_fires_first(room):
    table = await room.open("battleship", room.bob, clock="1 day")
    await table.press(room.bob, "Accept")
    await table.get_ready(room.ada)
    await room.wait(HOUR)
    assert room.pinged() == [[room.bob.id]]
    await table.get_ready(room.bob)
    await room.wait(1)
    assert room.pinged() == [[room.bob.id], [room.ada.id]]


async def test_a_quick_game_pings_nobody(room):
    await under_way(room, "15 minutes")
    await room.wait(14 * 60)
    assert not room.pinged() + room.pinged("waiting for you")
