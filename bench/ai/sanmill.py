"""Sanmill's engine program as a Morris player, spoken to through its UCI-like protocol."""

import os
import re
import select
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random
from time import perf_counter

from bench.ai.arena import Match, Ours, Player
from rules import Level, State

RANDOM_PLIES = 4
DRAWN_AT = 120
_OPTIONS = {"DrawOnHumanExperience": "false", "NMoveRule": 200, "EndgameNMoveRule": 200}
# Its own clock counts whole seconds. Any MoveTime makes it deepen step by step, up to the
# SkillLevel, and then `stop` gets the move of the last depth that it finished.
_UNTIL_STOPPED = {"SkillLevel": 30, "MoveTime": 60}
_PATIENCE = 120.0


class Program:
    """A child process that answers in lines."""

    def __init__(self, path: Path) -> None:
        self._process = subprocess.Popen(
            [path.resolve()], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self._unread = b""

    def say(self, line: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(f"{line}\n".encode())

    def listen(self, word: str, seconds: float) -> str | None:
        """The rest of the next line that holds this word, unless the time runs out."""
        assert self._process.stdout
        deadline = perf_counter() + seconds
        while not (found := re.search(rf"{word}(.*)\n".encode(), self._unread)):
            left = max(0, deadline - perf_counter())
            if not select.select([self._process.stdout], [], [], left)[0]:
                return None
            if not (more := os.read(self._process.stdout.fileno(), 1 << 16)):
                raise RuntimeError(f"the engine ended before it said {word!r}")
            self._unread += more
        self._unread = self._unread[found.end() :]
        return found[1].decode().strip()

    def expect(self, word: str) -> str:
        if (rest := self.listen(word, _PATIENCE)) is None:
            raise RuntimeError(f"the engine did not say {word!r}")
        return rest

    def close(self) -> None:
        with self._process:
            self._process.kill()


class Sanmill(Player):
    """It searches for `seconds`, or else to a fixed `depth`. A removal gets a search of its own."""

    def __init__(self, program: Program, seconds: float | None, depth: int = 8) -> None:
        self._program = program
        self._seconds = seconds
        fixed = {"SkillLevel": depth, "MoveTime": 0}
        for option, value in (_OPTIONS | (fixed if seconds is None else _UNTIL_STOPPED)).items():
            self._set(option, value)
        effort = f"SkillLevel {depth}" if seconds is None else f"{seconds * 1000:.0f} ms"
        self.name = f"Sanmill at {effort}"

    def begin(self, start: State, rng: Random) -> None:
        self._steps: list[str] = []
        self._plies = 0
        self._program.say("ucinewgame")
        self._program.say("isready")
        self._program.expect("readyok")

    def choose(self, state: State) -> str:
        move = self._next_step([])
        return move if move in state.legal_moves() else move + self._next_step([move])

    def observe(self, state: State, move: str) -> None:
        legal = [_steps_of(each) for each in state.legal_moves()]
        played = _steps_of(move)
        for done, step in enumerate(played):
            ours = {steps[done] for steps in legal if steps[:done] == played[:done]}
            self._program.say(f"analyze startpos moves {' '.join(self._steps)}")
            if ours != set(re.findall(r"(\S+)=", self._program.expect("info analysis"))):
                raise RuntimeError(f"Sanmill's rules differ from ours at {state.position()}")
            self._steps.append(step)
        self._plies += 1

    def calls_it_a_draw(self) -> bool:
        return self._plies >= DRAWN_AT

    def _next_step(self, begun: list[str]) -> str:
        step = self._search(begun)
        if step == "draw":
            # Our rules have no draw by repetition. It keeps the rule otherwise, since that is
            # what stops it from going round in circles while ahead.
            self._set("ThreefoldRepetitionRule", "false")
            step = self._search(begun)
            self._set("ThreefoldRepetitionRule", "true")
        return step

    def _search(self, begun: list[str]) -> str:
        self._program.say(f"position startpos moves {' '.join(self._steps + begun)}")
        self._program.say("go")
        if self._seconds is not None:
            if step := self._program.listen("bestmove", self._seconds):
                return step
            self._program.say("stop")
        return self._program.expect("bestmove")

    def _set(self, option: str, value: object) -> None:
        self._program.say(f"setoption name {option} value {value}")


def _steps_of(move: str) -> list[str]:
    return move.replace("x", " x").split()


def play(path: Path, seconds: float, depth: int | None, games: int, seed: int) -> str:
    """The expert at `seconds` against Sanmill at that `depth`, or else for as long."""
    with closing(Program(path)) as program:
        peer = Sanmill(program, seconds) if depth is None else Sanmill(program, None, depth)
        players = Ours(Level.EXPERT, seconds), peer
        return Match("morris", players, {"variant": "nine"}, RANDOM_PLIES).run(games, seed)
