"""Starting matches: challenges, open tables, games between AIs and rematches."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.core.allowances import Allowances
from bot.core.reach import require_reach
from bot.core.servers import Defaults, ServerRules
from bot.db import Transaction
from bot.match import errors
from bot.match.clock.timing import CLOCKS
from bot.match.model import Match
from bot.match.parts import Ending, Place, Player, Seats, Series, Status
from bot.match.play import limits
from bot.match.play.fair_play import FairPlay
from bot.match.play.history import History
from bot.match.play.moves import require_seat, require_status
from bot.match.questions import LadderRules
from bot.match.storage.repository import MemberRepository
from bot.match.storage.store import MatchStore
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller
from rules import GAMES, Level, Record, State
from rules.ai.levels import Strength, strength_at
from rules.game import SEATS, Seat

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
    """A name in CLOCKS, NO_CLOCK, or None for the server's default."""
    ladder: bool = False
    """Whether the AI is to be the lowest rung that the host has not beaten."""


class Lobby:
    def __init__(
        self,
        matches: MatchStore,
        allowances: Allowances,
        servers: ServerRules,
        ladder: LadderRules,
        fair_play: FairPlay,
    ) -> None:
        self._fair_play = fair_play
        self._servers, self._ladder = servers, ladder
        self._matches = matches
        self._allowances = allowances

    async def open(self, caller: Caller, request: Request) -> Match:
        if request.opponent.user_id == caller.user_id:
            raise errors.BadOpponent(is_self=True)
        self._allowances.spend(caller.user_id, limits.STARTS)
        history = request.history or await self._fresh(request)
        record, first = history.record, request.first
        if outcome := record.state.outcome:
            raise errors.StartIsOver(outcome.reason.value)
        starts = first == "me" or (first == "random" and self._matches.rng.random() < 0.5)
        host_seat = record.state.to_move if starts else 1 - record.state.to_move
        players = _seated(host_seat, Player(caller.user_id), request.opponent)
        match = self._for(caller, record.start, players)
        match.terms.custom |= request.history is not None or request.position is not None
        if match.terms.custom and request.opponent.level:
            await self._fair_play.check_record(caller.user_id, record)
        async with self._matches.store.writing() as tx:
            await limits.require_room_for(tx, caller.user_id)
            defaults = await self._housed(tx, match, caller)
            match.clock.seconds = CLOCKS.get(request.clock) if request.clock else defaults.clock
            if request.ladder:
                rung = await self._ladder.next_rung(tx, match.place, match.game, caller.user_id)
                ai = Player(level=strength_at(rung))
                match.seats.players = _seated(host_seat, Player(caller.user_id), ai)
            change = self._matches.within(tx, match)
            change.recall(history)
            await change.adopt_style()
            if request.opponent.level:
                change.begin()
            else:
                change.start_clock()
            if guest_id := request.opponent.user_id:
                match.display.pings_guest = await limits.spend_ping(
                    change, caller.user_id, guest_id
                )
            await change.add()
            await change.matches.add_moves(match.id, 1, record.moves)
        return match

    async def _fresh(self, request: Request) -> History:
        if request.game not in GAMES:
            raise errors.GameMissing(request.game)
        game, rng = GAMES[request.game], self._matches.rng
        with errors.refusing(errors.BadStart):
            start = await asyncio.to_thread(game.new, request.options, request.position, rng)
        return History(Record(start, [], start))

    def _for(self, caller: Caller, start: State, players: tuple[Player, Player]) -> Match:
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
        start = (await self._fresh(Request(game, Player()))).record.start
        match = self._for(caller, start, (Player(level=levels[0]), Player(level=levels[1])))
        match.clock.pace = pace
        async with self._matches.store.writing() as tx:
            await limits.require_room_to_watch(tx, caller)
            await self._housed(tx, match, caller)
            change = self._matches.within(tx, match)
            change.begin()
            await change.add()
        return match

    async def join(self, match_id: int, caller: Caller) -> Match:
        """Accept a challenge, or sit down at an open table."""
        user_id = caller.user_id
        async with self._matches.changing(match_id, in_time=True) as change:
            match = change.match
            if match.status is not Status.LOBBY and match.seats.of(user_id) is None:
                raise errors.SeatGone(match.id, match.game, was_taken=match.has_begun)
            require_status(match, Status.LOBBY)
            if user_id == match.seats.host_id:
                raise errors.OwnLobby(tried_to_join=True)
            if _guest(match).user_id not in (None, user_id):
                raise errors.NotInvited(match.game, _guest(match).user_id)
            await self._servers.require(change.tx, caller, match.game)
            await limits.require_room_for(change.tx, user_id)
            await MemberRepository(change.tx).clear_challenge_pings(
                user_id, match.seats.host_id or 0
            )
            _seat_guest(change, Player(user_id))
            await change.adopt_style()
            change.call_opponent_of(user_id, match.created_at)
            await change.announce()
        return match

    async def join_ai(self, match_id: int, caller: Caller, level: Level) -> Match:
        table, record = await self._matches.record_of(match_id)
        if table.terms.custom and table.seats.host_id == caller.user_id:
            await self._fair_play.check_record(caller.user_id, record)
        async with self._matches.changing(match_id, in_time=True) as change:
            _require_host(change.match, caller.user_id, to_cancel=False)
            await self._servers.require(change.tx, caller, change.match.game)
            _seat_guest(change, Player(level=level))
        return change.match

    async def rehouse(self, match_id: int, caller: Caller) -> Match:
        """A match whose channel is gone comes to this one, which its players have yet to find."""
        async with self._matches.changing(match_id) as change:
            await self._servers.require(change.tx, caller, change.match.game)
            if change.match.waits_on_the_clock:
                change.call_back()
                change.redraw()  # The reply comes first, and the call then follows it here.
        return change.match

    async def decline(self, match_id: int, user_id: int) -> Match:
        async with self._matches.changing(match_id) as change:
            match = change.match
            require_status(match, Status.LOBBY)
            if user_id == match.seats.host_id:
                raise errors.OwnLobby(tried_to_join=False)
            if _guest(match).user_id != user_id:
                raise errors.NotInvited(match.game, _guest(match).user_id)
            await change.finish(Ending.DECLINED)
        return match

    async def cancel(self, match_id: int, user_id: int) -> Match:
        async with self._matches.changing(match_id) as change:
            _require_host(change.match, user_id, to_cancel=True)
            await change.finish(Ending.CANCELLED)
        return change.match

    async def rematch(
        self, match_id: int, caller: Caller, level: Strength | None = None
    ) -> tuple[Match, Match | None]:
        """The finished match, and the next one if everyone has now asked for it.

        With a `level`, that takes the AI's seat, and the score starts afresh.
        """
        user_id, last, rng = caller.user_id, await self._matches.get(match_id), self._matches.rng
        self._allowances.spend(user_id, limits.STARTS)
        start, swapped = await asyncio.to_thread(last.rules.next_round, last.first_state, rng)
        async with self._matches.changing(match_id) as change:
            match, tx, following = change.match, change.tx, None
            seat = require_seat(match, user_id, Status.OVER)
            if match.series.next_id is not None:
                raise errors.RematchStarted(match.id, match.series.next_id)
            if seat in match.seats.agreed:
                raise errors.RematchAsked
            if not match.allows_rematch:
                raise errors.NoRematch(match.game)
            await limits.require_room_for(tx, user_id)
            await self._servers.admit(tx, caller, match.game)
            match.seats.agreed |= {seat} | match.seats.ais
            change.redraw()
            if len(match.seats.agreed) == len(SEATS):
                following = _next_in_series(match, start, swapped, user_id, change.now)
                if level:
                    _change_ai(following, level)
                opening = self._matches.within(tx, following)
                opening.begin()
                opening.call_opponent_of(user_id, match.result and match.result.at)
                await opening.add()
                match.series.next_id = following.id
        return match, following


