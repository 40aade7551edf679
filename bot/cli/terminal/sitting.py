"""One game at the keyboard, as it stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.cli.terminal.console import printable
from bot.cli.terminal.contestant import Contestant
from rules import Record, State
from rules.analysis import Analysis, Grade, analyse
from rules.definition import Game
from rules.game import Seat, Step
from rules.phrases import ENGLISH
from rules.record import players_header
from rules.registry import game_of


@dataclass
class Sitting:
    players: Sequence[Contestant]
    start: State
    steps: list[tuple[Seat, Step[State]]] = field(default_factory=list)
    headers: list[tuple[str, str]] = field(default_factory=list)
    """Those of the file that it was loaded from."""
    loaded_moves: int = 0
    friendly: bool = True
    """False in a tournament, which allows no hints."""
    resigned: list[Seat] = field(default_factory=list)
    """In the order in which they gave up. At a table, an AI plays on for them."""
    hints: int = 0
    saved_moves: int | None = None
    """How many of its moves a file holds, if it was loaded or has been saved."""
    left_by: Seat | None = None
    """Whose prompt it was left at, unfinished."""

    @classmethod
    def resuming(cls, players: Sequence[Contestant], record: Record) -> Self:
        steps = [(before.to_move, step) for before, step in record.steps()]
        kept = [header for header in record.headers if header[0] != "Players"]
        return cls(players, record.start, steps, kept, len(steps), saved_moves=len(steps))

    @property
    def game(self) -> Game:
        return game_of(self.start)

    @property
    def state(self) -> State:
        return self.steps[-1][1].state if self.steps else self.start

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    @property
    def is_over(self) -> bool:
        return len(self.resigned) == len(self.players) - 1 or self.state.outcome is not None

    @property
    def places(self) -> tuple[int, ...]:
        """Of a game that is over. Whoever resigned is behind all who played on for longer."""
        outcome, seats = self.state.outcome, range(len(self.players))
        earned = outcome.places if outcome else (1,) * len(seats)
        if not self.resigned:
            return earned
        ranks = [
            2 * len(seats) - self.resigned.index(seat) if seat in self.resigned else earned[seat]
            for seat in seats
        ]
        return tuple(1 + sum(other < own for other in ranks) for own in ranks)

    @property
    def winner(self) -> Seat | None:
        return self.places.index(1) if self.places.count(1) == 1 else None

    def name(self, seat: Seat) -> str:
        return f"{self.game.side(seat)} ({printable(self.players[seat].name)})"

    def play(self, move: str) -> None:
        self.steps.append((self.state.to_move, self.state.step(move)))

    def told(self, index: int) -> str:
        seat, step = self.steps[index]
        return f"{self.name(seat)} plays {step.move}" + (f": {step.remark}" if step.remark else "")

    def result(self) -> str:
        outcome = self.state.outcome
        if outcome:
            reason = outcome.reason.value
        elif self.is_over:
            reason = (
                f"{self._names(self.resigned)} {'resigned' if self.left_by is None else 'quit'}"
            )
        else:
            return f"Unfinished: {self.name(self.state.to_move)} is to move."
        firsts = [seat for seat, place in enumerate(self.places) if place == 1]
        verdict = f"{self._names(firsts)} {'wins' if len(firsts) == 1 else 'share first place'}"
        if (partners := self.game.partners(self.state, firsts[0])) and firsts[1:] == [*partners]:
            verdict = f"{self._names(firsts)} win"
        if len(firsts) == len(self.players):
            verdict = "Draw"
        hints = f" Hints: {self.hints}." if self.hints else ""
        return f"{verdict}: {reason}.{self._standings()}{hints}"

    def _names(self, seats: list[Seat]) -> str:
        return ENGLISH.together([self.name(seat) for seat in seats])

    def _standings(self) -> str:
        if len(self.players) == 2:
            return ""
        ranked = sorted((place, seat) for seat, place in enumerate(self.places))
        return f" Places: {', '.join(f'{place}. {self.name(seat)}' for place, seat in ranked)}."

    def review(self) -> str:
        if not self.is_over and "Result" not in dict(self.headers):
            return "A review comes once the game is over."
        analysis = analyse(self.start, [step.move for _, step in self.steps])
        lines = [
            f"{each.point.told(self.name(each.point.seat))} ({each.grade.name.capitalize()})"
            for each in analysis.mistakes
        ]
        return "\n".join([*(lines or ["No move turned this game."]), *self._accuracies(analysis)])

    def _accuracies(self, analysis: Analysis) -> Iterator[str]:
        for seat, accuracy in enumerate(analysis.accuracies):
            if accuracy:
                blunders, mistakes, small = (analysis.count(seat, g) for g in reversed(Grade))
                yield (
                    f"{self.name(seat)}: {accuracy.percent}% accuracy. "
                    f"Blunders {blunders}, mistakes {mistakes}, inaccuracies {small}."
                )

    def record(self) -> Record:
        untouched = len(self.steps) == self.loaded_moves and not self.is_over
        people = [player.level is None for player in self.players]
        headers = [players_header([player.name for player in self.players], people)]
        headers += [header for header in self.headers if untouched or header[0] != "Result"]
        if self.is_over:
            headers.append(("Result", self.result()))
        return Record(self.start, [step.move for _, step in self.steps], self.state, headers)
