import asyncio
import re

from bot.core.timing import DAY
from bot.db.schema import migrations
from bot.features.privacy import erasure
from bot.features.servers.retention import KEPT_AFTER_LEAVING
from bot.features.tournaments.entry import Entry
from harness.event import Event
from harness.room import open_room, private
from rules import read_record

BOOKKEEPING = {"schema_version", "meta", "pulses", "outages"}
MADE, DROPPED = (
    set(re.findall(rf"{verb} TABLE (\w+)", "".join(migrations()))) for verb in ("CREATE", "DROP")
)
TABLES = MADE - DROPPED - BOOKKEEPING


async def everything(room):
    return [row for table in TABLES for row in await room.rows(f"SELECT * FROM {table}")]


async def test_forget_me_erases_a_person_and_leaves_their_opponents_whole(room):
    won = await room.start("tictactoe")
    await won.type_moves("1 4 2 5 3")
    under_way, alone = await room.start("mancala"), await room.start("dots", level="easy")
    await under_way.until_both_have_moved()
    await room.open("morris", room.eve)
    await room.ada.slash(room.channel, "watch", game="dots", delay=60)
    await room.ada.click(
        (await room.ada.slash(room.channel, "games")).response, label="Turn my pings off"
    )
    event = await Event.start(room, "tictactoe", [room.ada, room.bob, room.eve])

    question = (await room.ada.slash(room.channel, "forget-me")).response
    assert any(room.ada.id in row for row in await everything(room))
    await room.ada.click(question, label="Yes, forget me")
    await event.play_out()

    assert str(room.ada.id) not in repr(await everything(room))
    assert f"{room.bob.mention} wins" in under_way.text
    assert "A former player · **0**" in event.text
    profile = (await room.bob.slash(room.channel, "profile")).response.content
    assert "Lost to A former player at Tic-tac-toe" in profile
    assert "Mancala: **1605** (provisional" in profile
    [file] = (await room.bob.slash(room.channel, "save", match=won.number)).response.attachments
    assert read_record(await file.read()).moves == list("14253")
    assert "no rematch" in private(await won.press(room.bob, "Rematch"))
    assert "no match" in private(await room.bob.slash(room.channel, "board", match=alone.number))


async def forget(room, member):
    question = (await member.slash(room.channel, "forget-me")).response
    warning = question.content
    await member.click(question, label="Yes, forget me")
    return warning


async def test_no_board_that_forgetting_redraws_names_the_member(room):
    tables = [
        await room.start("mancala"),
        await room.start("dots", level="easy"),
        await room.open("morris", room.eve),
        await room.open("morris", room.ada, host=room.eve),
    ]
    await tables[0].until_both_have_moved()
    event = await Event.start(room, "tictactoe", [room.ada], ["easy", "easy"])
    boards = [(table.channel, table.message.id) for table in tables + event.tables()]
    await forget(room, room.ada)
    await event.settle()
    for channel, board in boards:
        [message] = (m for m in channel.history(viewer=room.onlooker) if m.id == board)
        assert room.ada.mention not in message.content
    assert room.ada.mention not in event.text


async def test_the_question_says_that_tournament_games_against_the_ai_stay(room):
    await Event.start(room, "tictactoe", [room.ada], ["easy", "easy"])
    warning = await forget(room, room.ada)
    assert await room.rows("SELECT 1 FROM matches WHERE players LIKE '%,null]%'")
    assert "games against the AI outside tournaments" in warning


async def test_a_forgotten_id_is_in_none_of_the_databases_files(tmp_path):
    def holders(member):
        stored = member.id.to_bytes(8, "big")
        return [file.name for file in tmp_path.iterdir() if stored in file.read_bytes()]

    async with open_room(str(tmp_path / "games.db")) as room:
        await (await room.start("tictactoe")).play_out()
        await room.start("mancala", level="easy")
        assert holders(room.ada)
        await forget(room, room.ada)
        assert holders(room.ada) == []
        assert holders(room.bob)


async def leave_some_data(room):
    await room.configure("Threads: off", "Threads: on")
    await (await room.start("tictactoe")).play_out()
    await room.ada.slash(room.channel, "tournament create", game="dots")


async def test_a_servers_data_goes_a_month_after_the_bot_is_removed(room):
    await leave_some_data(room)
    await room.bot.get_guild(room.guild.id).leave()
    await room.env.settle()
    await room.wait(KEPT_AFTER_LEAVING - DAY)
    assert await room.rows("SELECT * FROM ratings")
    await room.wait(DAY)
    assert await everything(room) == []


async def test_a_start_notices_which_servers_removed_or_added_the_bot_meanwhile(room):
    await leave_some_data(room)
    await room.rows(f"UPDATE servers SET left_at = {room.now}")
    await room.rows("INSERT INTO servers (guild_id) VALUES (77)")
    await room.restart()
    await room.wait(KEPT_AFTER_LEAVING)
    assert await room.rows("SELECT guild_id FROM servers") == [(room.guild.id,)]
    assert await room.rows("SELECT * FROM ratings")


async def test_forgetting_holds_against_others_who_change_the_tournament_meanwhile(room):
    people = [room.add(f"player{number}") for number in range(12)]
    event = await Event.start(room, "tictactoe", people)
    services, entry = room.bot.services, Entry(room.bot.services)
    for forgotten, other in zip(people[:10:2], people[1:10:2], strict=True):
        await entry.leave(1, forgotten.id)
        await event.settle()
        await asyncio.gather(erasure.forget(services, forgotten.id), entry.leave(1, other.id))
        await event.settle()
        assert str(forgotten.id) not in repr(await everything(room)) + event.text
