"""A reviewed game, and one moment of it."""

from dataclasses import dataclass
from functools import reduce

from bot.games import Played, Scene
from bot.games.lesson import play_all
from bot.match.model import MatchView
from bot.pictures.review import Course, Kind, Slip
from rules import Record, State
from rules.analysis import Analysis, Mistake
from rules.game import Seat, View


@dataclass(frozen=True)
class Moment:
    """The position before a move, or the one in which the game ended."""

    match: MatchView
    analysis: Analysis
    number: int
    """The move's, from 1; or one more than the last, for the end."""
    state: State
    played: str | None
    viewer: Seat | None
    """In a game with secrets, only what the player on turn could see is shown."""

    @property
    def mistake(self) -> Mistake | None:
        return next((m for m in self.analysis.mistakes if m.point.number == self.number), None)

    @property
    def marked(self) -> dict[Kind, str]:
        """A wasted turn, as a second shot at one square is, has no place on the board."""
        moves = {Kind.PLAYED: self.played}
        if mistake := self.mistake:
            moves = {Kind.MISTAKE: self.played, Kind.BETTER: mistake.point.better}
        legal = self.state.legal_moves()
        return {kind: move for kind, move in moves.items() if move and move in legal}

    @property
    def course(self) -> Course:
        slips = {m.point.number: Slip(m.point.seat, m.grade) for m in self.analysis.mistakes}
        curves = self.analysis.curves
        sides = tuple(map(self.match.rules.side, range(len(curves))))
        return Course(curves, slips, self.number, sides)

    @property
    def scene(self) -> Scene:
        return Scene(self.viewer, text=self.state.text(self.viewer))

    def seen(self, after: str | None = None) -> View:
        return (self.state.play(after) if after else self.state).view(self.viewer)


@dataclass(frozen=True)
class Review:
    match: MatchView
    record: Record
    analysis: Analysis

    def opening_for(self, user_id: int) -> int:
        """Their own first mistake, else anyone's, else the end."""
        points, seat = [m.point for m in self.analysis.mistakes], self.match.seats.of(user_id)
        first = min(points, key=lambda point: (point.seat != seat, point.number), default=None)
        return first.number if first else len(self.record.moves) + 1

    def move_before(self, number: int) -> list[Played]:
        """Empty at the start. It replays the game, as `at` does."""
        if number == 1:
            return []
        return play_all(self.at(number - 1).state, [self.record.moves[number - 2]])[1]

    def at(self, number: int) -> Moment:
        """It replays the game so far, so it is kept off the event loop."""
        moves = self.record.moves
        number = min(max(number, 1), len(moves) + 1)
        state = reduce(State.play, moves[: number - 1], self.record.start)
        played = moves[number - 1] if number <= len(moves) else None
        viewer = state.to_move if played else self.match.seats.after(state.to_move, -1)
        has_secrets = self.match.rules.has_secrets
        return Moment(
            self.match, self.analysis, number, state, played, viewer if has_secrets else None
        )
