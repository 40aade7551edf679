"""Export gives a member all their own games, each of which loads."""

import base64
import io
import zipfile

import discord
import simcord.interactions

from bot.match.parts import Crowd, Ending, Place, Player
from harness.page import at_the_board, link_for, link_in, open_page_room
from harness.room import private, seen, text
from rules import Level, read_record
from tests.features.history.pasts import finished, history, labels, pick

EASY = Player(level=Level.EASY)


def files_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


async def export(room, member, channel=None):
    return await member.click(await history(room, member, channel), label="Export")


async def test_every_kind_of_game_loads_to_its_result(room):
    ada, bob, eve = room.ada, room.bob, room.eve
    results = {
        await finished(room, ada, bob): "Ada wins: Bob resigned.",
        await finished(room, EASY, ada, ending=Ending.TIMEOUT): "easy AI wins: Ada ran out",
        await finished(room, ada, bob, ending=Ending.AGREED): "Draw: by agreement.",
        await finished(room, ada, bob, ending=Ending.STOPPED): "Stopped, with no result.",
        await finished(room, ada, eve, at=Place(0, 7)): "Ada wins: a player resigned.",
        await finished(room, ada, bob, game="mancala", seeds=3): "Ada wins: Bob resigned.",
        await finished(room, bob, EASY, ada, game="dots", winner=2): "Ada wins: everyone else",
    }
    for game, others in (("battleship", [bob]), ("hunt", [bob, EASY, eve]), ("dots", [bob])):
        results[await finished(room, ada, *others, game=game, ending=Ending.RULES)] = ""
    await finished(room, bob, eve)
    await finished(room, Player(crowd=Crowd.CHANNEL), EASY)
    await room.start("battleship")
    question = (await eve.slash(room.channel, "forget-me")).response
    await eve.click(question, label="Yes, forget me")
    answer = await export(room, ada)
    assert "Your 10 finished games" in private(answer)
    files = files_in(await answer.response.attachments[0].read())
    assert len(files) == len(results)
    for number, result in results.items():
        match = await room.bot.services.matches.get(number)
        record = read_record(files[f"{match.game}-{number}.txt"])
        assert (record.start, record.state) == (match.first_state, match.state)
        assert record.header("Result").startswith(result) and not record.unused
        assert record.state.outcome or match.result.ending is not Ending.RULES


async def test_a_game_whose_plug_in_is_gone_loads_once_that_is_back(room):
    number = await finished(room, room.ada, room.bob, game="mancala", seeds=3, ending=Ending.RULES)
    match = await room.bot.services.matches.get(number)
    await room.rows("UPDATE matches SET game = 'oware'")
    files = files_in(await (await export(room, room.ada)).response.attachments[0].read())
    record = read_record(files[f"oware-{number}.txt"].replace(b"oware", b"mancala"))
    assert record.state == match.state and record.players == ["Ada", "Bob"]
    assert record.header("Result").endswith("by the rules.")


async def test_what_is_too_large_for_one_file_comes_in_parts_that_each_fit(room, monkeypatch):
    ids = [await finished(room, room.ada, room.bob) for _ in range(23)]
    page, usual = await history(room, room.ada), simcord.interactions.base_payload

    def with_a_small_limit(*given, **named):
        record, payload = usual(*given, **named)
        return record, payload | {"attachment_size_limit": 800}

    monkeypatch.setattr(simcord.interactions, "base_payload", with_a_small_limit)
    answer = await room.ada.click(page, label="Export")
    parts = [answer.response, *answer.followups]
    assert len(parts) == 5
    await room.restart()
    answer = await room.ada.click(parts[-1], label="Next part")
    parts += [answer.response, *answer.followups]
    assert "That is all" in text(parts[-1]) and not labels(parts[-1])
    assert f"Part {len(parts)} " in text(parts[-1])
    zips = [await part.attachments[0].read() for part in parts]
    assert all(500 < len(each) <= 800 for each in zips[:-1])
    assert [name for each in zips for name in files_in(each)] == [f"tictactoe-{n}.txt" for n in ids]


async def test_export_says_why_it_gives_no_file(room):
    assert "no finished games" in private(await export(room, room.ada))
    await finished(room, room.ada, room.bob)
    no_files = {room.this_bot: discord.PermissionOverwrite(attach_files=False)}
    plain = room.guild.create_text_channel("plain", overwrites=no_files)
    assert "**Attach Files**" in private(await export(room, room.ada, plain))
    for _ in range(4):
        assert (await export(room, room.ada)).response.attachments
    assert "5 times a minute" in private(await export(room, room.ada))
    assert (await export(room, room.bob)).response.attachments


async def test_a_table_that_she_has_left_is_exported_only_once_it_is_over(room):
    over = await finished(room, room.ada, room.bob)
    table = await room.open("dots", players=3)
    for member in (room.bob, room.eve):
        await table.press(member, "Join")
    await table.tap_moves(3)
    await table.resign(room.ada)
    assert (await table.stored()).result is None
    files = files_in(await (await export(room, room.ada)).response.attachments[0].read())
    assert [*files] == [f"tictactoe-{over}.txt"]


async def test_the_page_lists_games_opens_a_review_or_an_analysis_and_downloads_the_zip(
    database, pool
):
    async with open_page_room(database, pool=pool) as room:
        number = await finished(room, room.bob, room.eve, ending=Ending.RULES)
        await finished(room, room.bob, room.eve, at=room.private_channel())
        own = await finished(room, room.ada, room.bob)
        async with at_the_board(await link_for(await room.start("mancala"), room.ada)) as ada:
            [way] = (w for w in ada.latest("hello")["ways"] if w["label"] == "Finished games")
            assert await ada.ask("tap", id=way["id"])
            assert "2 games" in ada.latest("sheet")["text"]
            assert await ada.press("Export", on="sheet")
            data = base64.b64decode(ada.latest("sheet")["file"]["url"].partition(",")[2])
            assert [*files_in(data)] == [f"tictactoe-{own}.txt"]
            assert await ada.press(f"Tic-tac-toe · match {number}", on="sheet")
            assert await ada.press("Replay", on="sheet")
            assert ada.latest("sheet")["file"]["url"].startswith("data:image/gif")
            assert await ada.press("Review", on="sheet")
            assert ada.latest("position")["title"].startswith("Review of")
            assert await ada.ask("back", id=ada.latest("position")["wayBack"])  # A reload.
            assert await ada.ask("tap", id=way["id"])
            assert await ada.press(f"Tic-tac-toe · match {number}", on="sheet")
            assert await ada.press("Analyse", on="sheet")
            assert ada.latest("study")["title"].endswith(f"match {number}")


async def test_a_game_in_chat_leads_to_the_page_if_there_is_one(database, pool):
    async with open_page_room(database, pool=pool) as room:
        number = await finished(room, room.bob, room.eve)
        page = await history(room, room.ada, room.guild.create_text_channel("other"))
        await pick(room.ada, page, f"match {number}")
        link = link_in(seen((await room.ada.click(page, label="Open board")).response))
        async with at_the_board(link) as ada:
            assert await ada.press("Analyse")
            assert len(ada.latest("study")["plies"]) == 3
