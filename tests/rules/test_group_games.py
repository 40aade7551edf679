"""Dots for up to six, Martian Chess for four, and the hunt."""

from dataclasses import replace
from random import Random

import pytest

from rules import GAMES, IllegalMove, InputError, Record, choose_move, new_game, read_record
from rules.ai.budget import Budget
from rules.ai.judgement import shares_of
from rules.ai.levels import RUNGS
from rules.analysis import analyse
from rules.dots.runs import taking_all
from rules.martianchess import table_ai
from tests.support.games import after, random_game

FLEET = "B2C5,I7R4,A5R3,E8C3,J1R2"
TABLES = [
    ("dots", {"players": 6}),
    ("martianchess", {"players": 4}),
    ("martianchess", {"players": 4, "teams": True}),
    ("hunt", {"players": 8}),
]
# Each seat has one piece, and seat 0's queen can take the pawn on a1.
LAST_PIECES = ".p....p./......../......../......../......../......../......../p......q 0"


@pytest.mark.parametrize(
    ("name", "options", "advice"),
    [
        ("dots", {"players": 7}, "from 2 to 6, not '7'"),
        ("hunt", {"players": 9}, "from 2 to 8, not '9'"),
        ("martianchess", {"players": 3}, "must be 2 or 4, not '3'"),
        ("martianchess", {"teams": True}, "teams needs four players"),
        ("hunt", {"fleet": "B2C5,I7R4"}, "ships of 5, 4, 3, 3 and 2"),
        ("hunt", {"position": f"{FLEET} A1,A1"}, "listed twice"),
        ("dots", {"position": ".t./../... x"}, "only x o # ."),
        ("dots", {"position": ".../../... s players=3"}, "one of x, o, t"),
        ("martianchess", {"position": LAST_PIECES, "players": 2}, "players does not agree"),
        ("martianchess", {"position": f"{LAST_PIECES} q/p"}, "all four seats"),
        ("martianchess", {"position": LAST_PIECES.replace("p", ".", 1)}, "moved last"),
    ],
)
def test_a_refusal_says_what_is_right(name, options, advice):
    with pytest.raises(InputError, match=advice):
        new_game(name, **options)


@pytest.mark.parametrize(
    ("headers", "advice"),
    [
        ("Game: dots\nPlayers: Ada, Bob, Cy", "needs 2 names.*Options: players=3"),
        ("Game: martianchess\nPlayers: Ada", "needs 2 names"),
        ("Game: martianchess\nOptions: players=4\nPlayers: Ada, Bob, Cy", "needs 4 names"),
        (f"Game: hunt\nFleet: {FLEET}\nPlayers: Ada, Bob", "needs 4 names.*players=2"),
    ],
)
def test_a_save_needs_a_name_for_each_seat(headers, advice):
    with pytest.raises(InputError, match=advice):
        read_record(headers)


def test_only_a_command_gets_a_larger_grid_and_only_if_it_names_no_size():
    suited = GAMES["dots"].suited
    assert suited({"players": 6, "width": None}) == {"players": 6, "width": 7, "height": 8}
    assert suited({"players": 6, "width": 4}) == {"players": 6, "width": 4}
    assert suited({}) == {}
    assert len(new_game("dots", players=6).boxes) == 35


def test_each_of_six_sides_draws_its_own_kind_of_line():
    row = after("dots", "a1d b1d c1d d1d e1d f1d", players=6, width=6).text().splitlines()[3]
    assert len(set(row.strip(" ·").split("·"))) == 6


def test_among_four_a_piece_may_go_straight_back():
    assert (
        after("martianchess", "f1d1 d1f1", players=4).cells
        == new_game("martianchess", players=4).cells
    )


@pytest.mark.parametrize(
    ("rest", "places"),
    [
        ("d/q/q/-", (1, 2, 2, 4)),
        ("p/q/q/d", (3, 1, 1, 3)),
        ("p/q/p/- teams=true", (1, 2, 1, 2)),
        ("p/q/p/p teams=true", (2, 1, 2, 1)),
    ],
)
def test_emptying_a_zone_wins_only_a_tie_for_first_place(rest, places):
    assert after("martianchess", "h1a1", position=f"{LAST_PIECES} {rest}").outcome.places == places


