"""Puzzles, lessons, reviews and new games, all without going back to Discord."""

import pytest

from bot.features.lessons.games import LESSONS, TABLE_LESSONS
from bot.ui.tap import Controls, Tap
from harness.page import at_the_board, link_for, on_a_phone
from harness.solving import at, puzzle_of, wrong_moves
from rules import GAMES
from rules.battleship.grid import NAMES, read_ship
from rules.puzzles import PUZZLE_GAMES, respond

in_the_browser = pytest.mark.asyncio(loop_scope="session")


async def link_to_a_lost_game(room):
    """Bob could have blocked at 3. It is noon on a Monday, when the puzzles are shortest."""
    room.now = at("2027-01-18T12:00Z")
    table = await room.start("tictactoe")
    await table.type_moves("1 5 2 9 3")
    return await link_for(table, room.bob)


@pytest.fixture
async def bob(room):
    async with at_the_board(await link_to_a_lost_game(room)) as client:
        yield client


def shown(client):
    return client.latest("position")


def legal(client):
    return [way["move"] for way in shown(client)["scene"]["moves"]]


async def play(client, move):
    assert await client.ask("move", match=0, revision=shown(client)["revision"], move=move)


async def choose(client, label, controls):
    [chosen] = [control for control in controls if control["label"] == label]
    assert await client.ask("tap", id=chosen["id"])


async def from_home(client, label):
    await choose(client, label, client.latest("hello")["ways"])


async def open_puzzle(client, game):
    await from_home(client, "Today's puzzles")
    if shown(client)["game"] != game:
        [menu] = [button for button in shown(client)["buttons"] if "choices" in button]
        await choose(client, GAMES[game].title, menu["choices"])


async def come_back(client):
    way_back = shown(client)["wayBack"]
    await client.hang_up()
    await client.connect()
    assert await client.ask("back", id=way_back)


@pytest.mark.parametrize("game", PUZZLE_GAMES)
async def test_a_puzzle_is_solved_move_by_move_on_the_board(bob, game):
    await open_puzzle(bob, game)
    asked, moves = puzzle_of(game), []
    while legal(bob):
        move = next(move for move in legal(bob) if respond(asked, [*moves, move]).correct)
        await play(bob, move)
        moves += [move, *respond(asked, [*moves, move]).reply]
    assert "**Solved**, for 3 points!" in shown(bob)["status"]


async def test_a_wrong_move_is_refuted_and_still_counts_after_a_restart(room, bob):
    await open_puzzle(bob, "mancala")
    await play(bob, wrong_moves(puzzle_of("mancala"))[0])
    assert "You have 2 tries left." in shown(bob)["status"]
    assert not legal(bob)
    await room.restart()
    await come_back(bob)
    assert "❤️❤️🖤" in shown(bob)["status"]
    assert legal(bob) == [*puzzle_of("mancala").state.legal_moves()]


async def test_the_daily_battleship_shows_only_the_grid_that_is_fired_at(bob):
    await open_puzzle(bob, "battleship")
    scene = shown(bob)["scene"]
    assert scene["description"].count("grid.") == 1
    for width, height in (layout["size"] for layout in scene["layouts"]):
        assert width < height < 1.2 * width  # One grid, with the ships that are afloat below it.


async def test_the_daily_battleship_hides_its_fleet_and_is_sunk_by_touch(room, bob):
    await open_puzzle(bob, "battleship")
    before = shown(bob)["scene"]
    await room.rows("UPDATE puzzle_fleets SET ships = 'A1R5 B1R4 C1R3 D1R3 E1R2'")
    await come_back(bob)
    assert shown(bob)["scene"] == before
    for ship in ("A1R5", "B1R4", "C1R3", "D1R3", "E1R2"):
        for square in read_ship(ship).squares:
            await play(bob, NAMES[square])
    assert "You sank the fleet in **17 shots**." in shown(bob)["status"]
    await bob.press("Share", on="position")
    assert room.said("sank the fleet in **17 shots**")


@pytest.mark.parametrize("game", LESSONS)
async def test_a_lesson_is_played_to_its_end_and_leads_into_a_game(bob, game):
    await from_home(bob, "Learn to play")
    await bob.press(GAMES[game].title, on="sheet")
    lesson = LESSONS[game]
    for index, step in enumerate(lesson.steps):
        assert "button" not in shown(bob)["status"]
        for move in step.answer(lesson.set_out(index)[0]):
            await play(bob, move)
        assert shown(bob)["status"].startswith("✅")
        assert "button" not in shown(bob)["status"]
        await bob.press("Play" if step is lesson.steps[-1] else "Next", on="position")
    assert (await bob.open(bob.latest("go")["id"]))["title"] == GAMES[game].title


