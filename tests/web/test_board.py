"""The board widget in chromium, in the room that a small phone leaves it."""

from random import Random

import pytest
import pytest_asyncio

from bot.games.scenes import set_up_scene
from bot.pictures.picture import PICTURES
from rules import GAMES, new_game
from tests.rules.outside import example
from tests.support import three
from tests.web.bare_board import ROOM_ON_A_PHONE, bare_board

pytestmark = pytest.mark.asyncio(loop_scope="session")
_DRAWN = """() => [...document.querySelectorAll("#board svg > g:first-of-type > g")]
    .map(item => item.getAttribute("transform") + item.textContent + item.classList)"""
_IN_MOTION = """() => document.getAnimations().filter(each => each.effect.composite === "add")
    .map(each => each.effect.getTiming().delay)"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def shared(browser):
    async with bare_board(browser) as board:
        yield board


@pytest_asyncio.fixture(loop_scope="session")
async def board(shared):
    await shared.page.emulate_media(reduced_motion="reduce")
    return shared


def taps_of(game, state, move):
    picture, view = PICTURES[game], state.view(state.to_move)
    taps = picture.way(view, state.to_move, move).taps
    return [picture.label(view, spot).split(",")[0] for spot in taps]


@pytest.mark.parametrize("game", PICTURES)
async def test_each_game_is_played_by_touch_on_targets_that_a_finger_can_hit(board, game):
    rng = Random(2)
    await board.start(game, new_game(game, rng=rng))
    for _turn in range(4):
        moves, targets = board.state.legal_moves(), await board.targets()
        while not targets:
            targets = await board.targets()
        assert set(targets) == {taps_of(game, board.state, move)[0] for move in moves}
        for x, y, width, height in targets.values():
            assert min(width, height) >= 24
            assert 0 < x < ROOM_ON_A_PHONE["width"] and 0 < y < ROOM_ON_A_PHONE["height"]
        move = rng.choice(moves)
        await board.tap(*taps_of(game, board.state, move))
        assert (await board.sent(), await board.targets()) == ([move], {})
        board.advance(move)
        await board.show()


@pytest.mark.parametrize("game", PICTURES)
async def test_a_board_that_followed_a_game_ends_as_one_drawn_afresh(board, game):
    rng = Random(5)
    await board.start(game, new_game(game, rng=rng), viewer=0, may_move=False)
    for _turn in range(30):
        if not board.state.outcome:
            board.advance(rng.choice(board.state.legal_moves()))
            await board.show(viewer=0, may_move=False)
    followed = await board.page.evaluate(_DRAWN)
    await board.page.evaluate("board.reset()")
    await board.show(viewer=0, may_move=False)
    assert followed == await board.page.evaluate(_DRAWN)


async def test_a_piece_is_dragged_and_one_more_tap_takes_a_piece(board):
    await board.start("morris", new_game("morris", position="bb./..b/.../w...../w../.w./w.b b 0/0"))
    await board.tap("f6")
    points = await board.targets()
    assert set(points) == {"a7", "d7", "f6", "g1", "g7", "d6", "f4"}
    await board.tap("f6")
    await board.drag(points["f6"], points["g7"])
    assert (await board.sent(), set(await board.targets())) == ([], {"a4", "c3", "d2", "a1"})
    await board.tap("d2")
    assert await board.sent() == ["f6-g7xd2"]


async def test_a_finger_drags_a_piece(board):
    await board.start("martianchess", new_game("martianchess"))
    x, y, _width, square = (await board.targets())["d3"]
    screen = await board.page.context.new_cdp_session(board.page)
    for kind, up in (
        ("touchStart", [0]),
        ("touchMove", [0.5]),
        ("touchMove", [1]),
        ("touchEnd", []),
    ):
        points = [{"x": x, "y": y - squares * square} for squares in up]
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert await board.sent() == ["3dDd4"]


async def test_a_piece_that_is_dropped_where_it_cannot_go_returns(board):
    await board.start("martianchess", new_game("martianchess"))
    before = await board.page.evaluate(_DRAWN)
    await board.drag((await board.targets())["c3"], (180, 20))
    assert (await board.sent(), await board.page.evaluate(_DRAWN)) == ([], before)


@pytest.mark.parametrize("game", PICTURES)
async def test_a_move_shows_before_the_server_answers_and_is_put_right_if_refused(board, game):
    await board.start(game, new_game(game))
    before, move = await board.page.evaluate(_DRAWN), board.state.legal_moves()[-1]
    await board.tap(*taps_of(game, board.state, move))
    assert sorted(await board.page.evaluate(_DRAWN)) != sorted(before)
    await board.show()
    assert await board.page.evaluate(_DRAWN) == before


async def test_an_equal_scene_keeps_a_half_picked_move(board):
    await board.start("martianchess", new_game("martianchess"))
    await board.tap("c3")
    await board.show()
    await board.tap("d4")
    assert await board.sent() == ["3cPd4"]


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 4), ("reduce", 0)])
async def test_seeds_are_sown_one_by_one_unless_motion_is_reduced(board, motion, slides):
    await board.page.emulate_media(reduced_motion=motion)
    await board.start("mancala", new_game("mancala"))
    await board.page.wait_for_selector("[role=button]")
    delays = await board.page.evaluate(
        f"document.querySelector('[aria-label^=\"3\"]').click(), ({_IN_MOTION})()"
    )
    assert len(set(delays)) == len(delays) == slides


async def test_a_move_is_made_by_keyboard_and_the_position_can_be_read(board):
    await board.start("tictactoe", new_game("tictactoe"))
    await board.page.get_by_role("button", name="1").focus()
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        await board.page.keyboard.press(key)
    board.advance("5")
    await board.show()
    await board.page.keyboard.press("Space")
    first, second = await board.sent()
    assert first == "5" and second in "2468"
    assert "Middle row: 4 free, X, 6 free." in await board.page.locator("#board").aria_snapshot()


async def test_a_game_with_no_picture_is_played_and_a_double_tap_makes_one_move(board, monkeypatch):
    monkeypatch.setitem(GAMES, "coins", three.GAME)
    await board.start("coins", new_game("coins"))
    assert board.state.text() in await board.page.inner_text("#board")
    await board.page.wait_for_selector("[role=button]")
    # Within one script, so that a busy machine cannot spread the taps out.
    await board.page.evaluate("""() => {
        const tap = () => document.querySelector("[aria-label='2']")?.click();
        const answer = structuredClone(board.scene);
        tap(), board.show(answer), tap();
    }""")
    assert await board.sent() == ["2"]
    await board.tap("2")
    assert await board.sent() == ["2"]


async def test_a_plug_ins_picture_is_shown_and_its_spots_take_the_taps(board, monkeypatch):
    monkeypatch.setitem(GAMES, "chomp", example().GAME)
    monkeypatch.setitem(PICTURES, "chomp", example("gamenight_chomp.picture").PICTURE)
    await board.start("chomp", new_game("chomp"))
    await board.tap("c2")
    assert await board.sent() == ["c2"]
    assert await board.page.locator(".board-moves").is_hidden()


async def test_each_sides_disc_falls_straight_down_its_column(board):
    await board.page.emulate_media(reduced_motion="no-preference")
    await board.start("connectfour", new_game("connectfour"))
    await board.page.evaluate("""() => {
        window.falls = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
            if (frames.translate) falls.push(frames.translate[0]);
            return animate.call(this, frames, timing);
        };
    }""")
    await board.tap("2")
    board.advance("2")
    board.advance("2")
    await board.show()
    assert await board.page.evaluate("falls") == ["0px -516px", "0px -430px"]


async def test_a_fleet_is_laid_by_dragging_tapping_and_keys_and_never_overlaps(board):
    state = new_game("battleship", fleets=(["A1R3", "E5R2"], ["A1R3", "E5R2"]))
    await board.start("battleship", state)
    await board.send(set_up_scene("battleship", state.view(0), 0))
    x, y, _width, square = (await board.targets())["A1R3"]
    await board.drag((x, y), (x + 4.2 * square, y + 1.9 * square))
    await board.tap("C5R3")
    await board.page.get_by_role("button", name="E5R2").focus()
    await board.page.keyboard.press("ArrowDown")
    dragged, turned, nudged = await board.sent()
    assert (dragged, nudged) == ([0, "C5R3"], [1, "F5R2"])
    assert turned[1] in ("B5C3", "C4C3")  # C5C3 would lie across the other ship.


async def test_a_large_grid_opens_zoomed_in_and_can_be_seen_whole(board):
    await board.start("dots", new_game("dots", width=16, height=16))
    assert min(min(box[2:]) for box in (await board.targets()).values()) >= 24
    await board.page.locator("[aria-label=p15d]").click()
    assert await board.sent() == ["p15d"]
    await board.page.get_by_role("slider").press("Home")
    assert (await board.page.locator("#board svg").bounding_box())["width"] <= 360
