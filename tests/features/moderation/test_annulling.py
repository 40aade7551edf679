"""Taking results away, and what each had given."""

import asyncio

from bot.core.timing import DAY
from bot.features.moderation.annulling import Annulling
from bot.features.moderation.errors import NoResult, NotAModerator
from bot.ui.caller import Caller
from harness.event import Event
from harness.room import private, text
from tests.features.moderation.acts import all_move, annul, deeds, forget, table_of, won_by


async def ratings(room):
    rows = await room.rows("SELECT game, user_id, mu, games FROM ratings")
    return {(game, user_id): (round(40 * mu), games) for game, user_id, mu, games in rows}


async def profile(room, member):
    return text((await member.slash(room.channel, "profile")).response)


async def test_annulling_twice_refunds_once(room):
    await won_by(room, room.ada, room.bob)
    before, shown = await ratings(room), await profile(room, room.ada)
    table = await won_by(room, room.bob, room.ada)
    assert await ratings(room) != before
    assert "is annulled (" in await annul(room, table)
    assert "annulled already" in await annul(room, table)
    assert await ratings(room) == before and await profile(room, room.ada) == shown
    assert "Annulled by a moderator" in table.text and "Series" not in table.text
    assert await deeds(room) == ["Mod annulled match 2"]
    assert await room.rows("SELECT has_result FROM meetings") == [(1,), (1,)]


async def test_two_at_one_instant_refund_once_and_a_member_cannot_at_all(room):
    table, annulling = await won_by(room, room.bob, room.ada), Annulling(room.bot.services)
    callers = [Caller(9, room.guild.id, room.channel.id, may) for may in (False, True, True)]
    tries = (annulling.annul(caller, table.number) for caller in callers)
    outcomes = [*map(type, await asyncio.gather(*tries, return_exceptions=True))]
    assert outcomes[0] is NotAModerator and outcomes.count(NoResult) == 1
    assert await ratings(room) == {}
    assert await room.rows("SELECT has_result FROM meetings") == [(0,), (0,)]


async def test_every_pair_of_a_table_gets_its_rating_back(room):
    async def played(*people):
        table = await table_of(room, *people)
        await all_move(table)
        for leaver in people[1:]:
            await table.resign(leaver)
        return table

    await played(room.ada, room.bob, room.eve)
    before = await ratings(room)
    table = await played(room.bob, room.eve, room.ada)
    assert len((await ratings(room)).items() - before.items()) == 3
    await annul(room, table)
    assert await ratings(room) == before


async def test_a_rung_is_unbeaten_once_every_win_over_it_is_annulled(room):
    wins = [await room.start("tictactoe", level="easy") for _ in range(2)]
    for table in wins:
        await room.rows(f"UPDATE matches SET position = 'xx./oo./... x' WHERE id = {table.number}")
        await table.type_moves("3")
    await annul(room, wins[0])
    assert await room.rows("SELECT rung FROM climbs") == [(1,)]
    await annul(room, wins[1])
    assert await room.rows("SELECT rung FROM climbs") == []


async def test_a_match_is_annulled_by_its_number_after_the_cheat_is_forgotten(room):
    await won_by(room, room.ada, room.eve)
    before = await ratings(room)
    table = await won_by(room, room.bob, room.ada)
    await forget(room, room.bob)
    assert "A former player" in await annul(room, table)
    assert await ratings(room) == before


async def test_all_of_a_members_recent_matches_but_those_of_the_moderator(room):
    await won_by(room, room.bob, room.ada)
    await room.wait(31 * DAY)
    own = await won_by(room, room.bob, room.mod)
    before = await ratings(room)
    for victim in (room.ada, room.eve, room.ada):
        await won_by(room, room.bob, victim)
    asked = [await room.mod.slash(room.channel, "moderate annul", user=room.bob) for _ in range(2)]
    assert "the 3 matches" in private(asked[0]) and "You played in 1 more" in private(asked[0])
    for question, count in zip(asked, (3, 0), strict=True):
        await room.mod.click(question.response, label="Yes, annul")
        assert text(question.response) == f"{count} matches are annulled."
        assert await ratings(room) == before
    assert "another moderator" in await annul(room, own)
    assert (await deeds(room))[0] == "Mod annulled match 5, along with Bob's others"


async def test_what_cannot_be_annulled_says_why(room):
    table = await room.start("mancala")
    assert "still on" in await annul(room, table)
    await room.ada.slash(room.channel, "stop")
    assert "no result" in await annul(room, table)
    assert "either" in private(await room.mod.slash(room.channel, "moderate annul"))
    elsewhere = await won_by(room, room.ada, room.bob)
    await room.rows("UPDATE matches SET guild_id = 5")
    assert "no match" in await annul(room, elsewhere)


async def test_an_events_game_is_refunded_and_its_table_stands(room):
    people = [room.bob, room.ada, room.eve, room.onlooker]
    event = await Event.start(room, "tictactoe", people, format="knockout")
    table = await event.table_of(room.bob)
    await event.win(people)
    final, shown = event.tables()[0].number, event.text
    assert "`/tournament result`" in await annul(room, table)
    await event.settle()
    assert len(await ratings(room)) == 2 and ("tictactoe", room.bob.id) not in await ratings(room)
    assert event.text == shown and [board.number for board in event.tables()] == [final]
    assert "In the table it counts" in table.text


async def test_an_arenas_table_stands_too(room):
    event = await Event.start(room, "tictactoe", [room.bob, room.ada], format="arena")
    first = event.tables()[0]
    for _ in range(2):
        await event.win([room.bob, room.ada])
        await room.wait(60)
        await event.settle()
    assert event.points == {room.bob.mention: 6, room.ada.mention: 0}
    await annul(room, first)
    await event.settle()
    assert event.points == {room.bob.mention: 6, room.ada.mention: 0}
    assert "Annulled" in first.text and "In the table it counts" in first.text


async def test_a_number_alone_annuls_nothing_and_the_question_names_the_players(room):
    table = await won_by(room, room.bob, room.ada)
    asked = private(await room.mod.slash(room.channel, "moderate annul", match=table.number))
    assert room.ada.mention in asked and f"{room.bob.mention} wins" in asked
    assert (await table.stored()).result.places == (1, 2)
