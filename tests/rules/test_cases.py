"""Move counts and whole games from an independent referee, read in place if they are there."""

import json
from pathlib import Path

import pytest

from rules import new_game

CASES = Path(__file__).parents[3] / "shared" / "cases"


def cases(filename):
    path = CASES / filename
    rows = map(json.loads, path.read_text().splitlines()) if path.exists() else []
    return [pytest.param(row, id=row["game"]) for row in rows]


def count_sequences(state, depth):
    counts, level = [], {state: 1}
    for remaining in reversed(range(depth)):
        following = {}
        counts.append(sum(len(state.legal_moves()) * ways for state, ways in level.items()))
        for state, ways in level.items() if remaining else ():
            for move in state.legal_moves():
                after = state.play(move)
                following[after] = following.get(after, 0) + ways
        level = following
    return counts


OWN_ROWS = [
    {"game": "tictactoe", "options": {}, "counts": [9, 72, 504, 3024, 15120, 54720]},
    {"game": "mancala", "options": {}, "counts": [6, 35, 185, 942, 4685]},
    {"game": "martianchess", "options": {}, "counts": [10, 104, 1328]},
    {"game": "martianchess", "options": {"players": 4}, "counts": [11, 122, 1353, 15127]},
    {"game": "morris", "options": {}, "counts": [24, 552, 12144]},
    {"game": "dots", "options": {"width": 3, "height": 3}, "counts": [12, 132, 1320]},
]


@pytest.mark.parametrize("case", OWN_ROWS + cases("perft.jsonl"))
def test_move_counts(case):
    start = new_game(case["game"], **case["options"])
    assert count_sequences(start, len(case["counts"])) == case["counts"]


@pytest.mark.parametrize("case", cases("games.jsonl") + cases("group-games.jsonl"))
def test_whole_games(case):
    state = new_game(case["game"], **case["options"])
    turns = zip(case["moves"].split(), case["movers"], case["choices"], strict=True)
    for move, mover, choices in turns:
        assert state.to_move == int(mover)
        assert len(state.legal_moves()) == choices
        assert move in state.legal_moves()
        state = state.play(move)
    if "places" in case:
        assert state.outcome.places == tuple(case["places"])
    else:
        assert state.outcome.winner == case["winner"]
    assert state.outcome.scores == (tuple(case["scores"]) if "scores" in case else None)
