"""Games that come and go, and a bot without one of its features."""

from dataclasses import replace

from bot.app import _ratings
from bot.core.timing import DAY
from bot.features.tournaments.running.downtime import TIME_TO_COME_BACK
from harness import reading
from harness.event import Event
from harness.room import WITHOUT_EMOJIS, open_room, private, seen
from rules import GAMES, number_option
from rules.mancala.state import MancalaState


def install(name, **changes):
    kind = type(name, (MancalaState,), {})
    GAMES[name] = replace(
        GAMES["mancala"],
        name=name,
        title=name.title(),
        state_type=kind,
        start=lambda options, rng: kind.start(),
        read_position=lambda words, options: kind.from_position(words, True),
        **changes,
    )


async def test_without_the_ratings_feature_the_bot_plays(database):
    features = [each for each in WITHOUT_EMOJIS if each is not _ratings]
    async with open_room(database, features) as room:
        table = await room.start("tictactoe")
        await table.play_out()
        assert "Rat" not in table.text
        await (await Event.start(room, "tictactoe", [room.ada], ["easy"] * 2)).play_out()
        assert not room.bot.tree.get_command("leaderboard")
        assert await room.rows("SELECT * FROM ratings") == []


async def test_the_matches_of_an_uninstalled_game_wait_whole_for_its_return(room, registry):
    finished = await room.start("mancala")
    await finished.resign(room.bob)
    waiting = await room.start("mancala", clock="1 minute")
    await waiting.until_both_have_moved()
    stopped = await room.start("mancala", level="easy")
    await room.start("mancala", host=room.eve, guest=room.mod)
    moves, old_board, tap = await waiting.moves(), waiting.message, await waiting.tap_to_last_step()
    event = await Event.start(room, "mancala", [room.ada, room.bob, room.mod], clock="1 minute")

    del GAMES["mancala"]
    await room.restart()
    assert "not installed" in waiting.text
    assert "not installed" in private(await room.ada.slash(room.channel, "games"))
    assert "1 win" in (await room.ada.slash(room.channel, "profile")).response.content
    assert "not installed" in private(await room.ada.slash(room.channel, "move", move="1", match=2))
    assert "Stopped" in private(await room.ada.slash(room.channel, "stop", match=stopped.number))
    question = (await room.eve.slash(room.channel, "forget-me")).response
    await room.eve.click(question, label="Yes, forget me")
    assert await room.rows(f"SELECT id FROM matches WHERE players LIKE '%{room.eve.id}%'") == []
    await room.wait(30 * DAY)

    GAMES["mancala"] = registry["mancala"]
    await room.restart()
    await room.wait(59)
    await waiting.mover.click(old_board, custom_id=tap)
    assert (await waiting.moves())[:-1] == moves
    await room.wait(TIME_TO_COME_BACK)
    await event.play_out()


async def test_a_roomy_board_also_says_that_its_game_is_missing(room, registry):
    table = await room.start("morris")
    del GAMES["morris"]
    await room.restart()
    assert "not installed" in table.text
    GAMES["morris"] = registry["morris"]
    await room.restart()
    await table.tap_moves()
    assert len(await table.moves()) == 1


async def test_a_game_whose_command_cannot_be_made_is_logged_and_skipped(database, caplog):
    install("help")
    install("profile")
    install("clocked", options=(number_option("clock", 1, 1, 2),))
    install("sowing")
    async with open_room(database) as room:
        assert [name for name in GAMES if name in ("help", "profile", "clocked", "sowing")] == [
            "sowing"
        ]
        assert caplog.text.count("is skipped") == 3
        assert "`/sowing`" in private(await room.ada.slash(room.channel, "help"))
        table = await room.start("sowing")
        assert table.labels[:6] == list("123456")
        await table.play_out()
        assert reading.is_over(table.seen)


async def test_thirty_games_fit_the_settings_the_help_and_the_commands(database):
    for number in range(len(GAMES), 30):
        install(f"sowing{number}")
    async with open_room(database) as room:
        screen = await room.configure(f"Games: {len(GAMES)} of {len(GAMES)}")
        menus = [row["components"][0] for row in seen(screen)["components"][:-1]]
        assert [len(menu["options"]) for menu in menus] == [25, len(GAMES) - 25]
        last = menus[1]["options"][-1]
        await room.mod.select(screen, [last["value"]], custom_id=menus[1]["custom_id"])
        assert "switched off" in private(await room.ada.slash(room.channel, "sowing29"))
        assert "`/sowing29`" in private(await room.ada.slash(room.channel, "help"))
        [found] = await room.ada.autocomplete(room.channel, "watch", "game", "g28")
        assert "Sowing28" in private(
            await room.ada.slash(room.channel, "help", game=found["value"])
        )
