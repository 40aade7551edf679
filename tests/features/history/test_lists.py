"""What /history lists, and to whom."""

import discord
import pytest

from bot.core.timing import DAY, MINUTE
from bot.db import Store
from bot.db.schema import migrations
from bot.match.parts import Crowd, Ending, Place, Player
from harness.databases import query
from harness.room import private, text
from rules import GAMES, Level
from tests.app.upgrading import Release
from tests.features.history.pasts import (
    assert_the_counts_are_right,
    finished,
    history,
    labels,
    numbers,
    pick,
)

EASY = Player(level=Level.EASY)


def score(one, wins, losses, other):
    return f"<@{one.id}> {wins}–{losses} <@{other.id}>"


async def test_a_game_that_was_just_played_leads_to_its_review_and_its_replay(room):
    table = await room.start("tictactoe")
    await table.type_moves("1 4 2 5 3")
    await room.start("mancala")
    page = await history(room, room.eve)
    assert numbers(page) == [table.number]
    assert f"🏆 <@{room.ada.id}> beat <@{room.bob.id}>" in text(page)
    await pick(room.eve, page, f"match {table.number}")
    assert "Open board" not in labels(page)
    assert "Review of" in private(await room.eve.click(page, label="Review"))
    assert "Replay of" in private(await room.eve.click(page, label="Replay"))
    await pick(room.eve, page, "Record of ❌ and ⭕")
    assert score(room.ada, 1, 0, room.bob) in text(page)


async def test_the_pages_hold_each_game_once_whichever_way_they_are_turned(room):
    staff, ids = room.private_channel(), []
    for count in range(14):
        room.now += count % 2  # Some end at the same moment.
        ids.insert(0, await finished(room, room.ada, room.bob, at=None if count % 3 else staff))
    page, pages = await history(room, room.ada), [ids[:6], ids[6:12], ids[12:]]
    assert numbers(page) == pages[0] and "Newer" not in labels(page)
    for label, number in [("Older", 2), ("Older", 3), ("Newest", 1), ("Oldest", 3), ("Newer", 2)]:
        await room.ada.click(page, label=label)
        assert numbers(page) == pages[number - 1]
        assert f"14 games · page {number} of 3" in text(page)
        assert ("Older" in labels(page)) == (number < 3)
    await pick(room.ada, page, f"match {ids[8]}")
    await finished(room, room.ada, room.eve)
    await room.restart()
    await room.ada.click(page, label="Back")
    assert numbers(page) == pages[1]
    await room.ada.click(page, label="Older")
    assert numbers(page) == pages[2]


async def test_each_filter_narrows_the_list_and_a_record_counts_results_of_two(room):
    ada, bob, eve = room.ada, room.bob, room.eve
    won = [await finished(room, ada, bob), await finished(room, bob, ada, winner=1)]
    lost = await finished(room, bob, ada, game="mancala", ending=Ending.TIMEOUT)
    drawn = await finished(room, ada, bob, ending=Ending.AGREED)
    stopped = await finished(room, ada, bob, ending=Ending.STOPPED)
    table = await finished(room, ada, bob, eve, game="dots")
    other = await finished(room, eve, EASY, game="mancala")
    await finished(room, ada, bob, at=Place(room.guild.id + 1, 5))
    page = await history(room, ada, opponent=bob)
    assert numbers(page) == [table, stopped, drawn, lost, *won[::-1]]
    assert f"Record: {score(ada, 2, 1, bob)}, 1 draw" in text(page)
    await pick(ada, page, "Mancala (1)")
    assert numbers(page) == [lost] and score(ada, 0, 1, bob) in text(page)
    await ada.click(page, label="Everyone's")
    assert numbers(page) == [other, lost]
    page = await history(room, eve, user=bob, opponent=ada, game="tictactoe")
    assert score(bob, 0, 2, ada) in text(page) and "4 games" in text(page)
    assert numbers(await history(room, bob, user=eve)) == [other, table]
    assert "between two people" in text(await history(room, ada, opponent=ada))


async def test_tables_votes_the_ai_and_an_uninstalled_game_read_sensibly(room):
    ada, bob = f"<@{room.ada.id}>", f"<@{room.bob.id}>"
    await finished(room, room.ada, EASY, room.bob, game="dots", winner=2)
    await finished(room, Player(crowd=Crowd.CHANNEL), EASY, ending=Ending.STOPPED)
    await finished(room, room.ada, Player(level=3), winner=1, ending=Ending.TIMEOUT)
    gone = await finished(room, room.ada, room.bob, game="mancala")
    del GAMES["mancala"]
    page = await history(room, room.eve)
    assert [line for line in text(page).split("\n")[3:] if not line.startswith("-#")] == [
        f"🏆 {ada} beat {bob}",
        f"🏆 Rung 3 AI beat {ada}",
        "⏹️ The channel · Easy AI",
        f"🥇 {bob} 🥈 {ada} 🥈 Easy AI",
    ]
    await pick(room.eve, page, f"match {gone}")
    assert "not installed" in text(page) and "Review" not in labels(page)


