"""Filling the seats of a challenge or an open table, and calling it off."""

from bot.core.servers import ServerRules
from bot.match import errors
from bot.match.clock import turns
from bot.match.clock.timing import AT_THE_BOARD, HOST_GONE_AFTER
from bot.match.model import Match
from bot.match.parts import Ending, Notice, Player, Status
from bot.match.play import leaving, limits
from bot.match.play.fair_play import FairPlay
from bot.match.play.moves import require_status
from bot.match.storage.repository import MemberRepository
from bot.match.storage.store import MatchStore
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller
from rules import Level
from rules.game import Seat


class Seating:
    def __init__(self, matches: MatchStore, servers: ServerRules, fair_play: FairPlay) -> None:
        self._matches, self._servers, self._fair_play = matches, servers, fair_play

    async def join(self, match_id: int, caller: Caller) -> Match:
        """Accept a challenge, or sit down at an open table. It begins once it is full."""
        async with self._matches.changing(match_id, in_time=True) as change:
            if change.match.awaits_host and caller.user_id == change.match.seats.host_id:
                await self._servers.require(change.tx, caller, change.match.game)
                for guest_id in change.match.seats.people.values():
                    await MemberRepository(change.tx).clear_challenge_pings(
                        caller.user_id, guest_id
                    )
                await _begin(change, caller.user_id)
            else:
                await self.sit_down(change, caller)
        return change.match

    async def sit_down(self, change: MatchTransaction, caller: Caller) -> None:
        match, seats, user_id = change.match, change.match.seats, caller.user_id
        seat, host_id = seat_for(match, user_id), seats.host_id or 0
        await self._servers.require(change.tx, caller, match.game)
        await self._matches.company.require_welcome(change.tx, user_id, seats.people.values())
        await limits.require_room_for(change.tx, user_id)
        await MemberRepository(change.tx).clear_challenge_pings(user_id, host_id)
        seats.seat(seat, Player(user_id))
        seats.agreed |= {seat}
        change.redraw()
        if not match.awaits_host:
            return
        if not match.clock.is_quick or change.now - match.created_at < HOST_GONE_AFTER:
            await _begin(change, user_id)
            return
        change.start_clock()
        if await limits.spend_ping(change, user_id, host_id):
            change.notify(Notice.REMINDER)
            change.hurry()

    async def play_the_guest(self, table: MatchTransaction, wish: Match, caller: Caller) -> Match:
        """Its guest waits for a host who may never come, so they play the caller instead.

        The guest moves first, and so is pinged. The host keeps their table.
        """
        await limits.require_room_for(table.tx, caller.user_id)
        [seat] = table.match.seats.agreed
        wish.seats.seat(wish.to_move, table.match.seats.players[seat])
        wish.seats.seat(wish.seats.after(wish.to_move), Player(caller.user_id))
        leaving.unseat(table, seat)
        table.hurry()
        change = self._matches.within(table.tx, wish)
        await change.add()
        await _begin(change, caller.user_id, table.match.created_at)
        await change.matches.save(wish)
        return wish

    async def fill(self, match_id: int, caller: Caller, level: Level) -> Match:
        """The host begins now, with AIs for whoever has not sat down."""
        table, record = await self._matches.record_of(match_id)
        if table.terms.custom and table.seats.host_id == caller.user_id:
            await self._fair_play.check_record(caller.user_id, record)
        async with self._matches.changing(match_id, in_time=True) as change:
            match = change.match
            _require_host(match, caller.user_id, to_cancel=False)
            await self._servers.require(change.tx, caller, match.game)
            for seat, player in enumerate(match.seats.players):
                if seat not in match.seats.agreed and player.user_id != caller.user_id:
                    match.seats.seat(seat, Player(level=level))
            await _begin(change, caller.user_id)
        return match

    async def decline(self, match_id: int, user_id: int) -> Match:
        """That ends a challenge. At an open table it only frees the seat."""
        async with self._matches.changing(match_id) as change:
            match, seat = change.match, change.match.seats.of(user_id)
            require_status(match, Status.LOBBY)
            if user_id == match.seats.host_id:
                raise errors.OwnLobby(tried_to_join=False)
            if seat is None:
                raise errors.NotSeated(match.game) if match.seats.is_table else _not_invited(match)
            if match.outlasts_a_guest:
                leaving.unseat(change, seat)
            else:
                await change.finish(Ending.DECLINED)
        return match

    async def cancel(self, match_id: int, user_id: int) -> Match:
        async with self._matches.changing(match_id) as change:
            _require_host(change.match, user_id, to_cancel=True)
            await change.finish(Ending.CANCELLED)
        return change.match


async def _begin(change: MatchTransaction, user_id: int, since: float | None = None) -> None:
    """This member has set it going. The others may have waited so long that they have left."""
    match, clock = change.match, change.match.clock
    waiting_since = since or clock.turn_at or match.created_at
    if clock.is_quick and not match.seats.is_table and change.now - waiting_since > AT_THE_BOARD:
        clock.away = frozenset(match.seats.people.keys() - {match.seats.of(user_id)})
        clock.back_by = change.now + AT_THE_BOARD
    change.begin()
    await change.adopt_style()
    turns.call_opponent(change.match, user_id, change.now, waiting_since)
    await change.publish_start()


def seat_for(match: Match, user_id: int) -> Seat:
    """The one that is kept for them, or else the first free one in the order of play."""
    seats, own = match.seats, match.seats.of(user_id)
    if match.status is not Status.LOBBY and own is None:
        raise errors.SeatGone(match.id, match.game, was_taken=match.has_begun)
    require_status(match, Status.LOBBY)
    if user_id == seats.host_id:
        raise errors.OwnLobby(tried_to_join=True)
    if own in seats.agreed:
        raise errors.AlreadySeated
    if own is not None:
        return own
    if not seats.empty and match.terms.open_to_all:
        raise errors.SeatGone(match.id, match.game, was_taken=True)
    if not seats.empty:
        raise _not_invited(match)
    return min(seats.empty, key=lambda seat: seats.after(seat, -match.to_move))


def _not_invited(match: Match) -> errors.NotInvited:
    invited = (match.seats.people[seat] for seat in match.awaited)
    return errors.NotInvited(match.game, next(invited, None))


def _require_host(match: Match, user_id: int, to_cancel: bool) -> None:
    require_status(match, Status.LOBBY)
    if user_id != match.seats.host_id:
        raise errors.NotTheHost(match.seats.host_id, to_cancel)
