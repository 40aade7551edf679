"""Starting matches: challenges, open tables and rematches."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.matches import house
from bot.matches.allowances import Allowances, Costly
from bot.matches.caller import Caller
from bot.matches.change import Change
from bot.matches.desk import Desk
from bot.matches.history import History
from bot.matches.refusal import Refusal, Stale, refusing
from bot.matches.timing import CLOCKS, LOBBY_LIFE
from bot.store import Transaction
from bot.store.match import Ending, Match, Player, Status
from bot.store.servers import Server
from rules import GAMES, Level, Record, State
from rules.game import SEATS, Seat

First = Literal["me", "opponent", "random"]


@dataclass(frozen=True)
class Terms:
    """What a host asks for. An empty `opponent` makes an open table."""

    game: str
    opponent: Player
    first: First = "random"
    options: Mapping[str, object] = field(default_factory=dict)
    position: str | None = None
    history: History | None = None
    clock: str | None = None
    """A name in CLOCKS, NO_CLOCK, or None for the server's default."""


class Lobbies:
    def __init__(self, desk: Desk, allowances: Allowances) -> None:
        self._allowances = allowances
        self._desk = desk

    async def open(self, caller: Caller, terms: Terms) -> Match:
        if terms.opponent.user_id == caller.user_id:
            raise Refusal("You can't challenge yourself. Name someone else, or play the AI.")
        self._allowances.spend(caller.user_id, Costly.START)
        history = terms.history or await self._fresh(terms)
        record = history.record
        if record.state.outcome:
            raise Refusal(f"That game is already over: {record.state.outcome.reason.value}.")
        starts = terms.first == "me" or (terms.first == "random" and self._desk.rng.random() < 0.5)
        host_seat = record.state.to_move if starts else 1 - record.state.to_move
        players = _seated(host_seat, Player(caller.user_id), terms.opponent)
        now = self._desk.clock()
        match = Match.starting(record.start, players, caller.guild_id, caller.channel_id, now)
        match.custom |= terms.history is not None or terms.position is not None
        match.host_id, match.deadline = caller.user_id, now + LOBBY_LIFE
        async with self._desk.store.writing() as tx:
            await house.require_room_for(tx, caller.user_id)
            server = await _housed(tx, match, caller)
            match.clock = CLOCKS.get(terms.clock) if terms.clock else server.clock
            change = Change(tx, match, now)
            change.recall(history)
            if terms.opponent.level:
                change.begin()
            else:
                change.redraw()
            await tx.matches.add(match)
            await tx.matches.add_moves(match.id, 1, record.moves)
        return match

    async def _fresh(self, terms: Terms) -> History:
        game, rng = GAMES[terms.game], self._desk.rng
        with refusing("That game can't start"):
            start = await asyncio.to_thread(game.new, terms.options, terms.position, rng)
        return History(Record(start, [], start))

    async def watch(
        self, caller: Caller, game: str, levels: tuple[Level, Level], delay: float
    ) -> Match:
        house.require_reach(caller)
        self._allowances.spend(caller.user_id, Costly.START)
        start, now = GAMES[game].new({}, rng=self._desk.rng), self._desk.clock()
        players = Player(level=levels[0]), Player(level=levels[1])
        match = Match.starting(start, players, caller.guild_id, caller.channel_id, now)
        match.host_id, match.delay = caller.user_id, delay
        async with self._desk.store.writing() as tx:
            await house.require_room_to_watch(tx, caller)
            await _housed(tx, match, caller)
            Change(tx, match, now).begin()
            await tx.matches.add(match)
        return match

    async def join(self, match_id: int, user_id: int) -> Match:
        """Accept a challenge, or sit down at an open table."""
        async with self._desk.acting(match_id) as change:
            match = change.match
            if match.status is not Status.LOBBY and match.seat_of(user_id) is None:
                closed = match.ending and match.ending.never_began
                news = "This table has closed" if closed else "This seat has been taken"
                raise Stale(match, f"{news}. Start a game of your own with `/{match.game}`.")
            change.require(Status.LOBBY)
            if user_id == match.host_id:
                raise Refusal("You opened this game. Wait for an opponent, or press **Cancel**.")
            if _guest(match).user_id not in (None, user_id):
                raise _not_invited(match)
            await house.require_room_for(change.tx, user_id)
            _seat_guest(change, Player(user_id))
            change.call_opponent_of(user_id, match.created_at)
        return match

    async def join_ai(self, match_id: int, user_id: int, level: Level) -> Match:
        async with self._desk.acting(match_id) as change:
            _require_host(change, user_id, "pick an AI")
            _seat_guest(change, Player(level=level))
        return change.match

    async def decline(self, match_id: int, user_id: int) -> Match:
        async with self._desk.changing(match_id) as change:
            change.require(Status.LOBBY)
            if user_id == change.match.host_id:
                raise Refusal("This is your own challenge. Press **Cancel** to withdraw it.")
            if _guest(change.match).user_id != user_id:
                raise _not_invited(change.match)
            await change.finish(Ending.DECLINED)
        return change.match

    async def cancel(self, match_id: int, user_id: int) -> Match:
        async with self._desk.changing(match_id) as change:
            _require_host(change, user_id, "cancel it")
            await change.finish(Ending.CANCELLED)
        return change.match

    async def call_off(self, match_id: int) -> None:
        """Nobody but its host can see this new match."""
        async with self._desk.changing(match_id) as change:
            if change.match.status is not Status.OVER:
                await change.finish(Ending.CANCELLED)

    async def rematch(self, match_id: int, caller: Caller) -> tuple[Match, Match | None]:
        """The finished match, and the next one if everyone has now asked for it."""
        user_id, last = caller.user_id, await self._desk.get(match_id)
        self._allowances.spend(user_id, Costly.START)
        start, swapped = await asyncio.to_thread(
            last.rules.next_round, last.first_state, self._desk.rng
        )
        async with self._desk.changing(match_id) as change:
            match, following = change.match, None
            seat = change.seat_of(user_id)
            change.require(Status.OVER)
            if match.rematch_id is not None:
                raise Stale(match, f"The rematch has already started: match {match.rematch_id}.")
            if seat in match.agreed:
                raise Refusal("You have asked for a rematch. It starts when your opponent does.")
            if not match.allows_rematch:
                raise Refusal(f"This match can have no rematch. Start a game with `/{match.game}`.")
            await house.require_room_for(change.tx, user_id)
            await house.admit(change.tx, caller, match.game)
            match.agreed |= {seat} | match.ai_seats
            change.redraw()
            if len(match.agreed) == len(SEATS):
                following = _next_in_series(match, start, swapped, user_id, change.now)
                opening = Change(change.tx, following, change.now)
                opening.begin()
                opening.call_opponent_of(user_id, match.ended_at)
                await change.tx.matches.add(following)
                match.rematch_id = following.id
        return match, following


