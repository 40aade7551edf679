"""Every way in which Bob could play or reach anyone once he is banned, and who may ban."""

import discord
from simcord.backend import serializers

from bot.core.timing import DAY, MINUTE
from bot.features.moderation.banning import Banning
from bot.features.moderation.model import LOG_KEPT
from bot.features.puzzles.days import day_at
from bot.features.servers.retention import KEPT_AFTER_LEAVING
from harness.event import Event
from harness.reading import start_command
from harness.room import pings_of, private, text
from harness.solving import Sheet, puzzle_of
from rules import GAMES
from tests.features.moderation.acts import (
    BANNED,
    all_move,
    ask_for_alerts,
    ban,
    deeds,
    forget,
    log,
    seated,
    table_of,
    won_by,
)


def moderator(room, name):
    rights = discord.Permissions(manage_messages=True)
    return room.add(name, roles=[room.guild.create_role(name, permissions=rights)])


async def test_no_command_starts_anything(room):
    await ban(room, room.bob)
    await room.restart()
    commands = [start_command(game, room.ada, None) for game in GAMES] + [
        ("mancala", {}),
        ("mancala", {"vs-ai": "easy"}),
        ("play", {}),
        ("puzzle", {}),
        *((name, {"game": "mancala"}) for name in ("watch", "vote", "tournament create")),
    ]
    for name, options in commands:
        assert BANNED in private(await room.bob.slash(room.channel, name, **options)), name
    assert "can't play" in private(await room.ada.slash(room.channel, "dots", opponent=room.bob))
    assert not room.channel.history(viewer=room.onlooker)


async def test_no_button_from_before_the_ban_lets_him_in(room):
    finished = await table_of(room, room.ada, room.bob, room.eve)
    await all_move(finished)
    await room.mod.slash(room.channel, "stop", match=finished.number)
    gathering = (await finished.press(room.ada, "Next game")).response
    duel = await won_by(room, room.ada, room.bob)
    await duel.press(room.bob, "Rematch")
    waiting = await room.open("morris")
    listing = (await room.bob.slash(room.channel, "play")).response
    door = await ask_for_alerts(room, room.bob)
    sheet = await Sheet.open(room, room.bob, "mancala")
    await sheet.solve(puzzle_of("mancala", day_at(room.now, "UTC")))
    event = await Event.create(room, "tictactoe", [room.ada])
    await ban(room, room.bob)
    before = pings_of(room, room.bob)

    for message, label in (
        (finished.message, "Rematch"),
        (finished.message, "Next game"),
        (gathering, "Join"),
        (waiting.message, "Join"),
        (waiting.message, "Play the AI meanwhile"),
        (listing, f"Join {waiting.number}"),
        (door, "Tell me when someone wants to play"),
        (sheet.message, "Share"),
        (event.message, "Join"),
    ):
        assert BANNED in private(await room.bob.click(message, label=label)), label
    await duel.press(room.ada, "Rematch")
    assert (await duel.stored()).series.next_id is None
    await room.ada.click(gathering, label="Dots and Boxes")
    started = await room.ada.click(gathering, label="Mancala")
    assert {*await seated(room.table_of(started.followups[0]))} == {room.ada, room.eve}
    await room.open("mancala")
    await room.wait(MINUTE)
    assert pings_of(room, room.bob) == before


async def test_his_vote_is_struck_and_he_casts_no_other(room):
    options = {"game": "tictactoe", "seconds": 15}
    table = room.table(await room.bob.slash(room.channel, "vote", **options))
    await room.wait(0)
    await table.press(room.bob, "Team 1")
    await table.press(room.ada, "Team 2")
    assert "is counted" in private(await table.press(room.bob, "5"))
    await ban(room, room.bob)
    assert BANNED in private(await table.press(room.bob, "1"))
    for command, options in (("move", {"move": "1"}), ("stop", {})):
        assert BANNED in private(await room.bob.slash(room.channel, command, **options))
    await room.wait(20)
    assert await table.moves() == []


async def test_his_duels_stop_unrated_his_invitations_go_and_a_table_plays_on(room):
    duel = await room.start("tictactoe")
    await duel.type_moves("1 4")
    table = await table_of(room, room.bob, room.ada, room.eve)
    sent = await room.open("morris", room.eve, host=room.bob)
    waiting = await table_of(room, room.ada, room.bob, players=4)
    await ban(room, room.bob)
    assert "Stopped, with no result" in duel.text and "Cancelled" in sent.text
    assert await room.rows("SELECT * FROM ratings") == []
    assert await seated(waiting) == [room.ada]
    stored = await table.stored()
    assert stored.result is None and [*stored.seats.remaining.values()] == [
        room.ada.id,
        room.eve.id,
    ]


async def test_a_ban_that_is_cut_short_by_a_crash_still_ends_his_games(room, monkeypatch):
    async def killed(*_arguments):
        pass

    duel = await room.start("tictactoe")
    with monkeypatch.context() as patch:
        patch.setattr(Banning, "_end_games", killed)
        await ban(room, room.bob)
    assert "Stopped" not in duel.text
    await room.restart()
    await room.wait(0)
    assert "Stopped" in duel.text


