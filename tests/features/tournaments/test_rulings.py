import pytest

from harness.event import Event
from harness.room import private


@pytest.fixture
def four(room):
    return [room.ada, room.bob, room.eve, room.onlooker]


async def test_a_result_can_be_awarded_and_corrected_even_after_the_end(room):
    event = await Event.start(room, "mancala", [room.ada, room.bob], format="knockout")
    [table] = event.tables()
    await table.until_both_have_moved()
    await event.confirm(room.mod, "result", "A wins", match=table.number)
    assert f"{room.ada.mention} wins" in event.text
    assert "In the table it counts 3–0 (by ruling)" in table.text
    assert "Name a winner" in await event.confirm(room.mod, "result", "Draw", match=table.number)
    await event.confirm(room.mod, "result", "B wins", match=table.number)
    assert f"🥇 {room.bob.mention}" in room.said("a result corrected")[0].content
    assert "🏆" not in (await room.ada.slash(room.channel, "profile")).response.content
    assert await room.rows("SELECT * FROM ratings") == []


async def test_a_removed_entrant_forfeits_and_cannot_return_and_an_early_end_stands(room, four):
    event = await Event.start(room, "mancala", four, format="swiss")
    await event.win(four)
    await event.confirm(room.mod, "remove", "Yes, remove", user=room.ada)
    assert "cannot enter" in private(await event.press(room.ada, "Join"))
    await event.confirm(room.mod, "end", "Yes, end it")
    assert f"{room.bob.mention} wins" in event.text
    assert list(event.points)[-1] == room.ada.mention
    assert not event.tables()


async def test_a_moderator_who_plays_can_only_give_up_their_own_game(room):
    people = [room.mod, room.ada, room.bob, room.eve]
    event = await Event.start(room, "mancala", people, format="swiss")
    own, rivals = await event.table_of(room.mod), await event.table_of(room.mod, False)
    for command, options in (
        ("stop", {"match": rivals.number}),
        ("tournament result", {"match": rivals.number}),
        ("tournament remove", {"user": room.ada}),
    ):
        assert "You play in" in private(await room.mod.slash(room.channel, command, **options))
    wins, loses = ("A wins", "B wins")[:: 1 if own.mover is room.mod else -1]
    for label in (wins, "Draw", "No result"):
        assert "You play in" in await event.confirm(room.mod, "result", label, match=own.number)
    assert "podium" in private(await room.mod.slash(room.channel, "tournament end"))
    await event.confirm(room.mod, "result", loses, match=own.number)
    await event.win(people)
    assert event.points[room.mod.mention] == 0
    assert "cost a rival" in private(await room.mod.slash(room.channel, "tournament cancel"))


async def test_a_leader_who_leaves_in_the_last_game_is_not_crowned(room):
    three = [room.ada, room.bob, room.eve]
    event = await Event.start(room, "mancala", three)
    for _ in range(2):
        await event.win(three)
    leader = next(person for person in three if person.mention == next(iter(event.points)))
    await event.confirm(leader, "leave", "Yes, leave")
    await event.win(three)
    assert list(event.points)[-1] == leader.mention
    assert f"🥇 {leader.mention}" not in room.said("has ended")[0].content


async def test_a_question_asked_before_the_start_forfeits_nothing_after_it(room, four):
    event = await Event.create(room, "mancala", four)
    question = (await room.bob.slash(room.channel, "tournament leave")).response
    await event.press(room.ada, "Start")
    assert "It has started" in private(await room.bob.click(question, label="Yes, leave"))


async def test_a_member_can_look_at_a_tournament_only_so_often(room):
    event = await Event.create(room, "mancala", [room.ada])
    for _ in range(60):
        await room.bob.slash(room.channel, "tournament standings")
    assert "60 times a minute" in private(await event.press(room.bob, "Join"))


async def test_a_loser_cannot_deny_the_title_by_leaving(room):
    event = await Event.start(room, "mancala", [room.ada, room.bob], format="knockout")
    await event.tables()[0].until_both_have_moved()
    await event.confirm(room.bob, "leave", "Yes, leave")
    assert f"{room.ada.mention} wins" in event.text


async def test_whoever_has_ruled_cannot_then_join(room, four):
    event = await Event.start(room, "mancala", four, format="arena")
    await room.mod.slash(room.channel, "stop", match=event.tables()[0].number)
    assert "ruled on it" in private(await event.press(room.mod, "Join"))


async def test_a_host_who_shares_the_lead_cannot_cancel(room, four):
    event = await Event.start(room, "mancala", four, format="swiss")
    await event.win(four)
    assert "cost a rival" in private(await room.ada.slash(room.channel, "tournament cancel"))


async def test_corrections_do_not_prolong_the_time_for_them(room):
    event = await Event.start(room, "mancala", [room.ada, room.bob], format="knockout")
    await event.win([room.ada, room.bob])
    await room.wait(23 * 3600)
    await event.confirm(room.mod, "result", "B wins", match=1)
    await room.wait(2 * 3600)
    assert "is over" in private(await room.mod.slash(room.channel, "tournament result", match=1))
