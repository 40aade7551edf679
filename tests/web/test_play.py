"""One match in two places."""

from harness.page import at_the_board, link_for
from harness.process import until


async def test_one_player_in_chat_and_one_on_the_page_take_turns(room):
    table = await room.start("tictactoe")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        assert ada.match["status"] == "Your turn"
        assert await ada.move("5")
        await room.wait(0)
        assert table.mover is room.bob
        await table.type_moves("1")
        await ada.sees(lambda match: match["moves"] == [[0, "5"], [1, "1"]] and match["isAwaited"])


async def test_the_ai_answers_a_move_from_the_page_at_once(room):
    table = await room.start("tictactoe", level="easy")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await ada.move("5")
        await ada.sees(lambda match: len(match["moves"]) == 2)
    await room.wait(0)
    assert table.mover is room.ada and "Last:" in table.text


async def test_a_move_from_a_stale_tab_is_not_applied_to_a_newer_position(room):
    table = await room.start("tictactoe")
    async with (
        at_the_board(await link_for(table, room.ada)) as one,
        at_the_board(await link_for(table, room.ada)) as other,
    ):
        stale = other.match["revision"]
        await one.move("5")
        await room.wait(0)
        await table.type_moves("1")
        await other.sees(lambda match: len(match["moves"]) == 2)
        assert not await other.ask("move", match=table.number, revision=stale, move="9")
        assert await one.sees(lambda match: match == other.match)
    assert await table.moves() == ["5", "1"]


async def test_a_move_that_is_sent_twice_is_made_once(room):
    table = await room.start("mancala")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        again = {"match": table.number, "revision": ada.match["revision"], "move": "3"}
        for n in (101, 102):
            await ada.socket.send_json({"type": "move", "n": n} | again)
        await until(lambda: len(ada.all("done")) == 3)
    assert await table.moves() == ["3"]


async def test_a_square_that_has_been_shot_at_cannot_be_shot_again(room):
    table = await room.start("battleship")
    await table.type_moves("A1 A1")
    while table.mover is not room.ada:
        await table.tap_moves()
    async with at_the_board(await link_for(table, room.ada)) as ada:
        assert not await ada.move("A1")


async def test_a_draw_is_offered_on_the_page_and_accepted_in_chat(room):
    table = await room.start("tictactoe")
    await table.type_moves("5 1")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await ada.press("Offer draw")
        await ada.sees(lambda match: "offers a draw" in match["news"])
        assert ada.labels == ["Decline", "Resign"]
        await room.wait(0)
        await table.press(room.bob, "Accept draw")
        await ada.sees(lambda match: "Draw" in match["status"])


async def test_a_takeback_shortens_the_list_of_moves(room):
    table = await room.start("tictactoe")
    await table.type_moves("5 1 9")
    async with (
        at_the_board(await link_for(table, room.ada)) as ada,
        at_the_board(await link_for(table, room.bob)) as bob,
    ):
        await ada.press("Take back")
        await bob.press("Accept takeback")
        await ada.sees(lambda match: len(match["moves"]) == 2)
        await ada.move("3")
        await bob.sees(lambda match: match["moves"] == [[0, "5"], [1, "1"], [0, "3"]])


async def test_resigning_asks_first_and_a_rematch_joins_the_list(room):
    table = await room.start("tictactoe")
    await table.type_moves("5 1")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await ada.press("Resign")
        assert (await table.stored()).result is None
        await ada.press("Yes, resign", on="sheet")
        assert ada.latest("close")
        await room.wait(0)
        await table.press(room.bob, "Rematch")
        await ada.press("Rematch")
        listed = await ada.sees(
            lambda frame: frame["matches"] and frame["matches"][0]["id"] > 1, "list"
        )
        assert [line["against"] for line in listed["matches"]] == [f"<@{room.bob.id}>"]
        await room.wait(0)
        assert room.said("· match 2")


async def test_a_challenge_is_accepted_from_the_list(room):
    first = await room.start("tictactoe")
    async with at_the_board(await link_for(first, room.bob)) as bob:
        challenge = await room.open("mancala", room.bob)
        await bob.sees(lambda frame: len(frame["matches"]) == 2, "list")
        await bob.open(challenge.number)
        await bob.press("Accept")
        await bob.sees(lambda match: match["stage"] == "playing")
        await bob.open(first.number)
        await room.wait(0)
        await challenge.type_moves("1")
        await bob.sees(lambda frame: frame["matches"][0]["isAwaited"], "list")


async def test_a_hint_lights_up_only_on_the_board_of_whoever_asked(room):
    table = await room.start("tictactoe", level="easy")
    async with (
        at_the_board(await link_for(table, room.ada)) as ada,
        at_the_board(await link_for(table, room.eve)) as eve,
    ):
        watched = eve.match["scene"]
        await ada.press("Hint")
        assert ada.latest("notice")["text"].startswith("Try **")
        await ada.sees(lambda match: len(match["scene"]["notes"]) == 1)
        await eve.ping()
        assert eve.match["scene"] == watched and eve.labels == []


async def test_a_features_buttons_and_screens_work_on_the_page(room):
    table = await room.start("tictactoe")
    await table.type_moves("1 4 2 5 3")
    async with at_the_board(await link_for(table, room.bob)) as bob:
        await bob.press("Replay")
        assert bob.latest("sheet")["file"]["url"].startswith("data:image/gif;base64,")
        await bob.press("Review")
        await bob.press("Back", on="position")
        await bob.press("Try again", on="position")
        await bob.sees(lambda frame: frame["matches"], "list")


async def test_a_fleet_is_laid_and_made_ready_on_the_page(room):
    table = await room.open("battleship", level="easy")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        first = ada.match
        await ada.press("Shuffle")
        second = await ada.sees(lambda match: match["scene"] != first["scene"])
        assert await ada.ask("place", match=table.number, index=0, placement="J1R5")
        await ada.sees(lambda match: match["scene"] != second["scene"])
        assert not await ada.ask("place", match=table.number, index=99, placement="J1R5")
        assert not await ada.ask("place", match=table.number, index=0, placement="J9R5")
        assert "can't go there" in ada.latest("notice")["text"]
        await ada.press("Ready")
        await ada.sees(lambda match: match["stage"] == "playing")


async def test_names_come_from_taps_or_else_from_discord_and_are_not_stored(room):
    table = await room.start("tictactoe")
    await room.restart()
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await until(lambda: {frame["name"] for frame in ada.all("name")} == {"Ada", "Bob"})
