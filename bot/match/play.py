"""What people do in a match that has started."""

import asyncio

from bot.match import errors
from bot.match.errors import refusing
from bot.match.events import StopRequested
from bot.match.model import Match
from bot.match.parts import Ending, Status
from bot.match.store import MatchStore
from bot.ui.caller import Caller
from rules.definition import Setup
from rules.game import SEATS, Seat
from rules.phrases import InputError


def require_status(match: Match, *statuses: Status) -> None:
    if match.status not in statuses:
        raise errors.NotNow(match.id, match.status)


def require_seat(match: Match, user_id: int, *statuses: Status) -> Seat:
    seat = match.seats.of(user_id)
    if seat is None:
        raise errors.NotSeated(match.game)
    require_status(match, *statuses)
    if not match.is_playable:
        raise errors.GameMissing(match.game)
    return seat


def require_revision(match: Match, revision: int | None) -> None:
    """A typed move names no revision: it is meant for the board as it stands."""
    if revision is not None and revision != match.progress.revision:
        raise errors.MovedOn(match.id)


def require_turn(match: Match, user_id: int, revision: int | None) -> None:
    seat = require_seat(match, user_id, Status.PLAYING)
    require_revision(match, revision)
    if seat != match.to_move:
        raise errors.NotYourTurn(match.mover)


def _require_arranging(match: Match, user_id: int) -> tuple[Seat, Setup]:
    seat, setup = require_seat(match, user_id, Status.SETUP), match.rules.setup
    if setup is None or seat in match.seats.agreed:
        raise errors.AlreadyReady
    return seat, setup


class Play:
    def __init__(self, matches: MatchStore) -> None:
        self._matches = matches

    async def move(self, match_id: int, user_id: int, move: str, revision: int | None) -> Match:
        async with self._matches.changing(match_id, in_time=True) as change:
            require_turn(change.match, user_id, revision)
            try:
                await change.play(move)
            except InputError as error:
                raise errors.BadMove(error.words) from error
        return change.match

    async def resign(self, match_id: int, user_id: int) -> Match:
        async with self._matches.changing(match_id, in_time=True) as change:
            seat = require_seat(change.match, user_id, Status.SETUP, Status.PLAYING)
            await change.finish(Ending.RESIGNED, 1 - seat)
        return change.match

    async def stop(self, match_id: int, caller: Caller) -> Match:
        async with self._matches.changing(match_id, in_time=True) as change:
            match = change.match
            seat = match.seats.of(caller.user_id)
            if seat is None and not caller.moderates and caller.user_id != match.seats.host_id:
                raise errors.MayNotStop(match.is_watched)
            require_status(match, Status.LOBBY, Status.SETUP, Status.PLAYING)
            if seat is None:
                await change.events.publish(change.tx, StopRequested(match.view(), caller))
            await change.walk_out(seat)
        return match

    async def restyle(self, match_id: int, user_id: int, pictured: bool) -> Match:
        async with self._matches.changing(match_id, in_time=True) as change:
            if change.match.seats.people:
                require_seat(change.match, user_id, *Status)
            change.match.place.pictured = pictured
            change.redraw()
        return change.match

    async def arrange(
        self, match_id: int, user_id: int, piece: tuple[int, str] | None
    ) -> tuple[Match, Seat]:
        """Before play, place one numbered piece by hand, or with None shuffle them all.

        Fitting pieces is slow, so it is done first, and again if the match changed meanwhile.
        """
        while True:
            before, rng = await self._matches.get_in_time(match_id), self._matches.rng
            seat, setup = _require_arranging(before, user_id)
            with refusing(errors.BadPlacement):
                if piece is None:
                    state = await asyncio.to_thread(setup.shuffle, before.state, seat, rng)
                else:
                    state = await asyncio.to_thread(setup.place, before.state, seat, *piece, rng)
            async with self._matches.changing(match_id) as change:
                match = change.match
                _require_arranging(match, user_id)
                if match.position == before.position:
                    match.state = state
                    match.position.start = match.position.line
                    return match, seat

    async def ready(self, match_id: int, user_id: int) -> tuple[Match, Seat]:
        async with self._matches.changing(match_id, in_time=True) as change:
            match, seats = change.match, change.match.seats
            seat = require_seat(match, user_id, *Status)
            if match.status is Status.SETUP and seat not in seats.agreed:
                seats.agreed |= {seat}
                change.redraw()
                if len(seats.agreed) == len(SEATS):
                    set_up_since = match.clock.turn_at
                    change.begin_play()
                    change.call_opponent_of(user_id, set_up_since)
        return match, seat
