"""A new match against the AI, from a position of a reviewed game."""

import asyncio
from weakref import WeakValueDictionary

from bot.features.reviews.model import Moment
from bot.match.model import Match
from bot.match.parts import Place, Player
from bot.match.play.lobby import Request
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.refusal import Refusal
from rules import Level


class AlreadyTrying(Refusal):
    match_id: int
    place: Place


class Retries:
    def __init__(self, services: Services) -> None:
        self._lobby, self._resolver = services.lobby, services.resolver
        # A channel's taps all come to one process, so a lock in memory keeps them in order.
        self._locks = WeakValueDictionary[int, asyncio.Lock]()

    async def open(self, caller: Caller, moment: Moment) -> Match:
        """The caller has the side to move. The AI is as strong as the game's own, if it had one."""
        game, position, seats = moment.match.game, moment.state.position(), moment.match.seats
        in_turn = (seats.after(moment.state.to_move, steps + 1) for steps in range(len(seats)))
        levels = (seats.players[seat].level for seat in in_turn)
        ai = Player(level=next(filter(None, levels), Level.HARD))
        async with self._locks.setdefault(caller.user_id, asyncio.Lock()):
            for match in await self._resolver.mine(caller.user_id):
                is_untouched = (
                    match.seats.is_solo and match.terms.custom and not match.progress.plies
                )
                is_same = (match.game, match.position.start) == (game, position)
                if is_untouched and is_same and match.place.guild_id == caller.guild_id:
                    raise AlreadyTrying(match.id, match.place)
            return await self._lobby.open(caller, Request(game, ai, "me", position=position))
