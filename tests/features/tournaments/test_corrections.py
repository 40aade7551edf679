"""Correcting a result, and the ways round the guards on it."""

import pytest

from bot.core.timing import DAY
from harness.event import Event
from harness.room import private


@pytest.fixture
def four(room):
    return [room.ada, room.bob, room.eve, room.onlooker]


async def final(room, **options):
    """Ada, who is A, has beaten Bob."""
    people = [room.ada, room.bob]
    event = await Event.start(room, "mancala", people, format="knockout", **options)
    [table] = event.tables()
    await event.win(people)
    return event, table


async def profile(room, person):
    return (await person.slash(room.channel, "profile")).response.content


async def forget(room, person):
    question = (await person.slash(room.channel, "forget-me")).response
    await person.click(question, label="Yes, forget me")


async def test_a_host_who_played_corrects_a_result_once_its_loser_confirms(room):
    event, table = await final(room, host=room.bob)
    asked = await room.bob.slash(room.channel, "tournament result", match=1)
    await room.bob.click(asked.response, label="B wins")
    assert room.said("Should match 1")
    [proposal] = room.said("Should match 1")
    sent = next(request.json for request in room.env.http_requests if "Should" in str(request.json))
    assert not any(sent["data"]["allowed_mentions"].values())
    for outsider in (room.bob, room.eve):
        assert "Only the players" in private(await outsider.click(proposal, label="Confirm"))
    await room.restart()
    assert f"{room.ada.mention} wins" in event.text
    await room.ada.click(proposal, label="Confirm")
    await event.settle()
    assert f"{room.bob.mention} wins the tournament" in event.text
    assert f"{room.bob.mention} wins: by ruling" in table.text
    assert f"Lost to {room.bob.mention}" in await profile(room, room.ada)
    assert f"Beat {room.ada.mention}" in await profile(room, room.bob)
    assert await room.rows("SELECT * FROM ratings") == []


async def test_a_correction_gives_back_the_points_of_the_wrong_result(room):
    earlier = await room.start("mancala")
    await earlier.until_both_have_moved()
    await earlier.resign(room.bob)
    ratings = "SELECT user_id, mu, games FROM ratings ORDER BY user_id"
    before = await room.rows(ratings)
    event, table = await final(room)
    await event.confirm(room.mod, "result", "B wins", match=table.number)
    for now, then in zip(await room.rows(ratings), before, strict=True):
        assert now[1:] == pytest.approx(then[1:], abs=0.025)  # One point.


async def test_a_proposal_can_be_declined_and_undoes_no_later_ruling(room):
    event, _table = await final(room, host=room.eve)
    for _ in range(2):
        await event.confirm(room.eve, "result", "B wins", match=1)
    declined, old = room.said("Should match 1")
    await room.ada.click(declined, label="Decline")
    assert room.said("the result stands")
    for label in ("B wins", "A wins"):
        await event.confirm(room.mod, "result", label, match=1)
    assert "has changed since" in private(await room.ada.click(old, label="Confirm"))


async def test_corrections_edit_the_podium_and_post_no_other(room):
    event, _table = await final(room)
    for label in ("B wins", "A wins") * 2 + ("B wins",):
        await event.confirm(room.mod, "result", label, match=1)
    assert [f"🥇 {room.bob.mention}" in m.content for m in room.said("🥇")] == [True]


async def test_a_host_who_leaves_gains_no_say_over_results(room, four):
    event = await Event.start(room, "mancala", four, format="swiss")
    await event.win(four)
    await event.confirm(room.ada, "leave", "Yes, leave")
    before, live = event.points, event.tables()[0].number
    for label in ("A wins", "B wins"):
        await event.confirm(room.ada, "result", label, match=2)
        assert event.points == before
    for command, options in (
        ("result", {"match": live}),
        ("remove", {"user": room.bob}),
        ("cancel", {}),
    ):
        refusal = await room.ada.slash(room.channel, f"tournament {command}", **options)
        assert "You play in this tournament, or did" in private(refusal)


