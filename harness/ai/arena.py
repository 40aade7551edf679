"""Plays two players against each other, and keeps the score and the time."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from time import perf_counter, process_time

from rules import GAMES, Game, State, choose_move

_Z = 1.96


class Player:
    """Plays at random. Better players override `choose`."""

    name = "random"

    def begin(self, start: State, rng: Random) -> None:
        self.rng = rng

    def choose(self, state: State) -> str:
        return self.rng.choice(state.legal_moves())

    def observe(self, state: State, move: str) -> None:
        """Hear of a move by either side."""

    def calls_it_a_draw(self) -> bool:
        """Whether this player's own rules allow no more moves."""
        return False

    def cpu_seconds(self) -> float:
        """What the process that does its thinking has used."""
        return process_time()


class Ours(Player):
    def __init__(self, level: str, seconds: float | None = None) -> None:
        self.level = level
        self.seconds = seconds
        self.name = level if seconds is None else f"{level} at {seconds * 1000:.0f} ms"

    def choose(self, state: State) -> str:
        return choose_move(state, self.level, self.rng, self.seconds)


class Rung(Player):
    """A rung of a game that need not be installed."""

    def __init__(self, game: Game, rung: int, seconds: float | None = None) -> None:
        self.game = game
        self.rung = rung
        self.seconds = seconds
        self.name = f"rung {rung}" + ("" if seconds is None else f" at {seconds * 1000:.0f} ms")

    def choose(self, state: State) -> str:
        return self.game.choose_at(state.view(state.to_move), self.rung, self.rng, self.seconds)


@dataclass
class Stopwatch:
    """The seconds that each move took. CPU time leaves out what other programs took."""

    wall: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)

    def choose(self, player: Player, state: State) -> str:
        wall, cpu = perf_counter(), player.cpu_seconds()
        move = player.choose(state)
        self.cpu.append(player.cpu_seconds() - cpu)
        self.wall.append(perf_counter() - wall)
        return move

    def __str__(self) -> str:
        wall, cpu = (1000 * sum(times) / len(times) for times in (self.wall, self.cpu))
        return f"{wall:.1f} ms a move ({cpu:.1f} of CPU)"


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. A draw counts as half a win, which errs on the wide side."""
    centre = share + _Z**2 / (2 * games)
    spread = _Z * math.sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
    scale = 1 + _Z**2 / games
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


@dataclass(frozen=True)
class Tally:
    won: int
    drawn: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        return (self.won + self.drawn / 2) / self.games

    def __str__(self) -> str:
        low, high = interval(self.share, self.games)
        return f"{self.share:.1%} ({low:.1%} to {high:.1%}), +{self.won} ={self.drawn} -{self.lost}"


@dataclass
class Match:
    game: str | Game
    players: tuple[Player, Player]
    options: dict[str, object] = field(default_factory=dict)
    opening: int = 2
    """How many random moves begin each game."""
    watches: tuple[Stopwatch, Stopwatch] = field(default_factory=lambda: (Stopwatch(), Stopwatch()))

    @property
    def _rules(self) -> Game:
        return GAMES[self.game] if isinstance(self.game, str) else self.game

    def running(self, games: int, seed: int) -> Iterator[Tally]:
        """The first player's tally after each game. Each opening is played from both seats."""
        points = Counter[float]()
        for number in range(games):
            points[self._play(number % 2, Random(f"{seed} {number // 2}"))] += 1
            yield Tally(points[1], points[0.5], points[0])

    def tally(self, games: int, seed: int) -> Tally:
        return list(self.running(games, seed))[-1]

    def run(self, games: int, seed: int) -> str:
        return self.report(self.tally(games, seed))

    def report(self, tally: Tally) -> str:
        first, second = self.players
        return (
            f"{self._rules.name}: {first.name} against {second.name}: {tally}; "
            f"{self.watches[0]} against {self.watches[1]}"
        )

    def _play(self, seat: int, rng: Random) -> float:
        state = self._rules.new(self.options, rng=rng)
        for player in self.players:
            player.begin(state, Random(rng.random()))
        played = 0
        while state.outcome is None:
            if any(player.calls_it_a_draw() for player in self.players):
                return 0.5
            if played < self.opening:
                move = rng.choice(state.legal_moves())
            else:
                mover = state.to_move ^ seat
                move = self.watches[mover].choose(self.players[mover], state)
            for player in self.players:
                player.observe(state, move)
            state = state.play(move)
            played += 1
        return 0.5 if state.outcome.winner is None else int(state.outcome.winner == seat)
