"""One change to one match, inside its transaction: the only place where a match moves on."""

from dataclasses import dataclass

from bot.matches.refusal import Refusal, Stale
from bot.matches.timing import GRACE, IDLE_LIMIT
from bot.store import Transaction
from bot.store.match import Ending, Match, Played, Status
from rules import Record
from rules.game import SEATS, Seat

RECENT_MOVES = 12


@dataclass
class Change:
    tx: Transaction
    match: Match
    now: float

    def seat_of(self, user_id: int) -> Seat:
        seat = self.match.seat_of(user_id)
        if seat is None:
            game = self.match.game
            raise Refusal(f"You are not playing in this match. Start your own with `/{game}`.")
        return seat

    def require(self, *statuses: Status) -> None:
        status = self.match.status
        if status not in statuses:
            raise Stale(self.match, _NOT_NOW[status])

    def begin(self) -> None:
        """Both seats are taken."""
        match = self.match
        if match.rules.setup and not match.custom and match.people:
            match.status, match.agreed = Status.SETUP, match.ai_seats
            self.next_turn()
        else:
            self.begin_play()

    def begin_play(self) -> None:
        self.match.status, self.match.agreed = Status.PLAYING, frozenset()
        self.next_turn()

    async def play(self, move: str) -> None:
        """The move path. People and AIs both come through here."""
        match = self.match
        seat = match.state.to_move
        step = match.state.step(move)
        match.state = step.state
        match.plies += 1
        match.moved |= {seat}
        match.recent = (*match.recent, Played(seat, step.move, step.remark))[-RECENT_MOVES:]
        await self.tx.matches.add_moves(match.id, match.plies, [step.move])
        if outcome := step.state.outcome:
            await self.finish(Ending.RULES, outcome.winner)
        else:
            self.next_turn()

    def recall(self, record: Record) -> None:
        """Take the position and the latest moves from a record of this match."""
        played = [Played(before.to_move, step.move, step.remark) for before, step in record.steps()]
        self.match.state, self.match.plies = record.state, len(played)
        self.match.recent = tuple(played[-RECENT_MOVES:])

    def next_turn(self) -> None:
        match = self.match
        match.revision += 1
        match.deadline = self.now + IDLE_LIMIT
        match.ai_at = self.now + (match.delay or GRACE) if match.awaits_ai else None
        self.redraw()

    async def finish(self, ending: Ending, winner: Seat | None = None) -> None:
        match = self.match
        match.status, match.ending, match.winner = Status.OVER, ending, winner
        match.ended_at = self.now
        match.revision += 1
        match.agreed = frozenset()
        match.deadline = match.ai_at = None
        if ending.has_result:
            match.wins = match.wins[0] + (winner == 0), match.wins[1] + (winner == 1)
            match.draws += winner is None
        self.redraw()

    @property
    def both_have_moved(self) -> bool:
        return len(self.match.moved) == len(SEATS)

    def redraw(self) -> None:
        """Note that the board is out of date, so that it catches up even after a crash."""
        self.match.version += 1
        self.match.redraw_at = self.now + GRACE
        self.match.redraw_tries = 0


_NOT_NOW = {
    Status.LOBBY: "This match has not started yet.",
    Status.SETUP: "This match has started, and play begins when both players are ready.",
    Status.PLAYING: "This match is already under way.",
    Status.OVER: "This match is over.",
}
