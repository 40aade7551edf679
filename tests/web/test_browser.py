"""The page in chromium, on a small phone."""

import asyncio
import os
from random import Random

import pytest
from playwright.async_api import expect

from bot.pictures.picture import PICTURES
from harness.databases import new_database
from harness.page import (
    AXE,
    DESKTOP,
    PATIENCE,
    at_the_board,
    link_for,
    on_a_phone,
    open_page_room,
    parts_of,
)
from rules import GAMES
from tests.support import three
from tests.support.languages import write_catalogue

pytestmark = pytest.mark.asyncio(loop_scope="session")
_UNTIL_LISTED = """count => new Promise(resolve => {
    const list = document.querySelector("#details");
    const moves = () => [...list.querySelectorAll("li")].flatMap(li => li.textContent.split(" · "));
    const check = () => moves().length === count && resolve(watcher.disconnect());
    const watcher = new MutationObserver(check);
    watcher.observe(list, { childList: true });
    check();
})"""


@pytest.fixture
def room(browser_room):
    return browser_room


def a_short_game(start):
    """Each state with its move. A random game of Battleship or Martian Chess would take minutes."""
    rng, games = Random(3), []
    for _ in range(20):
        state, steps = start, []
        while not state.outcome:
            moves = state.legal_moves()
            nexts = {move: state.step(move) for move in rng.sample(moves, min(len(moves), 12))}
            move = max(nexts, key=lambda move: is_eventful(state, nexts[move]))
            steps.append((state, move))
            state = nexts[move].state
        games.append(steps)
        if len(steps) < 60:
            break
    return min(games, key=len)


def is_eventful(state, step):
    return bool(step.state.outcome), "miss" not in step.remark and bool(step.remark)


def taps_for(game, state, move):
    view = state.view(state.to_move)
    if game not in PICTURES:
        return [move]
    picture = PICTURES[game]
    taps = picture.way(view, state.to_move, move).taps
    return [picture.label(view, spot).split(",")[0] for spot in taps]


async def play_by_touch(phone, table, others_move):
    """Ada's moves, and for each of the others' a call."""
    match = await table.stored()
    most_taps = {"martianchess": 2, "morris": 3}.get(match.game, 1)
    for count, (state, move) in enumerate(a_short_game(match.state), 1):
        if match.seats.people[state.to_move] != table.room.ada.id:
            await others_move(move)
        else:
            await phone.says("Your turn")
            taps = taps_for(match.game, state, move)
            assert len(taps) <= most_taps
            for name in taps:
                assert all(
                    min(each["width"], each["height"]) >= 24 for each in await phone.targets()
                )
                await phone.tap(name)
        await asyncio.wait_for(phone.page.evaluate(_UNTIL_LISTED, count), PATIENCE)
    await expect(phone.page.get_by_role("button", name="Review")).to_be_visible()
    assert (await table.stored()).result.ending == "rules"
    assert not await phone.scrolls() and not await phone.targets()


@pytest.mark.parametrize("game", PICTURES)
async def test_every_game_is_finished_by_touch_with_no_scrolling(browser, room, game):
    if game == "hunt":
        table = room.table(await room.ada.slash(room.channel, game, players=2, first="me"))
        await table.press(room.bob, "Join")
    else:
        table = await room.start(game, clock="5 minutes")
    async with (
        at_the_board(await link_for(table, room.bob)) as bob,
        on_a_phone(browser, await link_for(table, room.ada)) as ada,
    ):

        async def bobs_move(move):
            await bob.sees(lambda match: match["isAwaited"])
            assert await bob.move(move)

        await ada.says("Your turn")
        assert not await ada.scrolls()
        await play_by_touch(ada, table, bobs_move)


async def test_a_plug_in_with_no_scene_is_finished_against_players_in_chat(
    browser, tmp_path, pool, monkeypatch
):
    monkeypatch.setitem(GAMES, "coins", three.GAME)
    async with open_page_room(str(tmp_path / "coins.db"), pool=pool) as room:
        table = room.table(await room.ada.slash(room.channel, "coins", players=8, first="me"))
        for number in range(7):
            await table.press(room.add(f"A player with a long name {number}"), "Join")

        async def move_in_chat(move):
            await room.wait(0)
            await table.press(table.mover, move)

        async with on_a_phone(browser, await link_for(table, room.ada)) as ada:
            await expect(ada.page.locator(".sides li")).to_have_count(8)
            await play_by_touch(ada, table, move_in_chat)


