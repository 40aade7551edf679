"""Sanmill's engine program as a Morris player, spoken to through its UCI-like protocol."""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from harness.ai.arena import Match, Ours, Player
from harness.ai.program import Program
from rules import Level, State

RANDOM_PLIES = 4
DRAWN_AT = 120
SKILL_AT = {0.05: 10, 0.4: 12}
"""Its clock counts whole seconds, so it gets a depth that takes it at least as long as we take."""
_OPTIONS = {
    "MoveTime": 0,
    "DrawOnHumanExperience": "false",
    "NMoveRule": 200,
    "EndgameNMoveRule": 200,
}
_REPORT_EVERY = 20


class Sanmill(Player):
    """It searches as many plies as its `skill`. A removal gets a search of its own."""

    def __init__(self, program: Program, skill: int) -> None:
        self._program = program
        for option, value in (_OPTIONS | {"SkillLevel": skill}).items():
            self._set(option, value)
        self.name = f"Sanmill at SkillLevel {skill}"

    def cpu_seconds(self) -> float:
        return self._program.cpu_seconds()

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
        return self._program.expect("bestmove")

    def _set(self, option: str, value: object) -> None:
        self._program.say(f"setoption name {option} value {value}")


def _steps_of(move: str) -> list[str]:
    return move.replace("x", " x").split()


def play(path: Path, seconds: float, games: int, seed: int) -> Iterator[str]:
    """The score so far, now and then, since a match can take an hour."""
    with closing(Program([str(path.resolve())])) as program:
        players = Ours(Level.EXPERT, seconds), Sanmill(program, SKILL_AT[seconds])
        match = Match("morris", players, {"variant": "nine"}, RANDOM_PLIES)
        for tally in match.running(games, seed):
            if tally.games % _REPORT_EVERY == 0 or tally.games == games:
                yield match.report(tally)