async def test_he_forfeits_his_event_and_no_longer_hosts_it(room):
    event = await Event.start(room, "tictactoe", [room.bob, room.ada], format="knockout")
    [table] = event.tables()
    await table.until_both_have_moved()
    await ban(room, room.bob)
    await event.settle()
    assert "(forfeit)" in table.text and await room.rows("SELECT * FROM ratings") == []
    assert await room.rows("SELECT user_id FROM entrants WHERE place = 1") == [(room.ada.id,)]
    assert await room.rows("SELECT host_id FROM tournaments") == [(None,)]


async def test_a_ban_outlasts_forgetting_holds_in_one_server_and_runs_out(room):
    await ban(room, room.bob, days=2)
    await forget(room, room.bob)
    for table in ("bans", "moderation_log"):
        assert str(room.bob.id) not in repr(await room.rows(f"SELECT * FROM {table}"))
    await room.wait(2 * DAY - 1)
    assert "The ban ends <t:" in private(await room.bob.slash(room.channel, "mancala"))
    other = room.env.create_guild()
    there = other.add_member(room.bob.user), other.create_text_channel("games")
    await room.env.settle()
    await room.open("mancala", host=there[0], channel=there[1])
    await room.wait(1)
    await room.open("mancala", host=room.bob)
    assert await room.rows("SELECT * FROM bans") == []


async def test_nobody_bans_for_their_own_gain_or_lifts_their_own_ban(room):
    junior = moderator(room, "Junior")
    await room.start("tictactoe", host=junior)
    assert "with them" in private(await ban(room, room.bob, by=junior))
    await Event.start(room, "mancala", [room.ada, junior], format="knockout")
    assert "You play in this tournament" in private(await ban(room, room.ada, by=junior))
    assert "That is you" in private(await ban(room, junior, by=junior))
    assert await room.rows("SELECT * FROM bans") == []

    shown = (await junior.slash(room.channel, "moderate log")).response
    made = await ban(room, junior)
    assert BANNED in private(await junior.click(shown, label="Bans"))
    assert BANNED in private(await ban(room, room.eve, by=junior))
    await room.mod.click(made.response, label="Lift the ban")
    assert "Nobody is banned" in text(made.response)
    await room.open("mancala", host=junior)


async def test_only_a_manager_bans_a_moderator(room, monkeypatch):
    junior, other, payload = (
        moderator(room, "Junior"),
        moderator(room, "Other"),
        serializers.member_payload,
    )

    def as_discord_sends_it(backend, guild, member, **options):
        """simcord leaves out the permissions of a member who is named in an option."""
        rights = discord.Permissions(manage_messages=member.user_id == other.id)
        return payload(backend, guild, member, **options) | {"permissions": str(rights.value)}

    monkeypatch.setattr(serializers, "member_payload", as_discord_sends_it)
    assert "Manage Server" in private(await ban(room, other, by=junior))
    assert "is banned" in private(await ban(room, room.bob, by=junior))
    assert "is banned" in private(await ban(room, other))


async def test_the_log_has_who_did_what_until_it_is_old(room):
    stopped = await room.start("mancala")
    await room.mod.slash(room.channel, "stop", match=stopped.number)
    await room.ada.slash(room.channel, "stop", match=(await room.start("mancala")).number)
    people = [room.ada, room.bob, room.eve, room.onlooker]
    event = await Event.start(room, "tictactoe", people, host=room.mod)
    game = event.tables()[0]
    await event.confirm(room.mod, "result", "Draw", match=game.number)
    await event.confirm(room.mod, "remove", "Yes, remove", user=room.eve)
    await event.confirm(room.mod, "end", "Yes, end it")
    await ban(room, room.bob, days=3)
    await ban(room, room.eve)
    shown = await log(room)
    await room.mod.click(shown, label="Bans")
    await room.mod.click(shown, label="Lift 1")
    assert room.bob.mention in text(shown) and room.eve.mention not in text(shown)
    assert await deeds(room) == [
        "Mod stopped match 1",
        f"Mod ruled ½–½ in match {game.number} of tournament 1",
        "Mod removed Eve from tournament 1",
        "Mod ended tournament 1 early",
        "Mod banned Bob for 3 days",
        "Mod banned Eve for good",
        "Mod lifted the ban on Eve",
    ]
    await room.wait(LOG_KEPT + DAY)
    assert await deeds(room) == []


async def test_bans_and_the_log_go_with_the_servers_data(room):
    await ban(room, room.bob)
    await room.bot.get_guild(room.guild.id).leave()
    await room.env.settle()
    await room.wait(KEPT_AFTER_LEAVING)
    assert await room.rows("SELECT id FROM bans UNION SELECT id FROM moderation_log") == []


async def test_he_is_out_of_his_team_and_its_secrets_and_cannot_change_sides_later(room):
    table = room.table(await room.ada.slash(room.channel, "vote", game="battleship", seconds=15))
    await room.wait(0)
    await table.press(room.bob, "Team 1")
    await table.press(room.bob, "A1")
    await room.wait(15)
    await room.wait(1)
    banned = (await ban(room, room.bob)).response
    assert "Pick your team first" in private(await table.press(room.bob, "My fleet"))
    await room.mod.click(banned, label="Lift the ban")
    assert "other team" in private(await table.press(room.bob, "Team 2"))
    await room.ada.slash(room.channel, "stop")
    await room.wait(5)
    assert "Stopped" in table.text and room.bob.mention not in table.text
