"""One game at the keyboard, as it stands."""

from dataclasses import dataclass, field
from typing import Self

from bot.cli.terminal.console import printable
from bot.cli.terminal.contestant import Contestant
from rules import Record, State
from rules.definition import Game
from rules.game import Seat, Step
from rules.record import players_header
from rules.registry import game_of
from rules.review import review


@dataclass
class Sitting:
    players: tuple[Contestant, Contestant]
    start: State
    steps: list[tuple[Seat, Step[State]]] = field(default_factory=list)
    headers: list[tuple[str, str]] = field(default_factory=list)
    """Those of the file that it was loaded from."""
    loaded_moves: int = 0
    friendly: bool = True
    """False in a tournament, which allows no hints."""
    resigned: Seat | None = None
    hints: int = 0
    saved_moves: int | None = None
    """How many of its moves a file holds, if it was loaded or has been saved."""
    left_by: Seat | None = None
    """Whose prompt it was left at, unfinished."""

    @classmethod
    def resuming(cls, players: tuple[Contestant, Contestant], record: Record) -> Self:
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
        return self.resigned is not None or self.state.outcome is not None

    @property
    def winner(self) -> Seat | None:
        if self.resigned is not None:
            return 1 - self.resigned
        return self.state.outcome.winner if self.state.outcome else None

    def name(self, seat: Seat) -> str:
        return f"{self.game.sides[seat]} ({printable(self.players[seat].name)})"

    def play(self, move: str) -> None:
        self.steps.append((self.state.to_move, self.state.step(move)))

    def told(self, index: int) -> str:
        seat, step = self.steps[index]
        return f"{self.name(seat)} plays {step.move}" + (f": {step.remark}" if step.remark else "")

    def result(self) -> str:
        outcome = self.state.outcome
        if outcome:
            reason = outcome.reason.value
        elif self.resigned is not None:
            reason = f"{self.name(self.resigned)} {'resigned' if self.left_by is None else 'quit'}"
        else:
            return f"Unfinished: {self.name(self.state.to_move)} is to move."
        verdict = "Draw" if self.winner is None else f"{self.name(self.winner)} wins"
        hints = f" Hints: {self.hints}." if self.hints else ""
        return f"{verdict}: {reason}.{hints}"

    def review(self) -> str:
        if not self.is_over and "Result" not in dict(self.headers):
            return "A review comes once the game is over."
        points = review(self.start, [step.move for _, step in self.steps])
        lines = (point.told(self.name(point.seat)) for point in points)
        return "\n".join(lines) or "No move turned this game."

    def record(self) -> Record:
        untouched = len(self.steps) == self.loaded_moves and not self.is_over
        first, second = self.players
        people = first.level is None, second.level is None
        headers = [players_header((first.name, second.name), people)]
        headers += [header for header in self.headers if untouched or header[0] != "Result"]
        if self.is_over:
            headers.append(("Result", self.result()))
        return Record(self.start, [step.move for _, step in self.steps], self.state, headers)
