import discord
import pytest

from harness import reading
from harness.room import private, seen
from tests.support.games import DUELS

LARGE = ("big.txt", b"Game: dots\nOptions: width=26 height=26\n\nm13d")


@pytest.mark.parametrize("game", DUELS)
async def test_a_match_switches_to_a_picture_and_back(room, game):
    table = await room.start(game)
    assert "not playing" in private(await table.press(room.eve, "Picture"))
    await table.press(room.bob, "Picture")
    [first] = table.message.attachments
    assert first.description
    assert "```" not in table.text
    before = await first.read()
    await table.tap_moves()
    [second] = table.message.attachments
    assert await second.read() != before
    await table.press(room.ada, "Text")
    assert not table.message.attachments


async def test_a_step_of_the_picker_does_not_send_the_picture_again(room):
    await room.configure("Pictures: off")
    table = await room.start("martianchess")
    [before] = table.message.attachments
    await table.press(room.ada, "D d3")
    assert [file.id for file in table.message.attachments] == [before.id]


async def test_a_board_too_wide_for_a_phone_is_a_picture(room):
    table = room.table(await room.ada.slash(room.channel, "load", file=LARGE, **{"vs-ai": "easy"}))
    assert table.message.attachments
    assert "Text" not in table.labels


async def test_without_the_right_to_attach_files_boards_are_text(room):
    await room.configure("Pictures: off")
    denied = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = room.guild.create_text_channel("plain", overwrites=denied)
    table = await room.start("mancala", channel=channel)
    assert "Attach Files" in private(await table.press(room.ada, "Picture"))
    await table.resign(room.ada)
    assert "resigned" in table.text
    assert "```" in table.text
    assert not table.message.attachments

    loaded = await room.ada.slash(channel, "load", file=LARGE, **{"vs-ai": "easy"})
    large = room.table_of(loaded.response, channel)
    assert "This is part of a 26×26 grid" in large.text
    assert "a b c d e f g h i\n" in large.text
    for _ in range(2):
        await large.press(room.ada, "↻")
    assert "i j k l m n o p q\n" in large.text


async def test_only_the_private_picture_depends_on_a_fleet(room):
    await room.configure("Pictures: off")
    public, own = set(), set()
    for fleet in ("A1R2", "E5C2"):
        table = await room.start("battleship", position=f"{fleet}/J1R2")
        public.add(await table.message.attachments[0].read())
        own.add(await (await table.press(room.ada, "My fleet")).response.attachments[0].read())
    assert (len(public), len(own)) == (1, 2)


async def test_a_members_style_is_remembered_until_they_are_forgotten(room):
    await (await room.start("mancala")).press(room.bob, "Picture")
    await room.restart()
    assert (await room.start("tictactoe", level="easy", host=room.bob)).message.attachments
    assert not (await room.start("tictactoe", level="easy")).message.attachments
    question = (await room.bob.slash(room.channel, "forget-me")).response
    await room.bob.click(question, label=reading.labels(seen(question))[0])
    assert await room.rows("SELECT * FROM styles") == []