@pytest.mark.parametrize(
    ("moves", "verdict"), [("c1r d1d c2r b2r b1d", "✅"), ("b1d c2r", "✗"), ("b1d b2r", "")]
)
async def test_a_lessons_chain_is_judged_once_the_turn_is_over(bob, moves, verdict):
    assert await bob.ask("back", id=Controls(LESSONS["dots"].number, 5).id("lesson-step"))
    for move in moves.split():
        await play(bob, move)
    assert "".join(sign for sign in "✅✗" if sign in shown(bob)["status"]) == verdict


@pytest.mark.parametrize("game", TABLE_LESSONS)
async def test_the_lesson_for_a_group_is_played_to_its_end(bob, game):
    await from_home(bob, "Learn to play")
    await bob.press(GAMES[game].title, on="sheet")
    lesson = TABLE_LESSONS[game]
    for index, step in enumerate(lesson.steps):
        await bob.press("Next" if index else "For a group", on="position")
        for move in step.answer(lesson.set_out(index)[0]):
            await play(bob, move)
        assert shown(bob)["status"].startswith("✅")


async def test_a_review_steps_on_the_board_and_leads_into_another_try(bob):
    await bob.press("Review")
    notes = {note["text"]: note["move"] for note in shown(bob)["scene"]["notes"]}
    assert notes == {"✗": "9", "✓": "3"}
    await bob.press("Back", on="position")
    await come_back(bob)
    assert shown(bob)["status"].startswith("**Move 3** of 5")
    await bob.press("Summary", on="position")
    assert "1 blunder" in bob.latest("sheet")["text"]
    assert bob.latest("sheet")["file"]["url"].startswith("data:image/png")
    await bob.press("Try again", on="position")
    assert len((await bob.open(bob.latest("go")["id"]))["scene"]["moves"]) == 7


async def test_ones_mistake_is_tried_again_on_the_board_and_nobody_elses(bob):
    await from_home(bob, "My accuracy")
    await bob.press("Learn from my mistakes", on="sheet")
    await play(bob, "4")
    assert "✗ There is a better move than **4**" in shown(bob)["status"]
    await come_back(bob)
    await play(bob, "3")
    await come_back(bob)
    assert shown(bob)["status"].startswith("Better: **3**")
    assert not await bob.ask("back", id=Controls(1, 5).id("mistake-solution"))


async def test_the_way_back_leads_only_to_what_the_member_may_see(room, bob):
    others = await room.start("tictactoe", guest=room.eve, channel=room.private_channel())
    await others.type_moves("1 5 2 9 3")
    async with at_the_board(await link_for(others, room.eve)) as eve:
        await open_puzzle(eve, "mancala")
        puzzle = shown(eve)["wayBack"]
        await eve.open(others.number)
        await eve.press("Review")
        review = shown(eve)["wayBack"]
    step = Controls(Tap.read(review).subject, 2).id("review-step")
    for way in (puzzle, review, step, Controls().id("play-start", "mancala easy"), "nonsense"):
        assert not await bob.ask("back", id=way)
    assert not shown(bob)
    assert not bob.latest("go")


@in_the_browser
async def test_on_a_phone_a_puzzle_outlasts_a_reload_and_a_restart(browser, browser_room):
    async with on_a_phone(browser, await link_to_a_lost_game(browser_room)) as phone:
        await phone.press("Your matches")
        await phone.press("Today's puzzles")
        await phone.says("You:")
        await phone.press("Today's puzzles")
        await phone.press("Battleship")
        await phone.tap("B7")
        await phone.says("1 shot")
        await phone.page.reload()
        await phone.says("1 shot")
        await browser_room.bot.web.stop()
        await phone.tap("C2")
        await browser_room.restart()
        await phone.says("2 shots")
        assert min(target["width"] for target in await phone.targets()) >= 24
        assert not await phone.scrolls()


@in_the_browser
async def test_on_a_phone_a_game_against_the_ai_starts_from_home(browser, browser_room):
    async with on_a_phone(browser, await link_to_a_lost_game(browser_room)) as phone:
        await phone.press("Your matches")
        for label in ("Play a game", "Mancala", "The computer"):
            await phone.press(label)
        await phone.says("Your turn")
        assert await phone.page.locator("#title").text_content() == "Mancala"
        await browser_room.wait(1)
        assert browser_room.said("Mancala")
