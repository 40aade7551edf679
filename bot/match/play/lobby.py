"""Opening matches: challenges, open tables, and games against or between AIs."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random
from typing import Literal

from bot.core.allowances import Allowances
from bot.core.reach import require_reach
from bot.core.servers import Defaults, ServerRules
from bot.db import Transaction
from bot.match import errors
from bot.match.clock import turns
from bot.match.clock.timing import CROWD_CLOCK, LONGEST_VOTE, TABLE_CLOCK
from bot.match.events import CHANGED, TableOpened
from bot.match.model import Match
from bot.match.parts import DUEL, STAND_IN, Clock, Place, Player, Seats
from bot.match.play import limits
from bot.match.play.fair_play import FairPlay
from bot.match.play.history import History
from bot.match.play.seating import Seating, seat_for
from bot.match.questions import LadderRules
from bot.match.storage.repository import MatchRepository
from bot.match.storage.store import MatchStore
from bot.ui.caller import Caller
from rules import GAMES, Level, Record, State
from rules.ai.levels import strength_at
from rules.game import Seat
from rules.registry import game_of

First = Literal["me", "opponent", "random"]


@dataclass(frozen=True)
class Request:
    """What a host asks for. An empty `opponent` makes an open table."""

    game: str
    opponent: Player
    first: First = "random"
    options: Mapping[str, object] = field(default_factory=dict)
    position: str | None = None
    history: History | None = None
    clock: str | None = None
    """A name in CLOCKS or GAME_CLOCKS, NO_CLOCK, or None for the server's default."""
    ladder: bool = False
    """Whether the AI is to be the lowest rung that the host has not beaten."""
    rated: bool = True
    seat: Seat | None = None
    """The host's, if it is settled already."""


