"""The general AI at tables of three and more, beside a seat that plays at random."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from time import perf_counter
from typing import Self

from rules import Game, Outcome, State, Step, number_option
from rules.ai.levels import RUNGS

_COINS_EACH = 8


class Ending(Enum):
    ALL_TAKEN = "all coins are taken"


@dataclass(frozen=True)
class Row(State):
    """Players take a coin from either end of a row, or the two at its left end for half."""

    coins: tuple[int, ...]
    purses: tuple[int, ...]
    to_move: int = 0

    @property
    def options(self) -> dict[str, object]:
        return {"players": len(self.purses)}

    @property
    def scores(self) -> tuple[int, ...]:
        return self.purses

    @property
    def outcome(self) -> Outcome | None:
        return None if self.coins else Outcome.on_points(self.purses, Ending.ALL_TAKEN)

    def legal_moves(self) -> list[str]:
        return ["left", "right", "two"][: 2 * len(self.coins) - 1] if self.coins else []

    def _step(self, move: str) -> Step[Self]:
        coins, purses = self.coins, list(self.purses)
        gain, rest = {
            "left": (coins[0], coins[1:]),
            "right": (coins[-1], coins[:-1]),
            "two": (sum(coins[:2]) // 2, coins[2:]),
        }[move]
        purses[self.to_move] += gain
        following = (self.to_move + 1) % len(purses)
        return Step(move, replace(self, coins=rest, purses=tuple(purses), to_move=following))

    def position(self) -> str:
        return f"{self.coins} {self.purses} {self.to_move}"

    def text(self, viewer: int | None = None) -> str:
        return self.position()


def _dealt(seats: int, rng: Random) -> Row:
    return Row(tuple(rng.randint(1, 20) for _ in range(_COINS_EACH * seats)), (0,) * seats)


GAME = Game(
    "row",
    "Row",
    rules="The richest wins.",
    options=(number_option("players", 3, 3, 8),),
    start=lambda options, rng: _dealt(options["players"], rng),
    read_position=lambda _words, options: _dealt(options["players"], Random(0)),
)


def _play(rungs: Sequence[int | None], rng: Random, times: list[float]) -> Outcome:
    """A rung of None plays at random."""
    state = GAME.new({"players": len(rungs)}, rng=rng)
    while state.outcome is None:
        rung, began = rungs[state.to_move], perf_counter()
        move = GAME.choose_at(state, rung, rng, None) if rung else rng.choice(state.legal_moves())
        times.append(perf_counter() - began)
        state = state.play(move)
    return state.outcome


def _match(rung: int | None, others: int | None, seats: int, games: int) -> str:
    firsts, times = 0, list[float]()
    for number in range(games):
        rungs = [rung if seat == number % seats else others for seat in range(seats)]
        firsts += _play(rungs, Random(number), times).winner == number % seats
    who, among = (f"rung {each}" if each else "random" for each in (rung, others))
    return f"{who} among {among}: first in {firsts / games:.0%}, slowest {max(times):.3f} s"


def main() -> None:
    parser = ArgumentParser("python -m bench.ai.tables", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="a match, with the seats rotated")
    parser.add_argument("--seats", type=int, default=4, choices=GAME.seat_counts)
    given = parser.parse_args()
    for rung, others in ((None, None), *((rung, None) for rung in RUNGS), (3, 3), (8, 3)):
        print(_match(rung, others, given.seats, given.games), flush=True)


if __name__ == "__main__":
    main()
