"""The analysis board, through a bare socket."""

from itertools import islice
from multiprocessing import active_children

import pytest

from bot.jobs.pool import Pool
from bot.ui.links import analyse_button
from bot.web.analysis import searches
from bot.web.analysis.board import STEPS
from bot.web.analysis.screens import chance
from bot.web.live.tab import Farewell
from harness.page import Client, at_the_board, link_for, open_page_room
from harness.process import until
from harness.solving import MONDAY, at, puzzle_of, solve_daily
from rules import GAMES, Record, new_game
from rules.ai.judgement import Prospect
from rules.candidates import Candidate
from rules.record import LARGEST_FILE
from tests.support import three
from tests.support.games import random_game

REFUSED = "The AI can't help with this position yet"


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(searches, "SECONDS", (0.01, 0.02))


@pytest.fixture
async def lost(room):
    """Bob could have blocked at 3."""
    room.now = at("2027-01-18T12:00Z")
    table = await room.start("tictactoe")
    await table.type_moves("1 5 2 9 3")
    return table


@pytest.fixture
async def bob(room, lost):
    async with at_the_board(await link_for(lost, room.bob)) as client:
        yield client


async def verdict(client, game, state, *moves):
    assert await client.look_at(game, state.position(), *moves)
    return await client.verdict()


def notice(client):
    return (client.latest("notice") or client.latest("sheet"))["text"]


async def test_a_finished_match_opens_with_its_moves_and_shows_the_three_best(room, bob):
    assert await bob.press("Analyse")
    study = bob.latest("study")
    assert [move for _seat, move, *_ in study["plies"]] == [*"15293"]
    assert (study["ply"], study["viewer"]) == (0, 1)
    assert study["sides"][1]["name"] == f"<@{room.bob.id}>"
    board = await bob.look_at("tictactoe", study["line"], *"152")
    assert (board["line"], board["mover"]) == ("xx./.o./... o", 1)
    best, *others = await bob.verdict()
    assert (best["move"], best["chance"]) == ("3", "draws")
    assert [other["chance"] for other in others] == ["loses in 1"] * 2
    assert (await bob.look_at("tictactoe", board["line"], *"93"))["ending"].startswith("❌ wins")


async def test_only_a_finished_match_that_one_may_see_can_be_opened(room, bob):
    others = await room.start("tictactoe", guest=room.add("Cy"))
    await others.type_moves("1 5")
    async with at_the_board(await link_for(others, room.ada)) as ada:
        assert "Analyse" not in ada.labels
    await others.type_moves("2 9 3")
    forged = analyse_button(others.number, 5).custom_id
    assert not await bob.ask("tap", id=forged) and not await bob.ask("back", id=forged)
    assert not bob.all("study")


async def test_every_game_is_stepped_through_and_a_plug_in_too(bob, monkeypatch):
    monkeypatch.setattr(searches, "SECONDS", (0.01,))
    for name in GAMES:
        steps = [step for step in islice(random_game(name, 1), 20) if step[1]]
        moves, last = [move for _state, move in steps], steps[-1][0]
        study = await bob.upload(Record(steps[0][0], moves, last).dumps().encode())
        lines = [study["line"], *(line for *_, line in study["plies"][:-1])]
        known = max(ply for ply, line in enumerate(lines) if line)
        board = await bob.look_at(name, lines[known], *moves[known:-1])
        assert board["line"] == last.position() and len(moves) - known <= 16
        best = await bob.verdict()
        assert len(best) == (1 if GAMES[name].has_secrets else min(len(last.legal_moves()), 3))
        assert {each["move"] for each in best} <= {way["move"] for way in board["scene"]["moves"]}
    monkeypatch.setitem(GAMES, "coins", three.GAME)
    assert await bob.ask("study", game="coins", line="", options={"players": "5"})
    study = bob.latest("study")
    assert len(study["sides"]) == 5 and not study["canEdit"]
    # The workers do not have this game, so it is looked at where there is nothing to search.
    *_, (end, _move) = random_game("coins", 1, players=5)
    board = await bob.look_at("coins", end.position())
    assert board["scene"]["text"] == end.text() and len(board["places"]) == 5


async def test_the_best_moves_come_again_deeper_but_not_once_the_member_has_moved_on(bob):
    start = new_game("connectfour").position()
    passed = await bob.look_at("connectfour", start, "1")
    stayed = await bob.look_at("connectfour", start, "2")
    await bob.sees(lambda searched: searched["n"] == stayed["n"], "searched")
    looks = [(best["n"], best["looks"]) for best in bob.all("best")]
    assert looks[-2:] == [(stayed["n"], 1), (stayed["n"], 2)] and (passed["n"], 2) not in looks


