"""What one member can make the bot do to another."""

from bot.core.timing import DAY
from harness.room import pings_of, private, seen


async def declined(room, times, host=None):
    for _ in range(times):
        await (await room.open("mancala", room.bob, host=host)).press(room.bob, "Decline")


async def test_ten_declined_challenges_ping_twice_even_across_a_restart(room):
    await declined(room, 5)
    await room.restart()
    await declined(room, 5)
    assert pings_of(room, room.bob) == 2
    await declined(room, 1, host=room.eve)
    await room.wait(DAY + 1)
    await declined(room, 1)
    assert pings_of(room, room.bob) == 4


async def test_someone_who_accepts_is_pinged_again(room):
    for _ in range(4):
        await (await room.start("mancala")).resign(room.ada)
    assert pings_of(room, room.bob) == 4


async def test_posting_a_challenge_again_does_not_ping_again(room):
    await room.open("mancala", room.bob)
    for _ in range(3):
        await room.ada.slash(room.channel, "board")
    assert pings_of(room, room.bob) == 1


async def test_being_forgotten_buys_no_more_pings(room):
    await declined(room, 2)
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label="Yes, forget me")
    await declined(room, 2)
    assert pings_of(room, room.bob) == 2


async def test_pings_off_silences_challenges_and_the_switch_shows_it(room):
    listing = (await room.bob.slash(room.channel, "games")).response
    await room.bob.click(listing, label="Turn my pings off")
    assert "Turn my pings on" in str(seen(listing))
    await declined(room, 1)
    assert pings_of(room, room.bob) == 0


async def test_a_ping_loses_its_button_once_its_player_has_tapped_it(room):
    table = await room.start("tictactoe", clock="1 day")
    await table.type_moves("1")
    await room.wait(1)
    [ping] = room.said("Your turn")
    assert "won't ping" in private(await room.eve.click(ping, label="Turn my pings off"))
    assert room.said("Your turn")
    await room.bob.click(ping, label="Turn my pings off")
    assert "pings off" not in str([seen(message) for message in room.said("match 1")])


async def test_who_pinged_whom_is_kept_for_a_day(room):
    await declined(room, 1)
    await room.wait(DAY / 2)
    assert await room.rows("SELECT guest_id FROM challenge_pings") == [(room.bob.id,)]
    await room.wait(DAY / 2 + 1)
    assert await room.rows("SELECT guest_id FROM challenge_pings") == []
