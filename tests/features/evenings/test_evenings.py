"""A group plays several games in a row."""

import pytest

from bot.core.timing import HOUR, MINUTE
from bot.match.play import limits
from harness import reading
from harness.room import open_room, private, seen, text
from rules import GAMES
from tests.support import three


@pytest.fixture
async def room(database, pool, monkeypatch):
    monkeypatch.setitem(GAMES, "coins", three.GAME)
    async with open_room(database, pool=pool) as room:
        yield room


async def first_game(room, **options):
    """Bob comes first, Ada second and Eve third."""
    table = room.table(await room.ada.slash(room.channel, "coins", first="me", **options))
    for guest in (room.bob, room.eve):
        await table.press(guest, "Join")
    await table.type_moves("2 2 2 2 1")
    return table


async def gather(table, user):
    return (await table.press(user, "Next game")).response


async def pick(room, user, gathering, game):
    """Many games come as a menu, and a few as buttons."""
    menu, values = reading.menu_of(seen(gathering))
    if game in values:
        picked = await user.select(gathering, [values[game]], custom_id=menu)
        return room.table_of(picked.followups[0])
    return room.table_of((await user.click(gathering, label=game)).followups[0])


async def test_a_newcomer_sits_down_a_leaver_gets_up_and_the_score_runs_on(room):
    gathering = await gather(await first_game(room), room.eve)
    assert f"🥇 {room.bob.mention} · 2 points" in text(gathering)
    assert "Coins" in reading.labels(seen(gathering))
    assert "Mancala" not in reading.labels(seen(gathering))
    assert "not at this table" in private(await room.mod.click(gathering, label="Coins"))
    await room.mod.click(gathering, label="Join")
    await room.restart()
    second = await pick(room, room.ada, gathering, "Coins")
    assert second.mover is room.eve
    await second.type_moves("2 2 2 2")
    await second.resign(room.bob)
    await second.type_moves("1")
    assert (await second.stored()).result.places == (2, 1, 3, 4)

    gathering = await gather(second, room.ada)
    assert room.bob.mention not in text(gathering).split("At the table")[1]
    await room.ada.click(gathering, label="Leave")
    duel = await pick(room, room.mod, gathering, "Tic-tac-toe")
    await duel.type_moves("1 4 2 5 3")
    await room.eve.click(final := await gather(duel, room.eve), label="End the evening")
    assert text(final).splitlines() == [
        f"👑 {room.eve.mention} and {room.mod.mention} share the evening!",
        f"🥇 {room.eve.mention} · 3 points",
        f"🥇 {room.mod.mention} · 3 points",
        f"🥉 {room.ada.mention} · 2 points",
        f"🥉 {room.bob.mention} · 2 points",
    ]
    assert "is over" in private(await duel.press(room.eve, "Next game"))


async def test_two_who_pick_at_once_start_one_game(room):
    table = await first_game(room)
    one, other = [await gather(table, user) for user in (room.ada, room.bob)]
    assert other.ephemeral and not one.ephemeral
    await pick(room, room.ada, one, "Coins")
    assert "match 2" in private(await room.bob.click(other, label="Coins"))
    assert await room.rows("SELECT COUNT(*) FROM matches") == [(2,)]


async def test_a_group_that_just_stops_has_its_winner_named_once(room):
    second = await pick(room, room.ada, await gather(await first_game(room), room.ada), "Coins")
    await second.type_moves("2 2 2 2 1")
    for player in (room.ada, room.bob, room.eve):
        following = (await second.press(player, "Rematch")).followups
    await room.table_of(following[0]).type_moves("2 2 2 2 1")
    await room.wait(29 * MINUTE)
    assert not room.said("the evening")
    for _ in range(3):
        await room.wait(2 * MINUTE)
    [crown] = room.said("👑")
    assert f"{room.ada.mention} · 4 points" in text(crown).splitlines()[1]