def test_only_a_team_game_has_partners():
    partners = [GAMES[name].partners(new_game(name, **options), 3) for name, options in TABLES]
    assert partners == [(), (), (1,), ()]


def test_a_table_of_four_is_the_same_from_every_seat():
    canonical, start = GAMES["martianchess"].canonical, new_game("martianchess", players=4)
    turned = [
        replace(replace(start, to_move=seat).play(move), to_move=seat)
        for seat, move in enumerate(("h3h4", "c1d1", "a6a5", "f8e8"))
    ]
    assert len({canonical(state) for state in turned}) == 1
    assert canonical(start.play("f1e1")) != canonical(start.play("h3h4"))


def test_a_hit_scores_and_fires_again_and_a_sinking_scores_two():
    state = after("hunt", "A1 J1 J2 A2", players=3, fleet=FLEET)
    assert (state.scores, state.to_move, state.view(0).shooters) == ((0, 3, 0), 2, [0, 1, 1, 1])
    with pytest.raises(IllegalMove, match="J1 has been fired at"):
        state.play("j1")


@pytest.mark.parametrize("rung", RUNGS)
def test_the_hunts_ai_fires_alike_at_fleets_that_look_alike(rung):
    states = [after("hunt", "B2 A1", fleet=f) for f in (FLEET, "B2R2,D1R5,F1R4,H1R3,J1R3")]
    assert len({choose_move(state, rung, Random(1)) for state in states}) == 1
    assert "B2C5" not in repr(states[0]) + states[0].text(0)


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_a_table_is_saved_and_reviewed_for_every_seat(name, options):
    game = list(random_game(name, 2, **options))[-30:]
    start, moves, end = game[0][0], [move for _, move in game[:-1]], game[-1][0]
    record = Record(start, moves, end)
    assert read_record(record.dumps()) == record
    analysis = analyse(start, moves, effort=1)
    assert [curve[-1] for curve in analysis.curves] == pytest.approx(
        shares_of(end.outcome), abs=0.01
    )
    for point in (mistake.point for mistake in analysis.mistakes):
        assert point.better in game[point.number - 1][0].legal_moves()


@pytest.mark.parametrize("teams", [False, True])
def test_the_search_for_four_ends_a_game_as_the_rules_do(teams):
    for seed in range(6):
        *_, (state, _), _end = random_game(
            "martianchess", seed, players=4, teams=teams, quiet_limit=12 + 40 * (seed % 2)
        )
        shares = table_ai._shares(state, Budget(10**6), 0, ambition=0.0)
        ends = {move: state.play(str(move)).outcome for move in shares}
        assert any(ends.values())
        for move in filter(ends.get, ends):
            assert shares[move] == pytest.approx(shares_of(ends[move]), abs=0.001)


@pytest.mark.parametrize("rung", RUNGS)
def test_every_rung_ends_a_game_that_its_team_has_won(rung):
    state = new_game("martianchess", position=f"{LAST_PIECES} -/d/qq/d teams=true")
    assert state.play(choose_move(state, rung, Random(rung))).outcome.places == (1, 2, 1, 2)


def test_the_expert_does_not_end_a_game_that_its_team_would_lose():
    state = new_game("martianchess", position=f"{LAST_PIECES} qq/qq/-/d teams=true")
    assert state.play(choose_move(state, "expert", Random(0))).outcome is None


@pytest.mark.parametrize(
    ("name", "rung", "games"), [("dots", 7, 16), ("martianchess", 8, 8), ("hunt", 8, 16)]
)
def test_a_high_rung_finishes_ahead_of_most_mediums(name, rung, games):
    share = 0
    for number in range(games):
        rng = Random(number)
        state = new_game(name, players=4, rng=rng)
        while not state.outcome:
            state = state.play(choose_move(state, rung if state.to_move == number % 4 else 3, rng))
        share += shares_of(state.outcome)[number % 4] / games
    assert share > 0.6


def test_a_review_of_dots_names_the_boxes_that_were_left_lying():
    states = [state for state, move in random_game("dots", 4, players=3, width=4, height=4) if move]
    state = max(states, key=lambda state: taking_all(state)[1])
    careless = next(m for m in state.legal_moves() if state.play(m).scores == state.scores)
    fault = GAMES["dots"].judge(state, careless, 8000)
    assert state.play(fault.better).scores != state.scores