async def test_a_fleet_is_dragged_into_place_and_a_hint_is_shown(browser, room):
    table = await room.open("battleship", level="easy", ships="2")
    async with on_a_phone(browser, await link_for(table, room.ada)) as ada:
        await ada.says("Tap it to turn it")
        [ship], before = await ada.targets(), (await table.stored()).layout_of(0)
        for_the_old_layout = await ada.page.get_by_role("button", name="Ready").element_handle()
        await ada.page.mouse.move(ship["x"] + 9, ship["y"] + 9)
        await ada.page.mouse.down()
        await ada.page.mouse.move(180, 300, steps=3)
        await ada.page.mouse.up()
        await for_the_old_layout.wait_for_element_state("hidden")
        await ada.press("Ready")
        await ada.says("Your turn")
        assert (await table.stored()).layout_of(0) != before
        await ada.press("Hint")
        await expect(ada.page.locator("#notices")).to_contain_text("Try ")


async def test_the_title_tells_of_ones_turn_and_a_rematch_opens_by_itself(browser, room):
    table = await room.start("tictactoe")
    await table.type_moves("5")
    async with on_a_phone(browser, await link_for(table, room.ada)) as ada:
        await ada.says("Bob to move")
        await expect(ada.page).to_have_title("Tic-tac-toe")
        await table.type_moves("1")
        await expect(ada.page).to_have_title("● Your turn · Tic-tac-toe")
        await ada.press("Resign")
        await ada.press("Yes, resign")
        await ada.says("Bob wins")
        await ada.press("Rematch")
        await ada.says("Ada wants a rematch")
        await room.wait(0)
        await table.press(room.bob, "Rematch")
        await ada.says("Bob to move")
        assert parts_of(ada.page.url) == {"member": str(room.ada.id), "match": "2"}


async def test_a_game_is_played_by_keyboard(browser, room):
    table = await room.start("tictactoe")
    async with on_a_phone(browser, await link_for(table, room.ada), DESKTOP) as ada:
        await ada.says("Your turn")
        for key in ("Tab", "Tab", "Enter"):
            await ada.page.keyboard.press(key)
        await ada.says("Bob to move")
        await room.wait(0)
        await table.type_moves("9")
        await expect(ada.page.locator("#last-move")).to_have_text("Bob: 9")
        await ada.page.keyboard.press("Enter")
        await ada.says("Bob to move")
        assert len(await table.moves()) == 3


async def test_a_name_stays_text_and_a_wrong_device_clock_changes_nothing(browser, room):
    name = "<img src=x>**<@1>**"
    table = await room.start("tictactoe", guest=room.add(name), clock="5 minutes")
    async with on_a_phone(browser, await link_for(table, room.ada)) as ada:
        await expect(ada.page.locator("#others .player")).to_have_text(name)
        # The room's time is weeks from the browser's.
        await expect(ada.page.locator("#own .clock")).to_have_text("4:59")


async def test_a_spent_link_lets_its_member_in_and_tells_anyone_else_what_to_do(browser, room):
    table = await room.start("tictactoe")
    link = await link_for(table, room.ada)
    async with on_a_phone(browser, link) as ada, on_a_phone(browser, room.web.url) as stranger:
        await ada.says("Your turn")
        await stranger.says("You are not signed in")
        for phone, words in ((ada, "Your turn"), (stranger, "This link has been used")):
            await phone.page.goto("about:blank")
            await phone.page.goto(link)
            await phone.says(words)