async def test_a_game_from_a_private_place_shows_only_to_its_players(room):
    ada, bob, eve, staff = room.ada, room.bob, room.eve, room.private_channel()
    thread = await (await room.bot.fetch_channel(room.channel.id)).create_thread(name="ours")
    assert thread.is_private()
    public = await finished(room, ada, eve)
    secret = [await finished(room, ada, eve, at=place) for place in (staff, thread)][::-1]
    table = await finished(room, ada, eve, room.mod, game="dots", at=staff)
    for options in ({}, {"user": ada}, {"user": ada, "opponent": eve}):
        for outsider in (bob, room.onlooker):
            page = await history(room, outsider, **options)
            assert numbers(page) == [public] and "-# 1 game\n" in text(page)
        assert numbers(await history(room, eve, **options)) == [table, *secret, public]
        assert numbers(await history(room, room.mod, **options)) == [table, public]
    assert score(ada, 1, 0, eve) in text(page)
    assert score(ada, 3, 0, eve) in text(await history(room, ada, opponent=eve))
    challenge = await room.open("mancala", eve)
    assert f"Record in public games: {score(ada, 1, 0, eve)}" in challenge.text
    assert "Record" not in (await room.open("mancala", bob)).text


async def test_games_become_private_when_their_channel_does(room):
    ids = [await finished(room, room.ada, room.eve) for _ in range(8)]
    page = await history(room, room.bob)
    assert numbers(page) == ids[:1:-1]
    channel = await room.bot.fetch_channel(room.channel.id)
    everyone = (await room.bot.fetch_guild(room.guild.id)).default_role
    await channel.edit(overwrites={everyone: discord.PermissionOverwrite(view_channel=False)})
    room.now += MINUTE
    page = await history(room, room.bob, room.guild.create_text_channel("hall"))
    assert numbers(page) == [] and "0 games" in text(page)
    await assert_the_counts_are_right(room)


async def test_a_long_past_is_sorted_in_the_background_and_nothing_is_decided_while_discord_fails(
    room,
):
    channels = [room.guild.create_text_channel(f"table-{number}") for number in range(8)]
    for channel in channels:
        await finished(room, room.ada, room.eve, at=channel)
    room.env.inject_error("GET", f"/channels/{channels[-1].id}", status=500)
    page = await history(room, room.bob)
    assert "5 games" in text(page) and "still checking" in text(page)
    await room.wait(1)
    assert not await room.rows("SELECT 1 FROM history WHERE audience <> 'public'")
    page = await history(room, room.bob)
    assert "8 games" in text(page) and "still checking" not in text(page)
    await assert_the_counts_are_right(room)


async def test_an_annulled_game_leaves_the_record_and_a_corrected_one_changes_sides(room):
    ada, bob = room.ada, room.bob
    first, second, _third = [await finished(room, ada, bob) for _ in range(3)]
    assert score(ada, 3, 0, bob) in text(await history(room, room.eve, user=ada, opponent=bob))
    question = (await room.mod.slash(room.channel, "moderate annul", match=first)).response
    await room.mod.click(question, label=labels(question)[0])
    async with room.bot.services.matches.changing(second) as change:
        await change.correct(Ending.RULED, 1)
    page = await history(room, ada, opponent=bob)
    assert score(ada, 1, 1, bob) in text(page)
    assert "· annulled" in text(page) and "· by ruling" in text(page)
    await assert_the_counts_are_right(room)


async def test_a_forgotten_member_leaves_the_lists_and_a_server_that_left_takes_its_own(room):
    ada, bob = room.ada, room.bob
    await (await room.open("mancala")).press(ada, "Cancel")
    shared = [await finished(room, ada, bob), await finished(room, ada, bob, room.eve, game="dots")]
    await history(room, ada)
    await finished(room, bob, EASY)
    question = (await bob.slash(room.channel, "forget-me")).response
    await bob.click(question, label="Yes, forget me")
    page = await history(room, ada)
    assert numbers(page) == shared[::-1] and "2 games" in text(page)
    assert f"<@{ada.id}> beat A former player" in text(page)
    assert not await room.rows(f"SELECT 1 FROM history WHERE people LIKE '%{bob.id}%'")
    await assert_the_counts_are_right(room)
    await room.rows(f"UPDATE servers SET left_at = {room.now}")
    await room.wait(31 * DAY)
    assert not await room.rows("SELECT 1 FROM history UNION SELECT 1 FROM history_counts")


async def test_the_upgrade_lists_games_as_they_would_have_been_listed_when_played(room):
    ada, bob, eve = room.ada, room.bob, room.eve
    await (await room.open("mancala", bob)).press(bob, "Decline")
    for players in ((ada, bob), (bob, ada), (EASY, ada), (EASY, EASY)):
        for ending, winner in ((Ending.RESIGNED, 0), (Ending.TIMEOUT, 1), (Ending.AGREED, 0)):
            await finished(room, *players, ending=ending, winner=winner)
    await finished(room, ada, bob, ending=Ending.STOPPED, at=Place(0, 7, in_server=False))
    await finished(room, eve, ada, room.mod, bob, game="dots")
    await finished(room, eve, EASY, bob, game="dots")
    tables = "history", "history_counts"
    played = [sorted(await room.rows(f"SELECT * FROM {table}")) for table in tables]
    [upgrade] = (script for script in migrations() if "CREATE TABLE history " in script)
    async with room.store.writing() as tx:
        await tx.define(f"DROP TABLE history; DROP TABLE history_counts; {upgrade}")
    for table, rows in zip(tables, played, strict=True):
        assert sorted(await room.rows(f"SELECT * FROM {table}")) == rows


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
async def test_every_game_that_a_release_finished_is_listed(tmp_path, version):
    Release(version).write_database(file := str(tmp_path / "old.db"))
    await (await Store.open(file)).close()
    over = await query(file, "SELECT id FROM matches WHERE ended_at IS NOT NULL AND plies > 0")
    listed = await query(file, "SELECT match_id FROM history WHERE people = ''")
    assert over and {*over} <= {*listed}
