"""Every way in which Bob could reach Ada, who has blocked him."""

from bot.core.timing import DAY, HOUR, MINUTE
from bot.features.moderation import blocking
from harness.event import Event
from harness.room import pings_of, private, text
from tests.features.moderation.acts import (
    UNAVAILABLE,
    all_move,
    ask_for_alerts,
    block,
    forget,
    labels,
    seated,
    table_of,
    won_by,
)


async def listed_for(room, member):
    return private(await member.slash(room.channel, "games"))


async def test_a_challenge_looks_unanswered_and_is_neither_pinged_nor_listed(room):
    earlier = await room.open("morris", room.ada, host=room.bob)
    assert pings_of(room, room.ada) == 1 and "Morris" in await listed_for(room, room.ada)
    await block(room, room.ada, room.bob)
    await room.restart()
    challenge = await room.open("mancala", room.ada, host=room.bob)
    invitation = await room.open("dots", room.ada, host=room.bob, players=3)
    to_another = await room.open("mancala", room.eve, host=room.bob)

    def shape(table, guest):
        return table.text.split("\n", 1)[1].replace(guest.mention, ""), table.labels

    assert shape(challenge, room.ada) == shape(to_another, room.eve)
    assert "(invited)" in invitation.text and "Accept" in earlier.labels
    assert "](" not in await listed_for(room, room.ada)
    assert (await listed_for(room, room.bob)).count("](") == 4
    assert "You have blocked" in private(await challenge.press(room.ada, "Accept"))
    await room.bob.slash(room.channel, "board", match=challenge.number)
    await room.wait(3 * DAY)
    assert "Nobody answered" in challenge.text
    assert (pings_of(room, room.ada), pings_of(room, room.eve)) == (1, 1)


async def test_no_seat_is_taken_by_join_by_play_or_by_opening_the_same_table(room):
    duel = await room.open("mancala", first="random")
    others = await table_of(room, room.eve, room.ada)
    door = (await room.bob.slash(room.channel, "play")).response
    assert "· match" in text(door)
    await block(room, room.ada, room.bob)
    assert UNAVAILABLE in private(await room.bob.click(door, label=f"Join {duel.number}"))
    for table in (duel, others):
        assert UNAVAILABLE in private(await table.press(room.bob, "Join"))
    assert "· match" not in private(await room.bob.slash(room.channel, "play"))
    own = await room.open("mancala", host=room.bob, first="random")
    assert await seated(duel) == [room.ada]

    await duel.press(room.ada, "Cancel")
    assert "· match" not in private(await room.ada.slash(room.channel, "play"))
    assert (await room.open("mancala", first="random")).number != own.number
    assert (await room.open("mancala", host=room.eve, first="random")).number == own.number


async def test_a_block_parts_the_two_at_tables_that_have_not_begun(room):
    hers, his = await table_of(room, room.ada, room.bob), await room.open("morris", room.bob)
    theirs = await table_of(room, room.eve, room.bob, room.ada, players=4)
    await block(room, room.ada, room.bob)
    await room.wait(0)
    assert await seated(hers) == [room.ada] and room.bob.mention not in hers.text
    assert await seated(theirs) == [room.eve, room.bob]
    assert "Cancelled" in his.text
    refused = await room.ada.slash(room.channel, "mancala", opponent=room.bob)
    assert "You have blocked" in private(refused)


async def test_his_table_alerts_others_but_not_her(room):
    for member in (room.ada, room.eve):
        await ask_for_alerts(room, member)
    await block(room, room.ada, room.bob)
    await room.open("mancala", host=room.bob)
    await room.wait(MINUTE)
    assert (pings_of(room, room.ada), pings_of(room, room.eve)) == (0, 1)


async def test_a_rematch_goes_unanswered_even_if_she_had_asked_for_it(room):
    table = await won_by(room, room.ada, room.bob)
    await table.press(room.ada, "Rematch")
    await block(room, room.ada, room.bob)
    assert not (await table.press(room.bob, "Rematch")).response.ephemeral
    assert "You have blocked" in private(await table.press(room.ada, "Rematch"))
    assert (await table.stored()).series.next_id is None


