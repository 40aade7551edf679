"""Finds puzzles in games that the AIs play against each other."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random

from rules.ai.levels import Level
from rules.game import State, Step
from rules.puzzles.difficulty import Traits, difficulty, traits_of
from rules.puzzles.games import GENRES
from rules.puzzles.model import Puzzle
from rules.puzzles.oracle import Oracle
from rules.puzzles.prover import NO_LIMIT, OutOfNodes
from rules.puzzles.solving import Analysis
from rules.registry import choose_move, new_game

MOST_FROM_A_GAME = 2
GREEDY_SHARE = 0.1
"""Not none, or a solver could rule the greedy move out unseen."""

_PLAYERS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.HARD)
_FEWEST_CHOICES = 3
_PROOF_NODES = 150_000
_RESPONSE_NODES = 40_000
"""Keeps `respond` well under a second in plain Python."""


@dataclass(frozen=True)
class _Find:
    puzzle: Puzzle
    traits: Traits
    line: list[Step[State]]


def generate(game: str, weeks: int, seed: int) -> list[Puzzle]:
    """So many puzzles of each grade, numbered. The same AIs and seed give the same ones."""
    collector = _Collector(game, weeks)
    for index in count():
        if collector.is_full:
            break
        collector.search(_self_play(game, index, Random(f"{game} {seed} {index}")))
    ranked = sorted(collector.finds, key=lambda find: difficulty(find.puzzle, find.traits))
    piles = [ranked[first : first + weeks] for first in range(0, len(ranked), weeks)]
    rng = Random(seed)
    for pile in piles:
        rng.shuffle(pile)
    in_order = (find.puzzle for week in zip(*piles, strict=True) for find in week)
    return [replace(found, number=number) for number, found in enumerate(in_order, 1)]


def _self_play(game: str, index: int, rng: Random) -> list[State]:
    """The positions of one game, without the final one."""
    boards = GENRES[game].boards
    state = new_game(game, position=None, rng=rng, **boards[index % len(boards)])
    levels, states = rng.choices(_PLAYERS, k=2), []
    while not state.outcome:
        states.append(state)
        state = state.play(choose_move(state, levels[state.to_move], rng))
    return states


class _Collector:
    def __init__(self, game: str, weeks: int) -> None:
        self._game, self._genre = game, GENRES[game]
        self._room = Counter(self._genre.bands * weeks)
        self._greedy_room = {band: int(GREEDY_SHARE * room) for band, room in self._room.items()}
        self._shapes: set[Hashable] = set()
        self._oracle: Oracle | None = None
        self.finds: list[_Find] = []

    @property
    def is_full(self) -> bool:
        return not self._room.total()

    def search(self, states: list[State]) -> None:
        self._oracle = None
        self.finds += islice(self._finds_in(states[-self._genre.last_plies :]), MOST_FROM_A_GAME)

    def _finds_in(self, states: list[State]) -> Iterator[_Find]:
        """The earliest go first, since deep puzzles are rare. None is the tail of another."""
        given_away: set[State] = set()
        for state in states:
            with suppress(OutOfNodes):
                if state not in given_away and (find := self._admit(state)):
                    given_away.update(step.state for step in find.line)
                    yield find

    def _admit(self, state: State) -> _Find | None:
        bands = [band for band, room in self._room.items() if room and band.admits(state)]
        if not bands or len(state.legal_moves()) < _FEWEST_CHOICES:
            return None
        if (shape := self._genre.shape(state)) in self._shapes:
            return None
        # One that counts no nodes has solved the rest of this game already.
        if not self._oracle or self._oracle.nodes:
            self._oracle = self._genre.oracle(state, _PROOF_NODES)
        oracle = self._oracle
        found = self._puzzle_at(state, oracle, {depth for band in bands for depth in band.depths})
        if not found:
            return None
        band = next(band for band in bands if found.depth in band.depths)
        analysis = Analysis(found, oracle)
        traits = traits_of(found, analysis)
        if traits.decisions < 2 or traits.moves > self._genre.most_moves:
            return None
        if traits.is_greedy and not self._greedy_room[band]:
            return None
        if oracle.nodes:
            self._try_every_first_move(found)
        find = _Find(found, traits, analysis.main_line())
        self._room[band] -= 1
        self._greedy_room[band] -= traits.is_greedy
        self._shapes.add(shape)
        return find

    def _puzzle_at(self, state: State, oracle: Oracle, depths: set[int]) -> Puzzle | None:
        seat, is_race = state.to_move, self._genre.is_race
        if not is_race and not oracle.wins(state, seat, NO_LIMIT):
            return None
        depth = oracle.distance(state, seat, max(depths))
        if depth is None or depth not in depths:
            return None
        plies = depth - 1 if is_race else NO_LIMIT
        winning = (m for m in state.legal_moves() if oracle.wins(state.play(m), seat, plies))
        answer = next(winning)
        return None if any(winning) else Puzzle(self._game, 0, state, answer, depth)

    def _try_every_first_move(self, found: Puzzle) -> None:
        """Raises OutOfNodes if one of them would keep the solver waiting."""
        for after in map(found.state.play, found.state.legal_moves()):
            Analysis(found, self._genre.oracle(after, _RESPONSE_NODES)).respond(after, 1)
