"""Plays the matches and takes the timings that docs/measurements.md reports."""

import argparse
import os
import platform
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from bench.ai import accuracy, connectfour, endgames, mills, timing
from bench.ai.plain import FourPly
from bench.ai.spiel import DotsMcts, MancalaMcts, MorrisMcts
from harness.ai import ladder, rival, sanmill
from harness.ai.arena import Match, Ours, Player
from harness.ai.conversions import conversions
from rules import Level, choose_move, new_game
from rules.ai import is_compiled
from rules.ai.levels import RUNGS

_Part = Callable[[int, int], Iterator[str]]


def against(game: str, seconds: float, peer: Player, **options: object) -> _Part:
    def part(games: int, seed: int) -> Iterator[str]:
        yield Match(game, (Ours(Level.EXPERT, seconds), peer), options).run(games, seed)

    return part


def shots(games: int, seed: int) -> Iterator[str]:
    """How many shots each rung needs to sink a random fleet."""
    for rung in RUNGS:
        fleets = games * (20 if rung == Level.EXPERT.rung else 4)
        counts = [_shots_to_sink(rung, f"{seed} {number}") for number in range(fleets)]
        margin = 1.96 * stdev(counts) / fleets**0.5
        yield f"battleship: rung {rung}: {fmean(counts):.2f} ± {margin:.2f} shots, {fleets} fleets"


def _shots_to_sink(rung: int, seed: str) -> int:
    rng = Random(seed)
    state, count = new_game("battleship", rng=rng), 0
    while state.outcome is None:
        # The other side fires at one square again and again, so it sinks nothing.
        state = state.play(choose_move(state, rung, rng) if state.to_move == 0 else "A1")
        count += state.to_move
    return count


PARTS: dict[str, _Part] = {
    "mancala": against("mancala", 0.02, MancalaMcts(0.2), empty_capture=False),
    "morris": against("morris", 0.02, MorrisMcts(0.2), variant="nine"),
    "dots": against("dots", 0.02, DotsMcts(0.2)),
    "martianchess": against("martianchess", 0.1, FourPly()),
    "rungs": ladder.rungs,
    "last-step": ladder.last_step,
    "slips": ladder.slips,
    "shots": shots,
    "conversions": conversions,
    "mancala-endgame": endgames.mancala,
    "dots-endgame": endgames.dots,
    "connectfour": connectfour.conversions,
    "mills": mills.conversions,
    "accuracy": accuracy.ranking,
    "timing": lambda _games, _seed: timing.compared(),
}


def outside_parts(engine: Path | None, install: Path | None) -> dict[str, _Part]:
    """The parts that need a path."""

    def with_sanmill(seconds: float) -> _Part:
        if engine is None:
            return lambda _games, _seed: iter(["sanmill: not played; give --sanmill PATH"])
        return lambda games, seed: sanmill.play(engine, seconds, 2 * games, seed)

    def with_rival(games: int, seed: int) -> Iterator[str]:
        return (
            rival.play(install, games, seed)
            if install
            else iter(["rival: not played; give --rival FOLDER"])
        )

    return {"rival": with_rival} | {
        f"sanmill-{seconds * 1000:.0f}": with_sanmill(seconds) for seconds in sanmill.SKILL_AT
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.ai", description=__doc__)
    names = ", ".join(PARTS | outside_parts(None, None))
    parser.add_argument("parts", nargs="*", help=f"any of {names}; all by default")
    parser.add_argument("--games", type=int, default=100, help="a match; twice as many for Sanmill")
    parser.add_argument("--sanmill", type=Path, metavar="PATH", help="Sanmill's engine program")
    parser.add_argument("--rival", type=Path, metavar="FOLDER", help="holds another `rules`")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    parts = given.parts
    known = PARTS | outside_parts(given.sanmill, given.rival)
    if unknown := set(parts) - set(known):
        parser.error(f"there is no part {min(unknown)}; the parts are {names}")
    if given.sanmill and not (given.sanmill.is_file() and os.access(given.sanmill, os.X_OK)):
        parser.error(f"{given.sanmill} is not a program")
    if given.rival and not (given.rival / "rules").is_dir():
        parser.error(f"{given.rival} holds no rules package")
    if given.games < 2 or given.games % 2:
        parser.error("--games must be even and at least 2, so that seats can be swapped")
    if not is_compiled():
        parser.error("the search is not compiled here; use make bench-ai, with a C compiler")
    print(f"Python {platform.python_version()}, seed {given.seed}; intervals are 95%")
    for name in parts or known:
        for line in known[name](given.games, given.seed):
            print(line, flush=True)


if __name__ == "__main__":
    main()
