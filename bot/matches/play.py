"""What people do in a match that has started."""

import asyncio

from bot.matches.caller import Caller
from bot.matches.change import Change
from bot.matches.desk import Desk
from bot.matches.refusal import Refusal, Stale, refusing
from bot.store.match import Ending, Match, Status
from rules.definition import Setup
from rules.game import SEATS, Seat


def require_revision(match: Match, revision: int | None) -> None:
    """A typed move names no revision: it is meant for the board as it stands."""
    if revision not in (None, match.revision):
        raise Stale(match, "The game has moved on since that board. `/board` shows it as it is.")


def require_turn(change: Change, user_id: int, revision: int | None) -> None:
    match = change.match
    seat = change.seat_of(user_id)
    change.require(Status.PLAYING)
    require_revision(match, revision)
    if seat != match.state.to_move:
        mover = match.mover
        waiting = f"<@{mover.user_id}>" if mover.level is None else f"the {mover.level.player_name}"
        raise Refusal(f"It is not your turn. Wait for {waiting} to move.")


def _arranging(change: Change, user_id: int) -> tuple[Seat, Setup]:
    seat, setup = change.seat_of(user_id), change.match.rules.setup
    change.require(Status.SETUP)
    if setup is None or seat in change.match.agreed:
        raise Refusal("You have pressed **Ready**, so your pieces stay where they are.")
    return seat, setup


class Play:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def move(self, match_id: int, user_id: int, move: str, revision: int | None) -> Match:
        async with self._desk.acting(match_id) as change:
            require_turn(change, user_id, revision)
            with refusing("That move can't be played"):
                await change.play(move)
        return change.match

    async def on_turn(self, match_id: int, user_id: int, revision: int) -> Match:
        """The match, if this user may move in it now."""
        async with self._desk.acting(match_id, changes=False) as change:
            require_turn(change, user_id, revision)
        return change.match

    async def seated(self, match_id: int, user_id: int, *statuses: Status) -> tuple[Match, Seat]:
        async with self._desk.acting(match_id, changes=False) as change:
            seat = change.seat_of(user_id)
            change.require(*statuses)
        return change.match, seat

    async def resign(self, match_id: int, user_id: int) -> Match:
        async with self._desk.acting(match_id) as change:
            seat = change.seat_of(user_id)
            change.require(Status.SETUP, Status.PLAYING)
            await change.finish(Ending.RESIGNED, 1 - seat)
        return change.match

    async def stop(self, match_id: int, caller: Caller) -> Match:
        async with self._desk.acting(match_id) as change:
            match = change.match
            seat = match.seat_of(caller.user_id)
            if seat is None and not caller.moderates and caller.user_id != match.host_id:
                who = "whoever started it" if match.is_watched else "its players"
                raise Refusal(f"Only {who} or a moderator can stop this match.")
            change.require(Status.LOBBY, Status.SETUP, Status.PLAYING)
            await change.walk_out(seat)
        return match

    async def restyle(self, match_id: int, user_id: int, pictured: bool) -> Match:
        async with self._desk.acting(match_id) as change:
            if change.match.people:
                change.seat_of(user_id)
            change.match.pictured = pictured
            change.redraw()
        return change.match

    async def arrange(
        self, match_id: int, user_id: int, piece: tuple[int, str] | None
    ) -> tuple[Match, Seat]:
        """Before play, place one numbered piece by hand, or with None shuffle them all.

        Fitting pieces is slow, so it is done first, and again if the match changed meanwhile.
        """
        while True:
            async with self._desk.acting(match_id, changes=False) as before:
                seat, setup = _arranging(before, user_id)
            state, rng = before.match.state, self._desk.rng
            with refusing("That can't go there"):
                if piece is None:
                    state = await asyncio.to_thread(setup.shuffle, state, seat, rng)
                else:
                    state = await asyncio.to_thread(setup.place, state, seat, *piece, rng)
            async with self._desk.changing(match_id) as change:
                match = change.match
                _arranging(change, user_id)
                if match.position == before.match.position:
                    match.state = state
                    match.start = match.position
                    return match, seat

    async def ready(self, match_id: int, user_id: int) -> tuple[Match, Seat]:
        async with self._desk.acting(match_id) as change:
            match = change.match
            seat = change.seat_of(user_id)
            if match.status is Status.SETUP and seat not in match.agreed:
                match.agreed |= {seat}
                change.redraw()
                if len(match.agreed) == len(SEATS):
                    set_up_since = match.turn_at
                    change.begin_play()
                    change.call_opponent_of(user_id, set_up_since)
        return match, seat
