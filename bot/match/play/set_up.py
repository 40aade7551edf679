"""Before play, in a game with secrets: each player arranges their side and gets ready."""

import asyncio

from bot.match import errors
from bot.match.clock import turns
from bot.match.errors import refusing
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.play.moves import require_seat
from bot.match.storage.store import MatchStore
from rules.definition import Setup
from rules.game import Seat


def _require_arranging(match: Match, user_id: int) -> tuple[Seat, Setup]:
    seat, setup = require_seat(match, user_id, Status.SETUP), match.rules.setup
    if setup is None or seat in match.seats.agreed:
        raise errors.AlreadyReady
    return seat, setup


class SettingUp:
    def __init__(self, matches: MatchStore) -> None:
        self._matches = matches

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
                    match.seats.leave_at(seat, str(piece[0] + 1) if piece else "")
                    return match, seat

    async def ready(self, match_id: int, user_id: int, layout: int) -> tuple[Match, Seat]:
        """`layout` is the one that the player was looking at."""
        async with self._matches.changing(match_id, in_time=True) as change:
            match, seats = change.match, change.match.seats
            seat = require_seat(match, user_id, *Status)
            if match.status is Status.SETUP and seat not in seats.agreed:
                if layout != match.layout_of(seat):
                    raise errors.LayoutChanged
                set_up_since = match.clock.turn_at
                change.get_ready(seat)
                if not seats.agreed:
                    turns.call_opponent(change.match, user_id, change.now, set_up_since)
        return match, seat

    async def stop_placing(self, match_id: int, seat: Seat) -> Match:
        async with self._matches.changing(match_id) as change:
            change.match.seats.leave_at(seat, "")
        return change.match