async def test_an_old_table_seats_nobody_who_has_not_asked(room):
    table = await first_game(room)
    await room.wait(HOUR)
    assert "not playing" in private(await table.press(room.mod, "Next game"))
    gathering = await gather(table, room.ada)
    assert f"At the table: {room.ada.mention}\n" in text(gathering)
    assert "Coins" not in reading.labels(seen(gathering))


async def test_forget_me_takes_a_member_out_of_the_score(room):
    gathering = await gather(await first_game(room), room.ada)
    question = (await room.bob.slash(room.channel, "forget-me")).response
    await room.bob.click(question, label="Yes, forget me")
    await room.mod.click(gathering, label="Join")
    assert room.bob.mention not in text(gathering)


async def test_play_asks_how_many_and_opens_a_table_for_them(room):
    door = (await room.ada.slash(room.channel, "play")).response
    [menu] = (m for m in reading.selects_of(seen(door)) if m["placeholder"] == "How many are you?")
    [five] = (option["value"] for option in menu["options"] if option["label"] == "5 of us")
    await room.ada.select(door, [five], custom_id=menu["custom_id"])
    assert "Mancala" not in reading.labels(seen(door))
    assert "a table for 5" in (await pick(room, room.ada, door, "Coins")).text


async def test_a_passer_by_can_neither_end_the_evening_nor_clear_its_table_by_blocks(room):
    gathering = await gather(await first_game(room), room.ada)
    await room.mod.click(gathering, label="Join")
    assert "has played" in private(await room.mod.click(gathering, label="End the evening"))
    for player in (room.ada, room.bob):
        await room.mod.slash(room.channel, "block", user=player)
    await room.eve.click(gathering, label="Coins")  # For four, so it asks them to pick again.
    second = await pick(room, room.eve, gathering, "Coins")
    seated = (await second.stored()).seats.people.values()
    assert {*seated} == {room.ada.id, room.bob.id, room.eve.id}


async def test_the_first_to_move_in_a_slow_next_game_is_pinged(room):
    gathering = await gather(await first_game(room, clock="1 day"), room.ada)
    await room.wait(5 * HOUR)
    second = await pick(room, room.ada, gathering, "Coins")
    await room.wait(1)
    assert second.mover is room.eve
    assert text(room.said("Your turn")[-1]).startswith(f"{room.eve.mention} Your turn in **Coins")
    assert "match 2" in text(room.said("Your turn")[-1])


async def test_people_who_join_after_a_game_against_ais_get_a_tables_clock(room):
    table = await room.open("dots", level="easy", players=3)
    await table.resign(room.ada)
    gathering = await gather(table, room.ada)
    for member in (room.bob, room.eve):
        await member.click(gathering, label="Join")
    assert (await (await pick(room, room.ada, gathering, "Coins")).stored()).clock.seconds == MINUTE


async def test_a_game_that_was_stopped_leaves_no_score_to_show(room):
    table = await room.open("dots", level="easy", players=3)
    await room.ada.slash(room.channel, "stop")
    assert "score" not in text(await gather(table, room.ada))


async def test_a_member_with_no_room_for_another_match_does_not_hold_up_the_rest(room, monkeypatch):
    gathering = await gather(await first_game(room), room.ada)
    monkeypatch.setattr(limits, "MOST_OPEN", 1)
    await room.open("mancala", host=room.bob)
    assert "open match" in private(await room.bob.click(gathering, label="Coins"))
    assert (await pick(room, room.ada, gathering, "Coins")).mover is room.eve


async def test_an_annulled_game_leaves_the_evenings_score(room):
    first = await first_game(room)
    second = await pick(room, room.ada, await gather(first, room.ada), "Coins")
    await second.type_moves("2 2 2 2 1")  # Ada comes first, Eve second and Bob third.
    question = (await room.mod.slash(room.channel, "moderate annul", match=first.number)).response
    await room.mod.click(question, label="Yes, annul")
    score = text(await gather(second, room.ada))
    assert "after 1 game" in score
    for member, points in ((room.ada, 2), (room.eve, 1), (room.bob, 0)):
        assert f"{member.mention} · {points} point" in score