@pytest.mark.parametrize("way", ["a finished match", "the way in"])
async def test_a_worker_is_started_before_the_first_position(database, way):
    async with open_page_room(database, pool=Pool()) as room:
        table, others = await room.start("tictactoe"), set(active_children())
        async with at_the_board(await link_for(table, room.bob)) as bob:
            await room.bot.services.scheduler.finish()
            assert set(active_children()) <= others
            await (bob.ask("catalogue") if way == "the way in" else table.resign(room.bob))
            await until(lambda: set(active_children()) - others)


async def test_a_daily_puzzle_is_refused_mirrored_too_until_it_is_solved(room, bob):
    asked = puzzle_of("mancala").state
    mirror = new_game("mancala", position="/".join(
        asked.position().split()[0].split("/")[::-1]) + f" {1 - asked.to_move}")  # fmt: skip
    for state, *moves in ([asked], [mirror], [asked, asked.legal_moves()[0]]):
        assert "daily puzzle" in await verdict(bob, "mancala", state, *moves)
    assert not bob.all("best")
    await solve_daily(room, room.bob, MONDAY)
    assert (await verdict(bob, "mancala", asked))[0]["move"] in asked.legal_moves()


async def test_a_rated_game_is_refused_from_one_move_before_to_two_after(room, bob):
    start, moves = new_game("connectfour"), [*"445362"]
    assert len(await verdict(bob, "connectfour", start, *moves)) == 3  # And so it is remembered.
    rated = await room.start("connectfour")
    await rated.type_moves(" ".join(moves))
    for near in ("44536", "445362", "443526", "4453621", "44536211", "44352677"):
        assert f"your match {rated.number}" in await verdict(bob, "connectfour", start, *near)
    assert len(await verdict(bob, "connectfour", start, *"4453")) == 3
    saved = Record(start, moves, start).dumps().encode()
    assert REFUSED in (await bob.upload(saved))["text"]
    await rated.resign(room.bob)
    assert len(await verdict(bob, "connectfour", start, *moves)) == 3


async def test_what_cannot_be_opened_gets_the_reason(bob):
    assert not await bob.ask("study", game="tictactoe", line="xxx/.../... o")
    assert "two or more marks more" in notice(bob)
    assert not await bob.ask("study", game="dots", line="", options={"width": "1"})
    assert "from 2 to 26" in notice(bob)
    assert not await bob.ask("study", game="dots", line="é" * 4001)
    assert "at most 4000 characters" in notice(bob).replace(",", "")
    assert not await bob.look_at("tictactoe", "x../.../... o", "1")
    assert "cell 1 is taken" in notice(bob)
    assert not await bob.look_at("chess", "")
    for data, cause in (
        (b"Game: tictactoe\n\n1 1", "cell 1 is taken"),
        (b" " * (LARGEST_FILE + 9), "up to 1 MB"),
        (b"", "Game"),
    ):
        assert cause in (await bob.upload(data))["text"]


async def test_a_file_needs_a_sign_in_and_its_names_stay_text(room, lost, bob):
    saved = b"Game: tictactoe\nPlayers: <@1>, **B**\n\n1"
    names = [side["name"] for side in (await bob.upload(saved))["sides"]]
    assert names == ["\\<@\u200b1\\>", r"\*\*B\*\*"]
    async with Client(await link_for(lost, room.ada)) as stranger:
        assert await stranger.upload(saved) == 403


async def test_a_draft_says_why_it_is_impossible_and_takes_only_what_was_offered(bob):
    draft = {"game": "tictactoe", "line": ".../.../... x", "viewer": 0}
    assert await bob.ask("edit", edits=[["touch", "1", 0], ["touch", "2", 0]], **draft)
    assert "two or more marks more" in bob.latest("draft")["fault"]
    assert bob.latest("draft")["scene"]["labels"]["2"] == "2, X"
    await bob.socket.send_json({"type": "edit", "n": 9, "edits": [["touch", "1", 2]]} | draft)
    assert await bob.closed() == Farewell.BAD_FRAME


async def test_a_member_has_an_allowance_of_steps(room, bob):
    for _ in range(STEPS.a_minute):
        room.bot.services.allowances.spend(room.bob.id, STEPS)
    assert not await bob.look_at("tictactoe", ".../.../... x")
    assert "To keep things quick for everyone" in notice(bob)


@pytest.mark.parametrize(
    ("share", "proven", "known", "said"),
    [
        (0.617, False, {}, "62%"),
        (0.999, False, {}, "99%"),
        (1, True, {"ends_in": 7}, "wins in 7"),
        (0, True, {"margin": -4}, "loses by 4"),
        (0.5, True, {"margin": 0}, "draws"),
        (1, True, {}, "wins"),
    ],
)
def test_only_what_is_proved_is_said_to_be_sure(share, proven, known, said):
    assert chance(Candidate("1", Prospect(share, proven), **known)) == said
