"""Every feature, played in one pseudo-language for the server and another for its members."""

import pytest

from bot.core.timing import DAY, HOUR, MINUTE
from bot.features.lessons.games import LESSONS
from harness import reading
from harness.event import Event
from harness.room import seen
from harness.solving import MONDAY, Sheet, at, fleet_of, puzzle_of, solve_daily
from tests.locales.fitting import alike, too_long
from tests.support.games import DUELS
from tests.support.languages import (
    MEMBERS,
    SERVERS,
    in_english,
    locales_in,
    unmarked,
    write_catalogue,
)


async def press(user, answer, *labels):
    """Buttons of one private message."""
    for label in labels:
        result = await user.click(answer.response, label=label)
    return result


async def say(room, user, command, **options):
    return await user.slash(room.channel, command, **options)


async def each_game(room):
    for game in DUELS:
        await say(room, room.ada, "help", game=game)
        table = await room.start(game, clock="5 minutes")
        await table.tap_moves(2)
        await table.mover.autocomplete(room.channel, "move", "move", "")
        await say(room, table.mover, "move", move="9z9")
        await table.press(room.ada, "Picture")
        await table.press(room.ada, "Text")
        await table.resign(room.bob)
        room.now += MINUTE
    await table.press(room.ada, "Replay")
    for command in ("leaderboard", "profile", "help"):
        await say(room, room.ada, command)


async def around_a_match(room):
    await room.configure("🌐 Language", "As set in Discord", "Clock: none", "1 hour")
    lobby = await room.open("morris", variant="nine")
    await lobby.press(room.ada, "Join")
    await lobby.press(room.ada, "Cancel")
    fleets = await room.open("battleship", room.bob)
    await fleets.press(room.bob, "Accept")
    await press(room.ada, await fleets.press(room.ada, "My fleet"), "Place by hand", "Across", "A")
    await fleets.get_ready(room.ada, room.bob)
    await fleets.tap_moves()
    await say(room, room.ada, "stop")
    table = await room.start("mancala")
    await table.type_moves("3 1")
    for user, label in (
        (room.ada, "Take back"),
        (room.bob, "Decline"),
        (room.bob, "Offer draw"),
        (room.eve, "Accept draw"),
        (room.ada, "Accept draw"),
        (room.ada, "Rematch"),
        (room.bob, "Rematch"),
    ):
        await table.press(user, label)
    saved = (await say(room, room.ada, "save", match=table.number)).response.attachments[0]
    assert b"Result: Draw: by agreement." in await saved.read()
    await room.ada.autocomplete(room.channel, "board", "match", "")
    for command in ("games", "board"):
        await say(room, room.ada, command)
    for text in (b"Game: mancala\nX1: 0x\n\n3", b"Game: mancala\n\n3 3", b"Game: go1", b"1\n" * 9):
        await say(room, room.eve, "load", file=("game.txt", text))
    await room.restart()
    for _ in range(4):
        await room.wait(HOUR / 3)
    assert room.said("has ended")
    await room.configure("Threads: off")
    await room.open("tictactoe", level="easy")
    assert room.channel.threads
    await press(room.ada, await say(room, room.ada, "forget-me"), "Yes, forget me")


async def against_the_ai(room):
    await press(room.ada, await say(room, room.ada, "play"), "Tic-tac-toe", "The computer")
    table = await room.start("tictactoe", level="ladder")
    await room.rows(f"UPDATE matches SET position = 'xx./oo./... x' WHERE id = {table.number}")
    await table.type_moves("3")
    await table.press(room.ada, "Next rung")
    table = await room.start("tictactoe", level="ladder")
    await press(room.ada, await table.press(room.ada, "Hint"), "Show the hint")
    await table.resign(room.ada)
    for command in ("leaderboard", "profile"):
        await say(room, room.ada, command)
    table = await room.start("tictactoe")
    await table.type_moves("1 4 2 5 3")
    await press(room.bob, await table.press(room.bob, "Review"), "Next", "Back", "Try again")
    review = await table.press(room.bob, "Review")
    learning = await press(room.bob, review, "Summary", "Learn from my mistakes")
    await press(room.bob, learning, "6", "5")
    await press(room.bob, await say(room, room.bob, "profile"), "My accuracy")
    await say(room, room.eve, "watch", game="tictactoe")
    await room.wait(3)


async def lessons(room):
    await say(room, room.ada, "learn")
    for game in LESSONS:
        await press(room.ada, await say(room, room.ada, "learn", game=game), "Show me", "Next")
    lesson = await say(room, room.ada, "learn", game="tictactoe")
    await press(room.ada, lesson, "6", *["Show me", "Next"] * 4, "Show me", "Play")