async def test_a_host_who_gives_up_their_game_by_a_ruling_loses_rating_as_by_resigning(room):
    event = await Event.start(room, "mancala", [room.ada, room.bob], format="knockout")
    await event.tables()[0].until_both_have_moved()
    await event.confirm(room.ada, "result", "B wins", match=1)
    assert await room.rows("SELECT user_id FROM rating_changes WHERE gain < 0") == [(room.ada.id,)]


async def test_a_knockout_game_can_be_corrected_until_someone_moves_in_the_next(room, four):
    event = await Event.start(room, "mancala", four, format="knockout")
    first = await event.table_of(room.ada)
    await event.win(four)
    [wrong] = event.tables()
    asked = await room.mod.slash(room.channel, "tournament result", match=first.number)
    assert "How does this game count" in private(asked)
    await room.mod.click(asked.response, label="B wins")
    await event.settle()
    [right] = event.tables()
    assert set((await right.stored()).seats.people.values()) == {room.onlooker.id, room.bob.id}
    assert "an earlier result was corrected" in wrong.text
    await right.tap_moves()
    late = await room.mod.slash(room.channel, "tournament result", match=first.number)
    assert "later game" in private(late)
    await event.win(four)
    assert list(event.points)[:2] == [room.bob.mention, room.onlooker.mention]


async def test_corrections_deal_a_bystander_at_most_two_more_boards(room, four):
    event = await Event.start(room, "mancala", four, format="knockout")
    first = await event.table_of(room.ada)
    await event.win(four)
    for label in ("B wins", "A wins"):
        await event.confirm(room.mod, "result", label, match=first.number)
    third = await room.mod.slash(room.channel, "tournament result", match=first.number)
    assert "later game" in private(third)


@pytest.mark.parametrize("why", ["removed", "removed early", "left", "ruled"])
async def test_being_forgotten_opens_no_way_back_in(room, four, why):
    event = await Event.create(room, "mancala", four, format="arena")
    barred = room.mod if why == "ruled" else room.bob
    if why != "removed early":
        await event.press(room.ada, "Start")
        await event.settle()
    if why == "ruled":
        await room.mod.slash(room.channel, "stop", match=1)
    elif why != "left":
        await event.confirm(room.mod, "remove", "Yes, remove", user=barred)
    await forget(room, barred)
    await event.settle()
    assert "cannot enter" in private(await event.press(barred, "Join"))
    for table in ("tournaments", "entrants", "tournament_bans"):
        assert str(barred.id) not in repr(await room.rows(f"SELECT * FROM {table}"))
    for days in (8, 1):
        await room.wait(days * DAY)
    assert await room.rows("SELECT forgotten FROM tournaments") == [("{}",)]


async def test_a_moderator_who_played_cannot_rule_after_being_forgotten(room, four):
    event = await Event.start(room, "mancala", [*four[:3], room.mod], format="swiss")
    rivals = await event.table_of(room.mod, False)
    await forget(room, room.mod)
    refusal = await room.mod.slash(room.channel, "tournament result", match=rivals.number)
    assert "or did" in private(refusal)


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_moderator_who_played_cannot_correct_alone_after_the_end(room, is_over):
    people = [room.ada, room.bob, room.eve, room.mod]
    event = await Event.start(room, "mancala", people, format="swiss", rounds=1)
    rivals = await event.table_of(room.mod, False)
    if is_over:
        await event.win(people)
    await forget(room, room.mod)
    await event.win(people)
    assert room.said("has ended")
    before = (await rivals.stored()).result
    await room.wait(DAY - 1)
    for label in ("A wins", "B wins"):
        await event.confirm(room.mod, "result", label, match=rivals.number)
        assert (await rivals.stored()).result == before
    await room.wait(1)
    assert await room.rows("SELECT forgotten FROM tournaments") == [("{}",)]