def _next_in_series(match: Match, start: State, swapped: bool, host_id: int, now: float) -> Match:
    players = match.players[::-1] if swapped else match.players
    following = Match.starting(start, players, match.guild_id, match.channel_id, now)
    following.host_id, following.draws = host_id, match.draws
    following.clock, following.pictured = match.clock, match.pictured
    following.reachable, following.in_server = match.reachable, match.in_server
    following.wins = match.wins[::-1] if swapped else match.wins
    return following


async def _housed(tx: Transaction, match: Match, caller: Caller) -> Server:
    """Fit a new match to the place where it is asked for."""
    server = await house.admit(tx, caller, match.game)
    match.reachable, match.in_server = caller.reachable, caller.in_club
    match.pictured = server.pictures
    match.wants_thread = server.threads and caller.may_open_threads and not match.is_watched
    return server


def _seated(host_seat: Seat, host: Player, guest: Player) -> tuple[Player, Player]:
    return (host, guest) if host_seat == 0 else (guest, host)


def _guest(match: Match) -> Player:
    return match.players[match.seat_of(match.host_id) == 0]


def _seat_guest(change: Change, guest: Player) -> None:
    match = change.match
    match.players = _seated(match.seat_of(match.host_id) or 0, Player(match.host_id), guest)
    change.begin()


def _not_invited(match: Match) -> Refusal:
    invited = _guest(match).user_id
    return Refusal(f"This challenge is for <@{invited}>. Start your own with `/{match.game}`.")


def _require_host(change: Change, user_id: int, deed: str) -> None:
    change.require(Status.LOBBY)
    if user_id != change.match.host_id:
        raise Refusal(f"Only <@{change.match.host_id}>, who opened this game, can {deed}.")
