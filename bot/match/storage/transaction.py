"""One change to one match, inside its transaction: the only place where a match moves on."""

from dataclasses import dataclass

from bot.core.events import Events
from bot.db import Transaction
from bot.games import Played
from bot.match.clock import turns
from bot.match.clock.timing import GRACE, TIME_TO_RETURN
from bot.match.events import CHANGED, MatchBegan, MatchFinished, ResultCorrected
from bot.match.model import Match
from bot.match.parts import Ending, Notice, OfferKind, Result, Status
from bot.match.play.history import History, latest
from bot.match.play.places import places_for, ranked
from bot.match.storage.repository import MatchRepository, MemberRepository
from rules.game import Seat


@dataclass(slots=True)
class MatchTransaction:
    tx: Transaction
    matches: MatchRepository
    events: Events
    match: Match
    now: float

    def begin(self) -> None:
        """All seats are taken."""
        match, seats = self.match, self.match.seats
        if match.rules.setup and not match.terms.custom and seats.people:
            match.status, seats.agreed = Status.SETUP, seats.ais
            self.next_turn()
        else:
            self.begin_play()

    async def add(self, follows: int | None = None) -> None:
        """Store a new match."""
        await self.matches.add(self.match)
        self.tx.announce(CHANGED, self.match.id)
        await self.publish_start(follows)

    async def publish_start(self, follows: int | None = None) -> None:
        if self.match.has_begun and len(self.match.seats.people) > 1:
            await self.events.publish(self.tx, MatchBegan(self.match.view(), follows))

    def begin_play(self) -> None:
        self.match.status, self.match.seats.agreed = Status.PLAYING, frozenset()
        self.match.seats.paths = ("",) * len(self.match.seats)
        self.next_turn()

    async def play(self, move: str) -> None:
        """The move path. People, AIs and crowds all come through here."""
        match, progress = self.match, self.match.progress
        seat, step = match.state.to_move, match.state.step(move)
        ends_turn = step.state.to_move != seat
        if match.clock.banks and not match.awaits_ai:
            match.clock.charge(seat, await turns.time_used(self.tx, match, self.now))
            match.clock.charge(seat, -match.clock.increment * ends_turn)
        match.state = step.state
        match.seats.note_move(seat, ends_turn)
        match.clock.away -= {seat}
        progress.plies += 1
        progress.recent = latest(
            (*progress.recent, Played.of(seat, step.move, step.remark)), len(match.seats)
        )
        await self.matches.add_moves(match.id, progress.plies, [step.move])
        if outcome := step.state.outcome:
            match.seats.leavers |= match.seats.absent
            await self.end(Ending.RULES, ranked(match.seats, outcome.places))
        else:
            self.next_turn()

    def recall(self, history: History) -> None:
        progress = self.match.progress
        self.match.state = history.record.state
        progress.plies, progress.recent = len(history.record.moves), history.recent

    def next_turn(self) -> None:
        match, offer = self.match, self.match.offer
        match.progress.revision += 1
        match.progress.news = None
        if match.display.notice is not Notice.RESUMED:
            match.display.notice = None
        # A draw offer stands until the other side moves, so that one can offer and then move.
        if offer and (offer.kind is OfferKind.TAKEBACK or match.progress.last_mover != offer.by):
            match.offer, match.seats.agreed = None, frozenset()
        self.start_clock()

    def start_clock(self) -> None:
        turns.start(self.match, self.now)
        self.redraw()

    def call_back(self) -> None:
        """Play was held up. Ping the players, and start the turn again with time to come."""
        match, clock = self.match, self.match.clock
        clock.away = frozenset(match.seats.present if clock.is_quick else match.awaited)
        clock.back_by, clock.call_at = self.now + TIME_TO_RETURN, None
        self.start_clock()
        clock.ping_at = None
        self.notify(Notice.RESUMED)
        self.hurry()

    async def finish(self, ending: Ending, winner: Seat | None = None) -> None:
        seats = self.match.seats
        if ending.has_result:
            seats.leavers |= seats.absent
        await self.end(ending, places_for(seats, winner) if ending.has_result else ())

    async def end(self, ending: Ending, places: tuple[int, ...]) -> None:
        match = self.match
        match.status, match.result = Status.OVER, Result(ending, places, self.now)
        match.progress.revision += 1
        match.seats.agreed = frozenset()
        match.offer = match.display.notice = match.progress.news = None
        match.clock.stop()
        match.clock.call_at = None
        self._count_in_series(1)
        self.redraw()
        await self.events.publish(self.tx, MatchFinished(match.view()))

    def _count_in_series(self, times: int) -> None:
        result, series = self.match.result, self.match.series
        if result and result.is_draw:
            series.draws += times
        elif result:
            first = result.first
            series.wins = tuple(won + times * (s in first) for s, won in enumerate(series.wins))

    async def correct(self, ending: Ending, winner: Seat | None = None) -> None:
        """For a finished match. Later ones in its series keep the score that they began with."""
        match = self.match
        places = places_for(match.seats, winner) if ending.has_result else ()
        former = match.result.places if match.result else ()
        self._count_in_series(-1)
        match.result = Result(ending, places, match.result.at if match.result else self.now)
        self._count_in_series(1)
        self.redraw()
        await self.events.publish(self.tx, ResultCorrected(match.view(), former))

    def get_ready(self, seat: Seat) -> None:
        seats = self.match.seats
        seats.agreed |= {seat}
        self.redraw()
        if len(seats.agreed) == len(seats):
            self.begin_play()

    async def adopt_style(self) -> None:
        """A player's own choice goes before the server's, and the host's before the guest's."""
        seats = self.match.seats
        for user_id in sorted(seats.people.values(), key=lambda user: user == seats.host_id):
            if (pictured := await MemberRepository(self.tx).likes_pictures(user_id)) is not None:
                self.match.place.pictured = pictured

    def redraw(self) -> None:
        """Note that the board is out of date, so that it catches up even after a crash."""
        display = self.match.display
        display.version, display.tries = display.version + 1, 0
        display.redraw_at = self.now + GRACE if self.match.place.reachable else None

    def redraw_within(self, seconds: float) -> None:
        """For changes that come thick and fast: one edit shows all that are made until then."""
        display = self.match.display
        planned = display.redraw_at
        self.redraw()
        if display.redraw_at is not None:
            display.redraw_at = min(self.now + seconds, planned or self.now + seconds)

    def hurry(self) -> None:
        """No interaction is going to show it or move for the AI, so the sweep need not wait."""
        display, clock = self.match.display, self.match.clock
        display.redraw_at, clock.ai_at = display.redraw_at and self.now, clock.ai_at and self.now

    def notify(self, notice: Notice) -> None:
        if self.match.place.reachable:
            self.match.display.notice = notice
            self.redraw()
