"""Draws and takebacks, which both players must want."""

import asyncio

from bot.matches import history
from bot.matches.change import Change
from bot.matches.desk import Desk
from bot.matches.play import require_revision
from bot.matches.refusal import Refusal, Stale
from bot.store.match import Ending, Match, Offer, Status
from rules.game import Seat


class Offers:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def make(self, match_id: int, user_id: int, offer: Offer, revision: int) -> Match:
        """An AI grants a takeback at once, and an offer that the other has made is accepted."""
        async with self._desk.acting(match_id) as change:
            match, seat = change.match, _seat_in_play(change, user_id, revision)
            if offer not in match.possible_offers:
                raise Refusal("That can't be asked for in this match.")
            if offer is Offer.TAKEBACK and seat not in match.moved:
                raise Refusal("You have made no move to take back.")
            if offer is Offer.DRAW is match.offer and match.offered_by != seat:
                await change.finish(Ending.AGREED)
            elif not match.ai_seats:
                match.offer, match.offered_by = offer, seat
                change.redraw()
        return await self._take_back(match, seat) if match.ai_seats else match

    async def answer(
        self, match_id: int, user_id: int, offer: Offer, revision: int, accepts: bool
    ) -> Match:
        """Whoever made the offer withdraws it by declining."""
        async with self._desk.acting(match_id) as change:
            match, seat = change.match, _seat_in_play(change, user_id, revision)
            if match.offer is not offer:
                raise Stale(match, "That offer no longer stands.")
            if accepts and match.offered_by == seat:
                raise Refusal("It is for your opponent to accept. **Decline** withdraws it.")
            if not accepts:
                match.offer = match.offered_by = None
                change.redraw()
            elif offer is Offer.DRAW:
                await change.finish(Ending.AGREED)
        if accepts and offer is Offer.TAKEBACK:
            return await self._take_back(match, 1 - seat)
        return match

    async def _take_back(self, agreed: Match, seat: Seat) -> Match:
        """Undo this seat's last move, and whatever followed it."""
        async with self._desk.store.reading() as tx:
            moves = await tx.matches.moves(agreed.id)
        past = await asyncio.to_thread(history.before_last_move_of, seat, agreed.first_state, moves)
        async with self._desk.changing(agreed.id) as change:
            match = change.match
            require_revision(match, agreed.revision)
            await change.tx.matches.drop_moves_after(match.id, len(past.record.moves))
            change.recall(past)
            match.moved &= past.moved
            match.took_back = True
            change.next_turn()
        return match


def _seat_in_play(change: Change, user_id: int, revision: int) -> Seat:
    seat = change.seat_of(user_id)
    change.require(Status.PLAYING)
    require_revision(change.match, revision)
    return seat
