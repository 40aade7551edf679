"""Coins: a plug-in for three, or for two to eight. Always taking 2 ends it in five moves."""

import os
from dataclasses import dataclass, replace
from enum import Enum

from rules import Game, IllegalMove, Outcome, State, Step, number_option

WORTH = (1, 4, 2, 9, 1, 3, 7, 1, 5, 2, 8, 1, 1, 6, 3, 9, 2, 1, 7, 4, 1, 8, 2, 5)
"""Of each coin in the row. With three seats, `2 2 2 2 1` scores 13, 16 and 4."""


class Ending(Enum):
    ALL_TAKEN = "all coins are taken"


@dataclass(frozen=True)
class Coins(State):
    purses: tuple[int, ...]
    coins: int
    taken: int = 0
    to_move: int = 0

    @property
    def options(self):
        return {"players": len(self.purses), "coins": self.coins}

    @property
    def scores(self):
        return self.purses

    @property
    def outcome(self):
        return None if self.legal_moves() else Outcome.on_points(self.purses, Ending.ALL_TAKEN)

    def legal_moves(self):
        return ["1", "2"][: self.coins - self.taken]

    def _step(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("take 1 or 2 of the coins that are left")
        taken, purses = self.taken + int(move), list(self.purses)
        purses[self.to_move] += sum(WORTH[self.taken : taken])
        following = (self.to_move + 1) % len(purses)
        return Step(move, replace(self, purses=tuple(purses), taken=taken, to_move=following))

    def position(self):
        return f"{'/'.join(map(str, self.purses))} {self.taken} {self.to_move} coins={self.coins}"

    def text(self, viewer=None):
        return "Row: " + "".join(map(str, WORTH[self.taken : self.coins]))


def coins(state_type=Coins, **changes):
    def read_position(words, options):
        scores, taken, to_move = words
        purses = tuple(map(int, scores.split("/")))
        if int(to_move) not in range(len(purses)) or not 0 <= int(taken) <= options["coins"]:
            raise ValueError("a position is the scores, the coins taken and the seat: 0/0/0 0 0")
        return state_type(purses, options["coins"], int(taken), int(to_move))

    fields = {
        "name": "coins",
        "title": "Coins",
        "rules": "Take the next 1 or 2 coins of the row. The richest wins.",
        "options": (number_option("players", 3, 2, 8), number_option("coins", 9, 3, len(WORTH))),
        "state_type": state_type,
        "start": lambda options, rng: state_type((0,) * options["players"], options["coins"]),
        "read_position": read_position,
    }
    return Game(**fields | changes)


GAME = coins()


def install(folder, path=""):
    """Installs Coins and Guess as pip would, and gives `path` with their folder, for PYTHONPATH."""
    info = folder / "site" / "test_games-1.0.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Name: test-games\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[gamenight.games]\ncoins = tests.support.three:GAME\nguess = tests.support.guess:GAME\n"
    )
    return os.pathsep.join(filter(None, (path, str(info.parent))))
