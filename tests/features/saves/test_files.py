import pytest

from harness.room import private
from rules import GAMES, read_record


async def saved(room, user, **options):
    answer = (await user.slash(room.channel, "save", **options)).response
    return await answer.attachments[0].read()


async def load(room, data, **options):
    return await room.ada.slash(room.channel, "load", file=("game.txt", data), **options)


@pytest.mark.parametrize("game", [name for name in GAMES if not GAMES[name].has_secrets])
async def test_a_saved_match_goes_on_against_a_person_or_the_ai(room, game):
    table = await room.start(game)
    await table.tap_moves(3)
    data = await saved(room, room.bob)
    assert read_record(data).players == ["Ada", "Bob"]
    await table.resign(room.bob)  # The AI does not go on from a rated game that is under way.

    against_eve = room.table(await load(room, data, opponent=room.eve))
    assert "saved game, at move 4" in against_eve.text
    await against_eve.press(room.eve, "Accept")
    against_ai = room.table(await load(room, data, first="me", **{"vs-ai": "easy"}))
    assert (await against_eve.stored()).seats.of(room.ada.id) == 0
    for loaded in (against_eve, against_ai):
        assert (await loaded.stored()).state == (await table.stored()).state
        await loaded.tap_moves()
        record = read_record(await saved(room, room.ada, match=loaded.number))
        assert record.moves[:3] == await table.moves()
        assert record.state == (await loaded.stored()).state


async def test_battleship_is_saved_only_once_it_is_over(room):
    table = await room.start("battleship")
    await table.tap_moves(2)
    assert "once it is over" in private(await room.ada.slash(room.channel, "save"))
    await table.resign(room.ada)
    record = read_record(await saved(room, room.ada))
    assert record.state == (await table.stored()).state
    assert record.header("Result") == "Bob wins: Ada resigned."


async def test_a_name_cannot_add_a_header_to_a_save(room):
    await room.start("mancala", host=room.add("a,b\nPosition: 1"))
    assert read_record(await saved(room, room.bob)).players == ["a b Position: 1", "Bob"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Game: mancala\n\n3 @everyone", "line 3, move 2: '@\u200beveryone' is not a pit"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b" " * 1_000_001, "1 MB"),
        (b"Game: tictactoe\n\n1 4 2 5 3", "already over"),
    ],
    ids=["bad move", "picture", "too large", "finished"],
)
async def test_a_bad_file_gets_a_private_reason(room, data, cause):
    assert cause in private(await load(room, data))


@pytest.mark.parametrize("size", ["width=26 height=26", "width=11 height=2", "width=2 height=26"])
async def test_a_grid_of_any_size_loads_and_can_be_tapped(room, size):
    data = f"Game: dots\nOptions: {size}\n\nb1d".encode()
    table = room.table(await load(room, data, **{"vs-ai": "easy"}))
    await table.tap_moves(5)
    assert len(await table.moves()) > 6


@pytest.mark.parametrize("name", ["a, b", "hard AI"])
async def test_whatever_a_member_is_called_a_loaded_game_gives_them_their_own_side(room, name):
    member = room.add(name)
    table = await room.start("tictactoe", host=member, level="hard" if "AI" in name else None)
    await table.tap_moves()
    file = "game.txt", await saved(room, member)
    loaded = room.table(await member.slash(room.channel, "load", file=file, opponent=room.bob))
    assert (await loaded.stored()).seats.of(member.id) == 0


async def test_whoever_loads_a_file_is_told_of_a_header_that_had_no_effect(room):
    [note] = (await load(room, b"Game: mancala\nHouse custom: loser pays\n\n3")).followups
    assert note.ephemeral
    assert "House custom" in note.content
