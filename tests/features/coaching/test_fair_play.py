"""The AI does not help a member with a position that counts for them."""

from dataclasses import replace
from functools import reduce
from itertools import islice

import pytest

from harness.event import Event
from harness.room import private, text
from harness.solving import (
    MONDAY,
    Sheet,
    at,
    fleet_of,
    puzzle_of,
    solve_daily,
    wrong_moves,
)
from rules import Record, State, new_game
from rules.puzzles import PUZZLE_GAMES, solution
from tests.support.games import random_game

REFUSED = "The AI can't help with this position yet"
EASY = {"vs-ai": "easy"}


@pytest.fixture
async def room(room):
    """At nine on a Monday in UTC, when it is still Sunday further west and nowhere Tuesday."""
    room.now = at("2027-01-18T09:00Z")
    return room


async def set_up(room, game, state, user=None, first="me"):
    """What the bot says to a game against the AI from here."""
    options = EASY | {"position": state.position(), "first": first}
    return text((await (user or room.ada).slash(room.channel, game, **options)).response)


async def load(room, game, moves, **options):
    start = new_game(game)
    file = "game.txt", Record(start, moves, start).dumps().encode()
    return await room.ada.slash(room.channel, "load", file=file, **options)


def some_moves(game, count):
    return [move for _state, move in islice(random_game(game, 5), count)]


async def rated_after(room, game, moves):
    table = await room.start(game)
    await table.type_moves(" ".join(moves))
    return table


async def ai_game_after(room, game, moves):
    """From the usual start, as if the AI had happened to answer with these moves."""
    table = await room.start(game, level="easy")
    async with room.bot.services.matches.changing(table.number) as change:
        for move in moves:
            await change.play(move)
        change.hurry()
    await room.wait(0)
    return table


