"""Our expert against that of another install, at equal time. It judges a change to the search."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from harness.ai.arena import Match, Ours, Player
from harness.ai.program import Program
from rules import Level, State
from rules.registry import game_of

SECONDS = 0.01
_GAMES = ("mancala", "martianchess", "morris")
# It uses only released names, so any version can run it.
_ANSWERING = """
import sys
from rules import choose_move, new_game
for line in sys.stdin:
    name, seconds, position = line.split(maxsplit=2)
    state = new_game(name, position=position)
    print("bestmove", choose_move(state, "expert", seconds=float(seconds)), flush=True)
"""


class Rival(Player):
    name = "the other install"

    def __init__(self, folder: Path, seconds: float) -> None:
        env = os.environ | {"PYTHONPATH": str(folder.resolve())}
        self._program = Program([sys.executable, "-P", "-c", _ANSWERING], env)
        self._seconds = seconds

    def choose(self, state: State) -> str:
        self._program.say(f"{game_of(state).name} {self._seconds} {state.position()}")
        return self._program.expect("bestmove")

    def cpu_seconds(self) -> float:
        return self._program.cpu_seconds()

    def close(self) -> None:
        self._program.close()


def play(folder: Path, games: int, seed: int) -> Iterator[str]:
    with closing(Rival(folder, SECONDS)) as rival:
        for game in _GAMES:
            yield Match(game, (Ours(Level.EXPERT, SECONDS), rival), opening=4).run(games, seed)
