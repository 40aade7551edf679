"""A member with many matches."""

from harness import reading
from harness.room import private, seen, text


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


async def saved_name(room):
    return (await room.ada.slash(room.channel, "save")).response.attachments[0].filename


async def test_save_gives_the_live_game_in_a_thread_before_an_old_one_here(room):
    old = await room.start("tictactoe")
    await old.type_moves("1 4 2 5 3")
    await room.wait(60)
    await room.configure("Threads: off")
    live = await room.open("mancala", room.bob)
    await live.press(room.bob, "Accept")
    assert (await live.stored()).place.channel_id != room.channel.id
    assert await saved_name(room) == f"mancala-{live.number}.txt"


async def test_save_gives_ones_own_game_before_somebody_elses_watch(room):
    own = await room.start("tictactoe")
    await own.type_moves("1 4 2 5 3")
    await room.eve.slash(room.channel, "watch", game="mancala")
    assert await saved_name(room) == f"tictactoe-{own.number}.txt"


async def test_a_moderator_with_a_game_in_a_thread_is_asked_which_to_stop(room):
    others = await room.start("tictactoe")
    await room.configure("Threads: off")
    await (await room.open("mancala", room.bob, host=room.mod)).press(room.bob, "Accept")
    assert "Which match" in private(await room.mod.slash(room.channel, "stop"))
    assert (await others.stored()).result is None
