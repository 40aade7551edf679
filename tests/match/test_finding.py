"""A member with many matches."""

from tests.support import reading
from tests.support.room import private, seen, text


async def test_move_and_board_take_the_one_match_that_waits(room):
    mine = await room.start("mancala")
    theirs = await room.start("tictactoe", host=room.eve, guest=room.ada)
    shown = await room.ada.slash(room.channel, "board")
    assert reading.match_number(seen(shown.response)) == mine.number
    await room.ada.slash(room.channel, "move", move="1")
    assert (await mine.moves(), await theirs.moves()) == (["1"], [])


async def test_with_two_that_wait_it_asks(room):
    for guest in (room.bob, room.eve):
        await room.start("mancala", guest=guest)
    assert "Which" in private(await room.ada.slash(room.channel, "move", move="1"))


async def test_games_has_pages_and_puts_my_turn_before_any_challenge(room):
    for number in range(10):
        await room.open("tictactoe", room.ada, host=room.add(f"Pest {number}"))
    mine = await room.start("mancala")
    listing = (await room.ada.slash(room.channel, "games")).response
    first_page = text(listing).splitlines()[1:]
    assert f"Mancala {mine.number}]" in first_page[0]
    assert first_page[0].endswith("**your turn**")
    await room.ada.click(listing, label="Next")
    assert len({*first_page, *text(listing).splitlines()[1:]}) == 11
