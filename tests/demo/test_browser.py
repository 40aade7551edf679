"""The demo as a visitor meets it: a process of its own, and chromium."""

from playwright.async_api import expect

RESULT = "wins|Draw"


async def test_a_visitor_types_a_command_and_plays_the_ai_to_the_result(visitor):
    await visitor.sees(visitor.messages.last, "This is a simulation")
    await visitor.command("tictactoe vs-ai")
    board = visitor.board(1)
    for _ in range(5):
        await visitor.sees(board, f"to move|{RESULT}")
        if "to move" not in await board.inner_text():
            break
        cells = await board.locator("button:enabled").all_inner_texts()
        await visitor.press(board, next(cell for cell in cells if cell.isdigit()))
    await visitor.sees(board, RESULT)
    assert await board.get_by_role("button", name="Rematch").is_visible()


async def test_one_visitor_plays_both_people_and_switches_to_a_picture(visitor):
    await visitor.command("tictactoe vs-player", opponent="Bob", first="me")
    board = visitor.board(1)
    await visitor.become("Bob")
    await visitor.press(board, "Accept")
    await visitor.become("Ada")
    await visitor.press(board, "5")
    await visitor.sees(board, "Bob to move")

    await visitor.press(board, "Picture")
    picture = await board.get_by_alt_text("Middle row: 4 free, X, 6 free").bounding_box()
    button = await board.get_by_role("button", name="1", exact=True).bounding_box()
    assert picture["y"] + picture["height"] <= button["y"]


async def test_a_watched_game_plays_on_without_a_refresh(visitor):
    await visitor.command("watch", game="Tic-tac-toe")
    await visitor.sees(visitor.board(1), r"Last: \D+\d · \D+\d")


async def test_after_a_refusal_the_next_answer_comes_and_is_scrolled_to(visitor):
    await visitor.command("board")
    await visitor.sees(visitor.messages.last, "Only you can see this")
    await visitor.command("help")
    await visitor.page.locator("#channel-timeline").evaluate("timeline => timeline.scrollTo(0, 0)")
    await visitor.command("mancala")
    await expect(visitor.board(1)).to_be_in_viewport(ratio=0.9)
