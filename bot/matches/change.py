"""One change to one match, inside its transaction: the only place where a match moves on."""

from dataclasses import dataclass

from bot.matches import ratings
from bot.matches.history import RECENT_MOVES, History
from bot.matches.refusal import Refusal, Stale
from bot.matches.timing import AT_THE_BOARD, DAY, GRACE, IDLE_LIMIT, SHORTEST_SETUP, SLOW_CLOCK
from bot.store import Transaction
from bot.store.match import Ending, Match, Notice, Offer, Played, Status
from rules.game import Seat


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

    def recall(self, history: History) -> None:
        match = self.match
        match.state, match.plies = history.record.state, len(history.record.moves)
        match.recent = history.recent

    def next_turn(self) -> None:
        match = self.match
        match.revision += 1
        match.ai_at = self.now + (match.delay or GRACE) if match.awaits_ai else None
        match.notice = None
        # A draw offer stands until the other side moves, so that one can offer and then move.
        if match.offer is Offer.TAKEBACK or self._last_mover() != match.offered_by:
            match.offer = match.offered_by = None
        self._start_clock()
        self.redraw()

    def _last_mover(self) -> Seat | None:
        return self.match.recent[-1].seat if self.match.recent else None

    def _start_clock(self) -> None:
        match, now = self.match, self.now
        limit = IDLE_LIMIT if match.awaits_ai else match.clock or IDLE_LIMIT
        if match.status is Status.SETUP:
            limit = max(limit, SHORTEST_SETUP)
        waiting_since, seat = match.turn_at or now, match.state.to_move
        match.turn_at, match.deadline, match.credit = now, now + limit, 0.0
        match.seen_at = None
        match.ping_at = match.remind_at = None
        if limit < SLOW_CLOCK or match.awaits_ai or not match.reachable:
            return
        match.remind_at = match.deadline - min(limit / 4, DAY)
        if match.ai_seats or self._last_mover() != 1 - seat:
            return
        if not match.clock:  # Most such games are played at one sitting, which needs no pings.
            match.ping_at = max(now, waiting_since + SLOW_CLOCK)
        else:
            match.ping_at = max(now, waiting_since + AT_THE_BOARD) if seat in match.moved else now

    def call_opponent_of(self, user_id: int, waiting_since: float | None) -> None:
        """This user has set the match going. The other, whose time now runs, may have left."""
        match = self.match
        others = (other for other in match.people.values() if other != user_id)
        # A board that is posted in a new thread pings both by itself.
        if match.reachable and not match.wants_thread and any(map(match.waits_for, others)):
            match.ping_at = max(self.now, (waiting_since or self.now) + AT_THE_BOARD)

    async def finish(self, ending: Ending, winner: Seat | None = None) -> None:
        match = self.match
        match.status, match.ending, match.winner = Status.OVER, ending, winner
        match.ended_at = self.now
        match.revision += 1
        match.agreed = frozenset()
        match.deadline = match.ai_at = match.ping_at = match.remind_at = None
        match.offer = match.offered_by = match.notice = None
        if ending.has_result:
            match.wins = match.wins[0] + (winner == 0), match.wins[1] + (winner == 1)
            match.draws += winner is None
            never_came = ending is Ending.TIMEOUT and not match.both_have_moved
            if match.is_rated and not never_came:
                await ratings.rate(self.tx, match)
        if match.tournament_id is not None:
            await self.tx.tournaments.wake(match.tournament_id, self.now)
        self.redraw()

    async def walk_out(self, seat: Seat | None) -> None:
        """A player who stops a game that is under way resigns it, so no loss can be dodged."""
        if self.match.status is Status.LOBBY:
            await self.finish(Ending.CANCELLED)
        elif seat is not None and (self.match.both_have_moved or self.match.in_tournament):
            await self.finish(Ending.RESIGNED, 1 - seat)
        else:
            await self.finish(Ending.STOPPED)

    def redraw(self) -> None:
        """Note that the board is out of date, so that it catches up even after a crash."""
        self.match.version += 1
        self.match.redraw_at = self.now + GRACE if self.match.reachable else None
        self.match.redraw_tries = 0

    def notify(self, notice: Notice) -> None:
        if self.match.reachable:
            self.match.notice = notice
            self.redraw()


_NOT_NOW = {
    Status.LOBBY: "This match has not started yet.",
    Status.SETUP: "This match has started, and play begins when both players are ready.",
    Status.PLAYING: "This match is already under way.",
    Status.OVER: "This match is over.",
}
