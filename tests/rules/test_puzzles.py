import math
import pickle
from dataclasses import replace
from datetime import date, timedelta
from functools import reduce
from random import Random
from statistics import mean

import pytest

from rules import IllegalMove, InputError, State, new_game
from rules.puzzles import (
    GRADES,
    PUZZLE_GAMES,
    count,
    daily_count,
    grade_of,
    number_for_day,
    practice_numbers,
    puzzle,
    respond,
    solution,
)
from rules.puzzles.games import GENRES
from rules.puzzles.generator import generate
from rules.puzzles.proof import fault_in
from tests.rules.plain_search import check, forced_wins

every_game = pytest.mark.parametrize("game", PUZZLE_GAMES)


def stock(game):
    return [puzzle(game, number) for number in range(1, count(game) + 1)]


def after(found, moves):
    return reduce(State.play, moves, found.state)


@every_game
@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 372, 373])
def test_a_plain_search_over_states_proves_a_sample(game, number):
    check(puzzle(game, number))


@every_game
def test_the_prover_passes_a_true_puzzle_and_finds_fault_with_false_ones(game):
    found = puzzle(game, 3)
    wrong = next(move for move in found.state.legal_moves() if move != found.answer)
    assert fault_in(found) is None
    assert "the answer is" in fault_in(replace(found, answer=wrong))
    assert fault_in(replace(found, depth=found.depth - 1))
    assert fault_in(replace(found, depth=found.depth + 1))


@every_game
def test_the_stock_has_no_twins_or_one_move_wins_and_is_seldom_greedy(game):
    puzzles, genre = stock(game), GENRES[game]
    assert len({genre.shape(found.state) for found in puzzles}) == len(puzzles) == 511
    assert not any(after(found, [found.answer]).outcome for found in puzzles)

    def takes_most(found):
        gains = {m: genre.gain(found.state, after(found, [m])) for m in found.state.legal_moves()}
        return 0 < gains[found.answer] == max(gains.values())

    assert mean(map(takes_most, puzzles)) <= 0.1


@every_game
def test_puzzles_grow_deeper_through_the_week(game):
    puzzles = stock(game)
    monday, thursday, sunday = (mean(p.depth for p in puzzles if p.grade == g) for g in (1, 4, 7))
    assert monday < thursday < sunday


@pytest.mark.parametrize(
    ("game", "position", "mirrored", "other"),
    [
        (
            "mancala",
            "1,0,2,0,0,0,20/0,1,1,0,0,0,23 0",
            "0,1,1,0,0,0,21/1,0,2,0,0,0,22 1",
            "1,0,2,0,0,0,20/0,1,1,0,0,0,23 1",
        ),
        (
            "martianchess",
            "q.../..../..../..../..../.d../..../.... 0",
            "..../..../.d../..../..../..../..../q... 1",
            "q.../..../..../..../..../..d./..../.... 0",
        ),
        (
            "morris",
            "bb./.b./.../www.../.../.../... b",
            ".b./.b./.b./....ww/..w/.../... w",
            "bb./b../.../www.../.../.../... b",
        ),
        ("dots", ".x.../.../..... x", ".../../.../.o/... o", "...../.x./..... x"),
    ],
)
def test_a_mirror_image_has_the_same_shape(game, position, mirrored, other):
    first, second, third = (
        GENRES[game].shape(new_game(game, position=line)) for line in (position, mirrored, other)
    )
    assert first == second != third


@every_game
def test_each_day_has_its_weekdays_grade_and_practice_spoils_no_day(game):
    days = [date(2027, 1, 1) + timedelta(offset) for offset in range(2 * 371)]
    numbers = [number_for_day(game, day.toordinal()) for day in days]
    assert [grade_of(number) for number in numbers] == [day.isoweekday() for day in days]
    assert sorted(numbers[:371]) == list(range(1, daily_count(game) + 1))
    practice = {number: grade for grade in GRADES for number in practice_numbers(game, grade)}
    assert sorted(practice) == list(range(372, count(game) + 1))
    assert all(puzzle(game, number).grade == grade for number, grade in practice.items())


@every_game
@pytest.mark.parametrize("number", GRADES)
def test_the_solution_is_accepted_move_by_move_and_wins_in_its_depth(game, number):
    found = pickle.loads(pickle.dumps(puzzle(game, number)))
    line, played, solved = solution(found), [], False
    while not solved:
        played.append(line[len(played)])
        response = pickle.loads(pickle.dumps(respond(found, played)))
        assert response.correct
        played += response.reply
        solved = response.solved
    assert played == line
    assert (line[0], len(line)) == (found.answer, found.depth)
    assert after(found, line).outcome.winner == found.state.to_move


@every_game
@pytest.mark.parametrize("number", [1, 2, 8, 9])
def test_every_move_on_the_way_is_judged_and_answered_as_a_plain_search_would(game, number):
    found, rng, played = puzzle(game, number), Random(number), []
    seat, wins = found.state.to_move, forced_wins(found.state.to_move)

    def is_won(moves):
        plies = max(found.depth - len(moves), 0) if found.move_limit else math.inf
        return wins(after(found, moves), plies)

    def plies_to_win(moves):
        return next((plies for plies in range(6) if wins(after(found, moves), plies)), math.inf)

    while not after(found, played).outcome:
        accepted = []
        for move in after(found, played).legal_moves():
            tried = [*played, move]
            response = respond(found, tried)
            assert response.correct == is_won(tried)
            end = after(found, [*tried, *response.reply, *response.refutation])
            assert end.outcome or end.to_move == seat
            assert response.solved == (response.correct and bool(end.outcome))
            if response.correct:
                accepted.append((tried, response.reply))
            else:
                assert not is_won([*tried, *response.refutation])
        played, reply = rng.choice(accepted)
        for move in reply:
            others = after(found, played).legal_moves()
            longest = max(plies_to_win([*played, other]) for other in others)
            played = [*played, move]
            assert plies_to_win(played) == longest


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: puzzle("tictactoe", 1), "games with puzzles are mancala, martianchess, morris"),
        (lambda: count("chess"), "no puzzles for 'chess'"),
        (lambda: puzzle("dots", 0), "numbered 1 to 511"),
        (lambda: puzzle("dots", 512), "numbered 1 to 511"),
        (lambda: puzzle("dots", 1.0), "numbered 1 to 511"),
        (lambda: practice_numbers("dots", 8), "from 1 to 7"),
        (lambda: respond(puzzle("morris", 1), []), "must be the solver's"),
        (lambda: respond(puzzle("morris", 1), solution(puzzle("morris", 1))[:2]), "the solver's"),
    ],
)
def test_a_bad_request_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_an_illegal_move_is_refused_by_the_games_own_rules():
    with pytest.raises(IllegalMove, match="pits are 1 to 6"):
        respond(puzzle("mancala", 1), ["7"])


def test_a_seed_repeats_the_generators_puzzles_and_they_are_true(monkeypatch):
    genre = GENRES["dots"]
    monkeypatch.setattr(genre, "bands", genre.bands[:1] * 7)
    made = generate("dots", 1, seed=2)
    assert made == generate("dots", 1, seed=2)
    assert [found.grade for found in made] == list(GRADES)
    for found in made:
        check(found)