def _next_in_series(match: Match, start: State, swapped: int, host_id: int, now: float) -> Match:
    players, wins = match.seats.players, match.series.wins
    place = replace(match.place, message_id=None, wants_thread=False)
    following = Match.starting(
        start, Seats(players[::-1] if swapped else players, host_id), place, now
    )
    following.series = Series(wins[::-1] if swapped else wins, match.series.draws)
    following.clock.seconds = match.clock.seconds
    return following


def _change_ai(match: Match, level: Strength) -> None:
    first, second = (Player(level=level) if who.level else who for who in match.seats.players)
    match.seats.players, match.series = (first, second), Series()


def _seated(host_seat: Seat, host: Player, guest: Player) -> tuple[Player, Player]:
    return (host, guest) if host_seat == 0 else (guest, host)


def _guest(match: Match) -> Player:
    return match.seats.players[match.seats.of(match.seats.host_id) == 0]


def _seat_guest(change: MatchTransaction, guest: Player) -> None:
    seats = change.match.seats
    seats.players = _seated(seats.of(seats.host_id) or 0, Player(seats.host_id), guest)
    change.begin()


def _require_host(match: Match, user_id: int, to_cancel: bool) -> None:
    require_status(match, Status.LOBBY)
    if user_id != match.seats.host_id:
        raise errors.NotTheHost(match.seats.host_id, to_cancel)
