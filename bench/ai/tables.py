"""The AIs at tables of three and more: how often a rung comes first among mediums."""

from argparse import ArgumentParser
from dataclasses import dataclass, replace
from enum import Enum
from math import sqrt
from random import Random
from statistics import fmean
from time import process_time
from typing import Self

from rules import GAMES, Game, Level, Outcome, State, Step, number_option
from rules.ai import is_compiled
from rules.ai.levels import RUNGS

_COINS_EACH = 8


class Ending(Enum):
    ALL_TAKEN = "all coins are taken"


@dataclass(frozen=True)
class Row(State):
    """Players take a coin from either end of a row, or the two at its left end for half.

    It has no AI of its own, so it measures the general one.
    """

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


_ROW = Game(
    "row",
    "Row",
    rules="The richest wins.",
    options=(number_option("players", 3, 3, 8),),
    start=lambda options, rng: _dealt(options["players"], rng),
    read_position=lambda _words, options: _dealt(options["players"], Random(0)),
)


_TABLES: dict[str, tuple[Game, dict[str, object]]] = {
    "dots": (GAMES["dots"], {}),
    "dots-5x7": (GAMES["dots"], {"width": 5, "height": 7}),
    "martianchess": (GAMES["martianchess"], {}),
    "teams": (GAMES["martianchess"], {"teams": True}),
    "hunt": (GAMES["hunt"], {}),
    "coins": (_ROW, {}),
}
"""Dots is played on the grid that the command picks, and on the default of `rules`."""
_MEDIUM, _EXPERT = Level.MEDIUM.rung, Level.EXPERT.rung
_RANDOM = 0


def _match(table: str, seats: int, rung: int, games: int) -> str:
    """One player, or one team, among mediums. A shared first place is split among its sides."""
    game, options = _TABLES[table]
    options = game.suited(options | {"players": seats})
    firsts, times = 0.0, list[float]()
    for number in range(games):
        rng = Random(number)
        state = game.new(options, rng=rng)
        side = {number % seats, *game.partners(state, number % seats)}
        while (outcome := state.outcome) is None:
            view, began = state.view(state.to_move), process_time()
            if state.to_move not in side:
                move = game.choose_at(view, _MEDIUM, rng, None)
            else:
                legal = view.legal_moves()
                move = game.choose_at(view, rung, rng, None) if rung else rng.choice(legal)
                times.append(process_time() - began)
            state = state.play(move)
        firsts += sum(outcome.places[seat] == 1 for seat in side) / outcome.places.count(1)
    share = firsts / games
    return (
        f"{table}, {f'rung {rung}' if rung else 'random'} among mediums: "
        f"first in {share:.1%} ± {2 * sqrt(share * (1 - share) / games):.0%}, "
        f"chance {len(side) / seats:.0%}; "
        f"CPU {fmean(times):.3f} s a move, slowest {max(times):.3f} s"
    )


def main() -> None:
    parser = ArgumentParser("python -m bench.ai.tables", description=__doc__)
    parser.add_argument("--table", action="append", choices=_TABLES, help="default: all of them")
    parser.add_argument("--games", type=int, default=200, help="a match, with the seats rotated")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument(
        "--rungs",
        type=int,
        nargs="+",
        choices=(_RANDOM, *RUNGS),
        default=(_MEDIUM, _EXPERT),
        help=f"{_RANDOM} plays at random",
    )
    given = parser.parse_args()
    print("The search is", "compiled." if is_compiled() else "plain Python.")
    for table in given.table or _TABLES:
        if given.seats in _TABLES[table][0].seat_counts:
            for rung in given.rungs:
                print(_match(table, given.seats, rung, given.games), flush=True)


if __name__ == "__main__":
    main()
