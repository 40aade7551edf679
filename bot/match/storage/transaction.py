"""One change to one match, inside its transaction: the only place where a match moves on."""

from dataclasses import dataclass

from bot.core.events import Events
from bot.core.timing import DAY, MINUTE
from bot.core.uptime_repository import UptimeRepository
from bot.db import Transaction
from bot.games import Played
from bot.match.clock.timing import (
    AT_THE_BOARD,
    GRACE,
    IDLE_LIMIT,
    SEEMS_AWAY,
    SHORTEST_BANK,
    SHORTEST_SETUP,
    SHORTEST_WAIT_FOR_A_VOTE,
    SLOW_CLOCK,
    TIME_TO_RETURN,
    VOTES_WAITED,
)
from bot.match.events import CHANGED, MatchBegan, MatchFinished, ResultCorrected
from bot.match.model import Match
from bot.match.parts import DUEL, Ending, Notice, OfferKind, Player, Result, Status, with_at
from bot.match.play import absence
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
            await self._charge(seat, ends_turn)
        match.state = step.state
        absence.note_move(match.seats, seat, ends_turn)
        match.clock.away -= {seat}
        progress.plies += 1
        progress.recent = latest(
            (*progress.recent, Played.of(seat, step.move, step.remark)), len(match.seats)
        )
        await self.matches.add_moves(match.id, progress.plies, [step.move])
        if outcome := step.state.outcome:
            match.seats.leavers |= match.seats.absent
            await self._end(Ending.RULES, ranked(match.seats, outcome.places))
        else:
            self.next_turn()

    async def _charge(self, seat: Seat, ends_turn: bool) -> None:
        clock = self.match.clock
        began = clock.turn_at or self.now
        used = self.now - began - await self.time_owed() - clock.wait_for([seat], began)
        clock.charge(seat, max(used, 0))
        clock.charge(seat, -clock.increment * ends_turn)

    async def time_owed(self) -> float:
        """For how long in this turn the board was late, or the bot was down."""
        clock, guild_id = self.match.clock, self.match.place.guild_id
        began = clock.turn_at or self.match.created_at
        seen_at = clock.seen_at if clock.seen_at and clock.seen_at > began + GRACE else began
        return seen_at - began + await UptimeRepository(self.tx).down_since(guild_id, seen_at)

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
        if offer and (offer.kind is OfferKind.TAKEBACK or self._last_mover() != offer.by):
            match.offer, match.seats.agreed = None, frozenset()
        self.start_clock()

    def _last_mover(self) -> Seat | None:
        recent = self.match.progress.recent
        return recent[-1].seat if recent else None

    def start_clock(self) -> None:
        match, clock, now = self.match, self.match.clock, self.now
        waiting_since = clock.turn_at or now
        self.redraw()
        if match.status is Status.LOBBY:
            clock.start(now, TIME_TO_RETURN if match.awaits_host else clock.lobby_life)
        elif match.awaits_ai:
            clock.start(now, IDLE_LIMIT)
            clock.ai_at = now + (clock.pace or GRACE)
        elif match.awaits_crowd:
            wait = max(SHORTEST_WAIT_FOR_A_VOTE, VOTES_WAITED * clock.limit)
            clock.start(now, wait if match.awaits_first_vote else clock.limit)
        else:
            limit = clock.time_for(match.to_move, match.to_move in match.seats.moved)
            shortest = SHORTEST_SETUP * (match.status is Status.SETUP)
            clock.start(now, max(limit, shortest) + clock.wait_for(match.awaited, now))
            if limit >= SLOW_CLOCK and not clock.is_quick and match.place.reachable:
                self._plan_pings(waiting_since)
            elif match.plays_on and match.status is Status.PLAYING and match.place.reachable:
                clock.ping_at = now + (
                    0 if match.seats.missed[match.to_move] else limit * SEEMS_AWAY
                )

    def call_back(self) -> None:
        """Play was held up. Ping the players, and start the turn again with time to come."""
        match, clock = self.match, self.match.clock
        clock.away = frozenset(match.seats.present if clock.is_quick else match.awaited)
        clock.back_by, clock.call_at = self.now + TIME_TO_RETURN, None
        self.start_clock()
        clock.ping_at = None
        self.notify(Notice.RESUMED)
        self.hurry()

    async def resume(self) -> None:
        """The same after an outage, where what was used of this turn before it stays used."""
        match, clock, now = self.match, self.match.clock, self.now
        was_seen, began = clock.seen_at is not None, clock.turn_at or now
        used = now - began - await self.time_owed() - clock.wait_for(match.awaited, began)
        used = max(used, 0) if was_seen and match.waits_on_the_clock else 0
        if match.status is Status.PLAYING:
            clock.charge(match.to_move, used)
        self.call_back()
        if not clock.banks and clock.deadline:
            clock.deadline -= used
            clock.remind_at = None
        if was_seen:
            clock.seen_at = now

    def _plan_pings(self, waiting_since: float) -> None:
        match, clock, now, seat = self.match, self.match.clock, self.now, self.match.to_move
        clock.remind_at = now + clock.limit - min(clock.limit / 4, DAY)
        if self._last_mover() in (None, seat) or len(match.seats.present) < DUEL:
            return
        if not clock.seconds:  # Most such games are played at one sitting, which needs no pings.
            clock.ping_at = max(now, waiting_since + SLOW_CLOCK)
        elif seat in match.seats.moved:
            clock.ping_at = max(now, waiting_since + AT_THE_BOARD)
        else:
            clock.ping_at = now

    def call_opponent_of(self, user_id: int, waiting_since: float | None) -> None:
        """This user has set the match going. The other, whose time now runs, may have left."""
        match, place = self.match, self.match.place
        others = (other for other in match.seats.people.values() if other != user_id)
        # A board that is posted in a new thread pings both by itself.
        if place.reachable and not place.wants_thread and any(map(match.waits_for, others)):
            match.clock.ping_at = max(self.now, (waiting_since or self.now) + AT_THE_BOARD)

    async def finish(self, ending: Ending, winner: Seat | None = None) -> None:
        seats = self.match.seats
        if ending.has_result:
            seats.leavers |= seats.absent
        await self._end(ending, places_for(seats, winner) if ending.has_result else ())

    async def _end(self, ending: Ending, places: tuple[int, ...]) -> None:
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
        self._count_in_series(-1)
        match.result = Result(ending, places, match.result.at if match.result else self.now)
        self._count_in_series(1)
        self.redraw()
        await self.events.publish(self.tx, ResultCorrected(match.view()))

    async def walk_out(self, seat: Seat | None) -> None:
        """A player who stops a game that is under way resigns it, so no loss can be dodged."""
        match = self.match
        if match.status is Status.LOBBY:
            is_guest = seat is not None and seat != match.seats.of(match.seats.host_id)
            if seat is not None and is_guest and (match.seats.is_table or match.terms.open_to_all):
                self.unseat(seat)
            else:
                await self.finish(Ending.CANCELLED)
        elif seat is not None and match.is_lost_by_leaving:
            await self.lose(seat, Ending.RESIGNED)
        else:
            await self.finish(Ending.STOPPED)

    def unseat(self, seat: Seat) -> None:
        """From a match that has not begun."""
        match, was_full = self.match, self.match.awaits_host
        match.seats.seat(seat, Player())
        match.seats.agreed -= {seat}
        self.redraw()
        if was_full:
            match.display.notice = None
            match.clock.deadline = max(match.created_at + match.clock.lobby_life, self.now + MINUTE)

    async def lose(self, seat: Seat, ending: Ending) -> None:
        """They place last. A table plays on while a person at it has someone to play against."""
        match, seats = self.match, self.match.seats
        if not seats.is_table:
            await self.finish(ending, seats.after(seat))
            return
        was_awaited, seats.leavers = seat in match.awaited, seats.leavers | {seat}
        if not seats.present or len(seats.leavers) == len(seats) - 1:
            await self._end_early(ending)
        elif match.status is Status.SETUP:
            self.get_ready(seat)
        else:
            match.offer, seats.agreed = None, frozenset()
            self.redraw()
            if was_awaited:
                self.next_turn()

    async def miss_turn(self) -> None:
        """At a table, running out of time only hands the turn to an AI."""
        match, seat = self.match, self.match.to_move
        absence.note_miss(match.seats, seat)
        if match.clock.banks:
            match.clock.banks = with_at(match.clock.banks, seat, SHORTEST_BANK)
        if match.seats.present:
            self.next_turn()
            self.hurry()
        else:
            await self._end_early(Ending.TIMEOUT)

    def come_back(self, user_id: int) -> bool:
        """Whether an AI was playing for this member, who now has their seat again."""
        match, seat = self.match, self.match.seats.of(user_id)
        if seat is None or seat not in match.seats.covered - match.seats.leavers or match.result:
            return False
        absence.note_return(match.seats, seat)
        self.redraw()
        if seat == match.to_move:
            self.next_turn()
        return True

    async def _end_early(self, ending: Ending) -> None:
        """Nobody at a table has a person left to play against. The score settles the rest."""
        match, seats = self.match, self.match.seats
        seats.leavers |= seats.absent
        nobody_came = ending is Ending.TIMEOUT and seats.moved.isdisjoint(seats.people)
        if nobody_came or len(seats.leavers) == len(seats):
            await self.finish(Ending.STOPPED)
            return
        scores = match.state.scores if match.is_playable else None
        await self._end(ending, ranked(seats, [-score for score in scores or [0] * len(seats)]))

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