async def test_the_next_game_of_a_group_is_without_him(room):
    table = await table_of(room, room.ada, room.bob, room.eve)
    await all_move(table)
    await room.mod.slash(room.channel, "stop", match=table.number)
    gathering = (await table.press(room.bob, "Next game")).response
    await block(room, room.ada, room.bob)
    assert "not at this table" in private(await room.bob.click(gathering, label="Dots and Boxes"))
    assert UNAVAILABLE in private(await room.bob.click(gathering, label="Join"))
    assert UNAVAILABLE in private(await table.press(room.bob, "Next game"))
    await room.eve.click(gathering, label="Dots and Boxes")
    started = await room.eve.click(gathering, label="Mancala")
    assert {*await seated(room.table_of(started.followups[0]))} == {room.ada, room.eve}


async def test_in_a_match_under_way_only_her_own_clock_pings_her(room):
    table = await room.start("tictactoe", host=room.ada, clock="1 day")
    await block(room, room.ada, room.bob)
    await table.type_moves("1")
    await room.wait(HOUR)
    his = pings_of(room, room.bob)
    await table.press(room.bob, "Offer draw")
    await table.type_moves("4")
    await room.wait(HOUR)
    assert pings_of(room, room.ada) == 0
    await room.wait(18 * HOUR)
    assert pings_of(room, room.ada) == 1
    await table.type_moves("2")
    await room.wait(HOUR)
    assert pings_of(room, room.bob) == his + 1
    await room.wait(DAY)
    await room.wait(0)
    assert room.said("has ended") and pings_of(room, room.ada) == 1


async def test_an_arena_never_pairs_them_and_others_play_both(room):
    await block(room, room.ada, room.bob)
    event = await Event.start(room, "tictactoe", [room.ada, room.bob], format="arena")
    assert not event.tables()
    await event.press(room.eve, "Join")
    met = []
    for _ in range(2):
        await room.wait(10)
        await event.settle()
        [table] = event.tables()
        met += await seated(table)
        await event.win([room.eve, room.ada, room.bob])
    assert sorted(person.name for person in met) == ["Ada", "Bob", "Eve", "Eve"]


async def test_a_block_dodges_no_game_of_a_knockout(room):
    await block(room, room.ada, room.bob)
    event = await Event.start(room, "tictactoe", [room.ada, room.bob], format="knockout")
    assert {*await seated(event.tables()[0])} == {room.ada, room.bob}


async def test_a_block_outlasts_the_forgetting_of_both_and_is_listed_and_lifted(room):
    assert f"`1` {room.bob.mention}" in private(await block(room, room.ada, room.bob))
    for member in (room.bob, room.ada):
        await forget(room, member)
    stored = repr(await room.rows("SELECT * FROM blocks"))
    assert str(room.ada.id) not in stored and str(room.bob.id) not in stored
    table = await room.open("mancala")
    assert UNAVAILABLE in private(await table.press(room.bob, "Join"))
    assert "nobody" in private(await room.bob.slash(room.channel, "block"))
    blocks = (await room.ada.slash(room.channel, "block")).response
    assert "`1` A former player" in text(blocks)
    await room.ada.click(blocks, label="Lift 1")
    await table.press(room.bob, "Join")
    assert await seated(table) == [room.ada, room.bob]


async def test_the_list_has_pages_and_a_limit(room, monkeypatch):
    monkeypatch.setattr(blocking, "MOST_BLOCKS", 11)
    for member in (room.bob, *(room.add(f"pest{number}") for number in range(10)), room.bob):
        blocks = (await block(room, room.ada, member)).response
    assert "most blocks" in private(await block(room, room.ada, room.eve))
    assert "That is you" in private(await block(room, room.ada, room.ada))
    assert "a bot" in private(await block(room, room.ada, room.this_bot))
    await room.ada.click(blocks, label="▶")
    assert f"`11` {room.bob.mention}" in text(blocks)
    await room.ada.click(blocks, label="Lift 11")
    assert labels(blocks) == [f"Lift {number}" for number in range(1, 11)]