class Lobby:
    def __init__(
        self,
        matches: MatchStore,
        allowances: Allowances,
        servers: ServerRules,
        ladder: LadderRules,
        fair_play: FairPlay,
        seating: Seating,
    ) -> None:
        self._seating = seating
        self._fair_play = fair_play
        self._servers, self._ladder = servers, ladder
        self._matches, self._company = matches, matches.company
        self._allowances = allowances

    async def open(self, caller: Caller, request: Request) -> Match:
        if request.opponent.user_id == caller.user_id:
            raise errors.BadOpponent(is_self=True)
        self._allowances.spend(caller.user_id, limits.STARTS)
        history = request.history or await self._fresh(request)
        record = history.record
        if outcome := record.state.outcome:
            raise errors.StartIsOver(outcome.reason.value)
        seats = game_of(record.start).seats(record.start)
        host_seat = _host_seat(request, record.state, seats, self._matches.rng)
        players = _seated(seats, host_seat, caller.user_id, request.opponent)
        match = self._for(caller, record.start, players)
        match.terms.custom |= request.history is not None or request.position is not None
        match.terms.casual, match.terms.open_to_all = (
            not request.rated,
            request.opponent == Player(),
        )
        if match.terms.custom and request.opponent.level:
            await self._fair_play.check_record(caller.user_id, record)
        async with self._matches.store.writing() as tx:
            if match.terms.open_to_all:  # Of two who ask at once, one must find the other.
                await limits.lock_channel(tx, caller.channel_id)
            defaults = await self._housed(tx, match, caller)
            usual = TABLE_CLOCK if seats > DUEL and not request.opponent.level else defaults.clock
            match.clock = Clock.named(request.clock, seats) if request.clock else Clock(usual)
            if waiting := await self._take_a_seat(tx, caller, match, request.first):
                return waiting
            await limits.require_room_for(tx, caller.user_id)
            if request.ladder:
                rung = await self._ladder.next_rung(tx, match.place, match.game, caller.user_id)
                ai = Player(level=strength_at(rung))
                match.seats.players = _seated(seats, host_seat, caller.user_id, ai)
            change = self._matches.within(tx, match)
            change.recall(history)
            await change.adopt_style()
            if request.opponent.level:
                change.begin()
            else:
                change.start_clock()
            if guest_id := request.opponent.user_id:
                may_hear = await self._company.invite(tx, caller.guild_id, caller.user_id, guest_id)
                match.display.pings_guest = may_hear and await limits.spend_ping(
                    change, caller.user_id, guest_id
                )
            await change.add()
            await change.matches.add_moves(match.id, 1, record.moves)
            if match.terms.open_to_all:
                await self._matches.events.publish(tx, TableOpened(match.view()))
        return match

    async def _take_a_seat(
        self, tx: Transaction, caller: Caller, wish: Match, first: First
    ) -> Match | None:
        """With whoever waits in this channel for the same game and terms, if anyone does."""
        if not wish.terms.open_to_all or wish.terms.custom:
            return None
        matches, now = MatchRepository(tx), self._matches.now()
        waiting = await matches.waiting_in(caller.guild_id, caller.channel_id, now)
        for seen in sorted(waiting, key=lambda table: table.awaits_host):
            table = await matches.get(seen.id, lock=True) if _suits(seen, wish, first) else None
            if table is None or not _suits(table, wish, first):
                continue
            if await self._company.open_to(tx, caller.user_id, [table]):
                change, joined = self._matches.within(tx, table), table
                if table.awaits_host:
                    joined = await self._seating.play_the_guest(change, wish, caller)
                else:
                    await self._seating.sit_down(change, caller)
                await matches.save(table)
                tx.announce(CHANGED, table.id)
                return joined
        return None

    async def start_of(self, request: Request) -> State:
        return (await self._fresh(request)).record.start

    async def begin_with(
        self, tx: Transaction, caller: Caller, start: State, people: Sequence[int], like: int
    ) -> Match:
        """For people who have agreed already, in this order, on the terms of the match `like`."""
        seats = game_of(start).seats(start)
        players = [*map(Player, people), *[Player(level=STAND_IN)] * (seats - len(people))]
        match = self._for(caller, start, (*players[-start.to_move :], *players[: -start.to_move]))
        for user_id in sorted(people):
            await tx.exclude(user_id)  # Nobody is erased while they are being seated.
        await limits.require_room_for(tx, caller.user_id)  # No other's matches hold the group up.
        await self._housed(tx, match, caller)
        match.place.wants_thread = False  # The group is here.
        change = self._matches.within(tx, match)
        if before := await change.matches.get(like):
            match.take_terms_of(before)
            if before.seats.is_solo and not match.clock.seconds:  # Nobody was kept waiting then.
                match.clock = Clock(TABLE_CLOCK)
        change.begin()
        turns.call_opponent(match, caller.user_id, change.now, before.ended_at if before else None)
        await change.add()
        return match

    async def _fresh(self, request: Request) -> History:
        if request.game not in GAMES:
            raise errors.GameMissing(request.game)
        game, rng = GAMES[request.game], self._matches.rng
        with errors.refusing(errors.BadStart):
            options = request.options if request.position else game.suited(request.options)
            start = await asyncio.to_thread(game.new, options, request.position, rng)
        return History(Record(start, [], start))

    def _for(self, caller: Caller, start: State, players: tuple[Player, ...]) -> Match:
        place = Place(caller.guild_id, caller.channel_id, None, caller.reachable, caller.in_server)
        place.locale = None if caller.in_server else caller.place_locale
        return Match.starting(start, Seats(players, caller.user_id), place, self._matches.now())

    async def _housed(self, tx: Transaction, match: Match, caller: Caller) -> Defaults:
        """Fit a new match to the place where it is asked for."""
        defaults = await self._servers.admit(tx, caller, match.game)
        match.place.pictured = defaults.pictures
        match.place.wants_thread = (
            defaults.threads and caller.may_open_threads and not match.is_watched
        )
        return defaults

    async def watch(
        self, caller: Caller, game: str, levels: tuple[Level, Level], pace: float
    ) -> Match:
        require_reach(caller)
        self._allowances.spend(caller.user_id, limits.STARTS)
        start = await self.start_of(Request(game, Player()))
        ais = islice(cycle(levels), GAMES[game].seats(start))
        match = self._for(caller, start, tuple(Player(level=level) for level in ais))
        match.clock.pace = pace
        async with self._matches.store.writing() as tx:
            await limits.require_room_to_watch(tx, caller)
            await self._housed(tx, match, caller)
            change = self._matches.within(tx, match)
            change.begin()
            await change.add()
        return match

    async def open_to_crowds(
        self,
        caller: Caller,
        request: Request,
        first: Player,
        seconds: int | None,
        register: Callable[[Transaction, Match], Awaitable[None]],
    ) -> Match:
        """`first` opens against the request's opponent. `register` may yet refuse the match."""
        require_reach(caller)
        self._allowances.spend(caller.user_id, limits.STARTS)
        start = (await self._fresh(request)).record.start
        players = (request.opponent, first) if start.to_move else (first, request.opponent)
        match = self._for(caller, start, players)
        match.terms.casual = True
        async with self._matches.store.writing() as tx:
            defaults = await self._housed(tx, match, caller)
            match.clock.seconds = seconds or min(defaults.clock or CROWD_CLOCK, LONGEST_VOTE)
            change = self._matches.within(tx, match)
            change.begin()
            await change.add()
            await register(tx, match)
        return match

    async def rehouse(self, match_id: int, caller: Caller) -> Match:
        """A match whose channel is gone comes to this one, which its players have yet to find."""
        async with self._matches.changing(match_id) as change:
            await self._servers.require(change.tx, caller, change.match.game)
            if change.match.waits_on_the_clock:
                change.call_back()
                change.redraw()  # The reply comes first, and the call then follows it here.
        return change.match


def _suits(table: Match, wish: Match, first: First) -> bool:
    def terms(match: Match) -> object:
        return match.game, match.terms, match.clock.seconds, match.clock.increment

    user_id, seats = wish.seats.host_id or 0, table.seats
    if table.has_begun or table.result or seats.of(user_id) is not None:
        return False
    if terms(table) != terms(wish):
        return False
    if table.awaits_host:
        return first != "me" and not seats.is_table
    return first == "random" or (seat_for(table, user_id) == table.to_move) == (first == "me")


def _host_seat(request: Request, state: State, seats: int, rng: Random) -> Seat:
    if request.seat is not None:
        return request.seat
    if request.first == "random":
        return (state.to_move + int(rng.random() * seats)) % seats
    return (state.to_move - (request.first == "opponent")) % seats


def _seated(seats: int, host_seat: Seat, host_id: int, opponent: Player) -> tuple[Player, ...]:
    """An AI takes every other seat, and a person the one after the host's."""
    players = [opponent if opponent.level else Player()] * seats
    players[(host_seat + 1) % seats], players[host_seat] = opponent, Player(host_id)
    return tuple(players)