async def test_a_browser_in_hong_kong_gets_the_page_in_traditional_chinese(browser, tmp_path):
    english = "You are not signed in. Press **Open board** on any board in Discord."
    write_catalogue(tmp_path / "zh_CN.po", {english: "你尚未登录。"})
    write_catalogue(tmp_path / "zh_TW.po", {english: "你尚未登入。"})
    async with (
        new_database(tmp_path, None) as database,
        open_page_room(database, catalogues=tmp_path) as room,
        on_a_phone(browser, room.web.url, locale="zh-HK") as stranger,
    ):
        await stranger.says("你尚未登入")
        assert await stranger.page.locator("html").get_attribute("lang") == "zh-TW"


async def test_two_members_play_side_by_side_in_one_browser(browser, room):
    table = await room.start("tictactoe")
    async with on_a_phone(browser, await link_for(table, room.ada)) as ada:
        await ada.says("Your turn")
        bobs_tab = await ada.page.context.new_page()
        await bobs_tab.goto(await link_for(table, room.bob))
        await expect(bobs_tab.get_by_role("status")).to_have_text("Ada to move")
        await ada.page.reload()
        await ada.says("Your turn")


@pytest.mark.parametrize("is_lost", ["the move", "the answer"])
async def test_a_move_made_as_the_socket_goes_dead_is_made_once(browser, room, is_lost):
    table = await room.start("mancala")
    sockets = []

    def relay(socket):
        server, is_first = socket.connect_to_server(), not sockets
        sockets.append(socket)
        is_dead = False

        def upwards(message):
            nonlocal is_dead
            is_move = is_first and '"move"' in message
            if not is_dead and not (is_move and is_lost == "the move"):
                server.send(message)
            is_dead |= is_move

        socket.on_message(upwards)
        server.on_message(lambda message: is_dead or socket.send(message))

    async with on_a_phone(browser, room.web.url) as ada:
        await ada.page.route_web_socket("**/socket*", relay)
        await ada.page.goto("about:blank")
        await ada.page.goto(await link_for(table, room.ada))
        await ada.says("Your turn")
        await ada.tap("3")  # It earns another go, so a second sending could have counted.
        await expect(ada.page.locator("#details li")).to_have_count(1, timeout=20_000)
        await ada.tap("1")
        await ada.says("Bob to move")
    assert await table.moves() == ["3", "1"] and len(sockets) == 2


@pytest.mark.parametrize(("scheme", "viewport"), [("light", None), ("dark", DESKTOP)])
async def test_axe_finds_no_serious_fault(browser, room, scheme, viewport):
    if not AXE.exists():
        assert os.environ.get("TEST_NEEDS_BROWSER") != "1", "axe-core is not installed"
        pytest.skip("needs axe-core: make lint-page")
    table = await room.start("morris", clock="5 minutes")
    await table.type_moves("d2 d6")
    options = {"color_scheme": scheme} | ({"viewport": viewport} if viewport else {})
    async with on_a_phone(browser, await link_for(table, room.ada), **options) as ada:
        await ada.says("Your turn")
        assert await ada.serious_faults() == []
        for label, shows in (("Your matches", "Sound"), ("Resign", "Yes, resign")):
            await ada.page.keyboard.press("Escape")
            await ada.press(label)
            await expect(ada.page.get_by_role("dialog")).to_contain_text(shows)
            assert await ada.serious_faults() == []
        await ada.page.keyboard.press("Escape")
        for label in ("Your matches", "Learn to play", "Morris"):
            await ada.press(label)
        await expect(ada.page.get_by_role("button", name="Show me")).to_be_visible()
        assert await ada.serious_faults() == []


async def test_a_tables_review_does_not_keep_the_final_places_above_the_board(browser, room):
    table = room.table(await room.ada.slash(room.channel, "dots", players=3, width=2, height=2))
    for user in (room.bob, room.eve):
        await table.press(user, "Join")
    await table.play_out()
    async with on_a_phone(browser, await link_for(table, room.ada)) as ada:
        rivals = ada.page.locator("#others")
        await expect(rivals).to_contain_text("Bob", timeout=PATIENCE * 1000)
        await ada.press("Review")
        await expect(ada.page.get_by_role("button", name="Back")).to_be_visible(
            timeout=PATIENCE * 1000
        )
        await expect(rivals).to_be_hidden()