@pytest.mark.parametrize("game", PUZZLE_GAMES)
async def test_the_ai_takes_neither_side_of_todays_puzzle_or_of_its_line(room, game):
    asked = puzzle_of(game)
    moves = solution(asked)
    assert REFUSED in await set_up(room, game, asked.state, first="opponent")
    for plies in (0, 1, 2, len(moves) // 2):
        assert REFUSED in await set_up(room, game, reduce(State.play, moves[:plies], asked.state))
    assert await room.rows("SELECT id FROM matches") == []


async def test_an_ending_that_many_games_share_is_not_taken_for_the_puzzles(room):
    asked = puzzle_of("dots")
    ending = reduce(State.play, solution(asked)[:-1], asked.state)
    assert "to move" in await set_up(room, "dots", ending)


async def test_a_refusal_does_not_tell_the_right_move_from_a_wrong_one(room):
    start = puzzle_of("mancala").state
    assert len({await set_up(room, "mancala", start.play(m)) for m in start.legal_moves()}) == 1


async def test_a_disguise_or_a_step_back_does_not_get_round_it(room):
    start = puzzle_of("morris").state
    swapped = replace(start, pieces=start.pieces[::-1], to_move=1 - start.to_move, moves_made=7)
    board, rest = swapped.position().split(" ", 1)
    turned = new_game("morris", position=f"{board[::-1]} {rest}")
    assert REFUSED in await set_up(room, "morris", turned)
    passed = replace(start, to_move=1 - start.to_move)
    before = next(
        replace(passed.play(move), to_move=passed.to_move)
        for move in passed.legal_moves()
        if "x" not in move
    )
    assert REFUSED in await set_up(room, "morris", before)


async def test_a_puzzle_is_free_once_it_is_over_for_the_member_or_in_every_time_zone(room):
    today, sundays = puzzle_of("mancala").state, puzzle_of("mancala", MONDAY - 1).state
    await solve_daily(room, room.bob, MONDAY)
    assert "to move" in await set_up(room, "mancala", today, room.bob)
    assert REFUSED in await set_up(room, "mancala", sundays)
    room.now = at("2027-01-18T12:00Z")
    assert "to move" in await set_up(room, "mancala", sundays)
    assert REFUSED in await set_up(room, "mancala", puzzle_of("mancala", MONDAY + 1).state)


async def test_a_game_that_was_set_up_the_day_before_gets_no_hint_draw_or_reply(room):
    asked = puzzle_of("morris", MONDAY + 1)
    table = await room.start("morris", level="easy", position=asked.state.position())
    await table.type_moves(wrong_moves(asked)[0])
    room.now = at("2027-01-19T09:00Z")
    assert REFUSED in private(await table.press(room.ada, "Hint"))
    assert REFUSED in private(await table.press(room.ada, "Offer draw"))
    state = (await table.stored()).state
    await table.type_moves(next(m for m in state.legal_moves() if not state.play(m).outcome))
    assert len(await table.moves()) == 3
    assert "Stopped" in table.text and "The AI does not help" in table.text


async def test_an_open_table_cannot_bring_in_the_ai(room):
    table = await room.open("mancala", position=puzzle_of("mancala").state.position())
    label = next(label for label in table.labels if "easy" in label.lower())
    assert REFUSED in private(await table.press(room.ada, label))


async def test_a_review_opens_only_for_those_who_have_done_the_puzzle(room):
    asked = puzzle_of("mancala")
    table = await room.start("mancala", position=asked.state.position())
    await table.type_moves(asked.answer)
    await table.resign(room.ada)
    await solve_daily(room, room.bob, MONDAY)
    assert "Review of" in private(await table.press(room.bob, "Review"))
    for user in (room.ada, room.eve):
        assert REFUSED in private(await table.press(user, "Review"))


async def test_the_ai_does_not_aim_for_the_daily_hunt(room):
    sheet = await Sheet.open(room, room.ada, "battleship")
    hit = (await fleet_of(room, room.guild.id))[0]
    await sheet.fire(hit)
    [(ships,)] = await room.rows("SELECT ships FROM puzzle_fleets")
    fleet = ships.replace(" ", ",")
    copy = new_game("battleship", position=f"{fleet}/{fleet} {hit}/A1 0")
    assert REFUSED in await set_up(room, "battleship", copy)


async def test_a_live_rated_game_can_be_saved_but_not_loaded_against_the_ai(room):
    moves = some_moves("morris", 14)
    table = await rated_after(room, "morris", moves[:4])
    assert (await room.ada.slash(room.channel, "save")).response.attachments
    for plies in (3, 4, 5):
        assert f"your match {table.number}" in text(
            (await load(room, "morris", moves[:plies], **EASY)).response
        )
    assert "to move" in await set_up(room, "morris", (await table.stored()).state, room.eve)
    await table.type_moves(" ".join(moves[4:11]))
    assert REFUSED in text((await load(room, "morris", moves, **EASY)).response)
    await table.resign(room.ada)
    assert "to move" in text((await load(room, "morris", moves[:11], **EASY)).response)


async def test_an_event_game_counts_too_and_its_own_ai_plays_on(room):
    event = await Event.start(room, "morris", [room.ada], ["easy", "easy"])
    [table] = [t for t in event.tables() if room.ada.mention in t.text]
    while len(await table.moves()) < 12:
        await table.type_moves((await table.stored()).state.legal_moves()[0])
    assert REFUSED in await set_up(room, "morris", (await table.stored()).state)


async def test_try_again_does_not_lead_into_a_live_game(room):
    old = await rated_after(room, "tictactoe", list("142596"))
    review = (await old.press(room.ada, "Review")).response
    await rated_after(room, "tictactoe", list("3625"))
    assert REFUSED in private(await room.ada.click(review, label="Try again"))


@pytest.mark.parametrize(("game", "plies"), [("morris", 0), ("morris", 4), ("tictactoe", 6)])
async def test_ordinary_play_has_hints_beside_a_rated_game_with_the_same_opening(room, game, plies):
    moves = list("519328") if game == "tictactoe" else some_moves(game, plies)
    await rated_after(room, game, moves)
    table = await ai_game_after(room, game, moves)
    await table.type_moves(private(await table.press(room.ada, "Hint")).split("**")[1])
    assert len(await table.moves()) == plies + 2


async def test_a_rated_game_cannot_be_relayed_move_for_move_past_its_opening(room):
    moves = some_moves("morris", 12)
    await rated_after(room, "morris", moves)
    table = await ai_game_after(room, "morris", moves)
    assert REFUSED in private(await table.press(room.ada, "Hint"))


async def test_an_opening_that_is_relayed_in_step_gets_no_hint_after_two_moves_each(room):
    moves = some_moves("morris", 4)
    table = await ai_game_after(room, "morris", moves)
    await room.wait(1)
    await rated_after(room, "morris", moves)
    assert REFUSED in private(await table.press(room.ada, "Hint"))


async def test_the_ai_does_not_answer_an_opponents_moves_that_are_passed_on_to_it(room):
    moves = some_moves("morris", 5)
    table = await ai_game_after(room, "morris", moves[:4])
    await room.wait(1)
    rated = await room.start("morris", first="opponent")
    await rated.type_moves(" ".join(moves))
    await table.type_moves(moves[4])
    assert await table.moves() == moves
    assert "The AI does not help" in table.text
