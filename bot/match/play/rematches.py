"""The next match of a series, which begins once everyone has asked for it."""

import asyncio
from dataclasses import replace
from typing import TypeVar

from bot.core.allowances import Allowances
from bot.core.servers import ServerRules
from bot.match import errors
from bot.match.clock import turns
from bot.match.model import Match
from bot.match.parts import Player, Seats, Series, Status
from bot.match.play import limits
from bot.match.play.moves import require_seat
from bot.match.storage.store import MatchStore
from bot.ui.caller import Caller
from rules import State
from rules.ai.levels import Strength

T = TypeVar("T")


class Rematches:
    def __init__(self, matches: MatchStore, allowances: Allowances, servers: ServerRules) -> None:
        self._matches, self._allowances, self._servers = matches, allowances, servers

    async def ask(
        self, match_id: int, caller: Caller, level: Strength | None = None
    ) -> tuple[Match, Match | None]:
        """The finished match, and the next one if everyone has now asked for it.

        With a `level`, that takes the AI's seat, and the score starts afresh.
        """
        user_id, last, rng = caller.user_id, await self._matches.get(match_id), self._matches.rng
        self._allowances.spend(user_id, limits.STARTS)
        start, shift = await asyncio.to_thread(last.rules.next_round, last.first_state, rng)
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
            people, company = match.seats.people, self._matches.company
            await company.require_no_own_block(tx, user_id, people.values())
            unwilling = await company.unwilling_in(tx, match)
            match.seats.agreed -= {seat for seat in people if people[seat] in unwilling}
            match.seats.agreed |= {seat}
            change.redraw()
            if match.seats.agreed >= people.keys():
                following = _next_in_series(match, start, shift, user_id, change.now)
                if level:
                    _change_ai(following, level)
                opening = self._matches.within(tx, following)
                opening.begin()
                turns.call_opponent(following, user_id, change.now, match.ended_at)
                await opening.add(follows=match.id)
                match.series.next_id = following.id
        return match, following


def _next_in_series(match: Match, start: State, shift: int, host_id: int, now: float) -> Match:
    place = replace(match.place, message_id=None, wants_thread=False)
    following = Match.starting(
        start, Seats(_rotated(match.seats.players, shift), host_id), place, now
    )
    following.series = Series(_rotated(match.series.wins, shift), match.series.draws)
    following.take_terms_of(match)
    return following


def _rotated(by_seat: tuple[T, ...], shift: int) -> tuple[T, ...]:
    return by_seat[shift:] + by_seat[:shift]


def _change_ai(match: Match, level: Strength) -> None:
    for seat in match.seats.ais:
        match.seats.seat(seat, Player(level=level))
    match.series = Series((0,) * len(match.seats))
