"""Prints what the opponents do in some fixed positions, so that two builds can be compared."""

import json
from random import Random

from rules import GAMES, choose_move
from rules.ai import is_compiled
from rules.review import review
from tests.support.games import random_game


def repertoire():
    answers = []
    tables = [(name, {"players": 4}) for name in ("dots", "martianchess")]
    for name, options in (*((name, {}) for name in GAMES), *tables):
        states, moves = zip(*list(random_game(name, 5, **options))[:-1], strict=True)
        for state in states[:: len(states) // 4]:
            answers += [choose_move(state, level, Random(1)) for level in ("medium", "hard")]
        middle = len(states) // 2
        answers.append(choose_move(states[middle], "expert", Random(1)))
        answers.append(repr(review(states[middle], moves[middle : middle + 1])))
    return answers


if __name__ == "__main__":
    print(json.dumps({"compiled": is_compiled(), "answers": repertoire()}))