async def puzzles(room):
    room.now = at("2027-01-18T12:00Z")
    await (await solve_daily(room, room.ada, MONDAY)).press("Share")
    sheet = await Sheet.open(room, room.bob, "mancala")
    await sheet.err(puzzle_of("mancala"))
    for game in ("dots", "martianchess", "morris"):
        sheet = await Sheet.open(room, room.bob, game)
    await sheet.err(puzzle_of("morris"), times=3)
    for label in ("Solution", "Result", "More at my level"):
        await sheet.press(label)
    hunt = await Sheet.open(room, room.ada, "battleship")
    await hunt.fire(*await fleet_of(room, room.guild.id))
    for label in ("Table", "Share"):
        await hunt.press(label)
    await room.post_daily(13, timezone="UTC")
    await room.restart(down_for=DAY + HOUR)
    assert room.said("**Yesterday's Battleship**")
    await say(room, room.ada, "profile")


async def tournaments(room):
    people = [room.ada, room.bob, room.eve]
    await room.configure("Tournaments")
    event = await Event.create(room, "tictactoe", people, format="swiss", rounds=1, starts="in 30m")
    await room.wait(20 * MINUTE)
    for person in people:
        await event.press(person, "Check in")
    await room.restart(down_for=10 * MINUTE - 1)
    await room.wait(1)
    await event.settle()
    for label in ("My game", "Standings", "Pairings"):
        await event.press(room.ada, label)
    for command in ("leave", "cancel", "end", "pause", "create"):
        options = {"game": "dots"} if command == "create" else {}
        await say(room, room.mod, f"tournament {command}", **options)
    await event.win(people)
    assert room.said("has ended")
    await event.confirm(room.mod, "result", "Draw", match=1)
    for command in ("tournament season", "profile"):
        await say(room, room.ada, command)
    for kind in ("round-robin", "arena", "knockout"):
        event = await Event.create(room, "mancala", people[:1], ["easy"], format=kind)
        await event.confirm(room.ada, "cancel", "Yes, cancel")


async def history(room):
    await say(room, room.eve, "history")
    for _ in range(2):
        await (await room.start("tictactoe")).type_moves("1 4 2 5 3")
    page = await say(room, room.ada, "history", opponent=room.bob)
    await press(room.ada, page, "Export")
    menu, games = reading.menu_of(seen(page.response))
    await room.ada.select(page.response, [next(iter(games.values()))], custom_id=menu)


async def introduction(room):
    room.now = room.bot.get_guild(room.guild.id).me.joined_at.timestamp()
    guild = room.env.create_guild(preferred_locale=SERVERS)
    channel = guild.create_text_channel("games")
    await room.env.settle()
    [hello] = channel.history()
    member = guild.add_member(room.env.create_user("New"))
    for label in reading.labels(seen(hello)):
        await member.click(hello, label=label)


@pytest.mark.parametrize(
    "play",
    [
        each_game,
        around_a_match,
        against_the_ai,
        lessons,
        puzzles,
        tournaments,
        history,
        introduction,
    ],
)
async def test_all_is_in_its_readers_language_and_fits_in_each_shipped_one(room, interpreter, play):
    await play(room)
    said = interpreter.said
    assert {locale for each in said for locale in locales_in(each.text)} == {SERVERS, MEMBERS}
    assert {in_english(s.text): unmarked(s.text) for s in said if unmarked(s.text)} == {}
    misplaced = [s for s in said if (SERVERS if s.is_private else MEMBERS) in locales_in(s.text)]
    assert [in_english(each.text) for each in misplaced] == []

    tables = await room.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    stored = [row for (table,) in tables for row in await room.rows(f"SELECT * FROM {table}")]
    kept = [*interpreter.ids, *(str(value) for row in stored for value in row)]
    # JSON would hold a pseudo-language's letters as escapes.
    assert [each for each in kept if locales_in(each) or r"\ue" in each] == []

    assert too_long(said) == []
    assert alike(interpreter.labels) == []


async def test_a_translation_that_would_not_fit_is_named(room, interpreter, tmp_path):
    await room.start("martianchess")
    wordy = {"Resign": "x" * 81, "Take back": "x" * 80, "P pawn, 1": "歩" * 8}
    assert too_long(interpreter.said, [write_catalogue(tmp_path / "ja.po", wordy)]) == [
        "ja.po: 1 over a limit of 80; shorten 'Resign'",
        "ja.po: 2 over a limit of 30; shorten 'P pawn, 1'",
    ]
