"""Draws and takebacks, which both players must want."""

from bot.matches.change import Change
from bot.matches.desk import Desk
from bot.matches.play import require_revision
from bot.matches.refusal import Refusal, Stale
from bot.store.match import Ending, Match, Offer, Status
from rules import Record
from rules.game import Seat


class Offers:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def make(self, match_id: int, user_id: int, offer: Offer, revision: int) -> Match:
        """An AI grants a takeback at once, and an offer that the other has made is accepted."""
        async with self._desk.changing(match_id) as change:
            match, seat = change.match, _seat_in_play(change, user_id, revision)
            if offer not in match.possible_offers:
                raise Refusal("That can't be asked for in this match.")
            if offer is Offer.TAKEBACK and seat not in match.moved:
                raise Refusal("You have made no move to take back.")
            if match.ai_seats:
                await _take_back(change, seat)
            elif offer is Offer.DRAW is match.offer and match.offered_by != seat:
                await change.finish(Ending.AGREED)
            else:
                match.offer, match.offered_by = offer, seat
                change.redraw()
        return match

    async def answer(
        self, match_id: int, user_id: int, offer: Offer, revision: int, accepts: bool
    ) -> Match:
        """Whoever made the offer withdraws it by declining."""
        async with self._desk.changing(match_id) as change:
            match, seat = change.match, _seat_in_play(change, user_id, revision)
            if match.offer is not offer:
                raise Stale(match, "That offer no longer stands.")
            if accepts and match.offered_by == seat:
                raise Refusal("It is for your opponent to accept. **Decline** withdraws it.")
            match.offer = match.offered_by = None
            if not accepts:
                change.redraw()
            elif offer is Offer.DRAW:
                await change.finish(Ending.AGREED)
            else:
                await _take_back(change, 1 - seat)
        return match


def _seat_in_play(change: Change, user_id: int, revision: int) -> Seat:
    seat = change.seat_of(user_id)
    change.require(Status.PLAYING)
    require_revision(change.match, revision)
    return seat


async def _take_back(change: Change, seat: Seat) -> None:
    """Undo this seat's last move, and whatever followed it."""
    match = change.match
    moves = await change.tx.matches.moves(match.id)
    befores = [before for before, _ in Record(match.first_state, moves, match.state).steps()]
    own = [index for index, before in enumerate(befores) if before.to_move == seat]
    if not own:
        raise Refusal("There is no move to take back.")
    kept = own[-1]
    await change.tx.matches.drop_moves_after(match.id, kept)
    change.recall(Record(match.first_state, moves[:kept], befores[kept]))
    match.moved &= {before.to_move for before in befores[:kept]}
    match.took_back = True
    change.next_turn()
