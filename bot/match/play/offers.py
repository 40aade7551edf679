"""Draws and takebacks, which all the people in a match must want."""

import asyncio

from bot.core.allowances import Allowances, Limit
from bot.games.registry import board_of
from bot.jobs.pool import Pool, Urgency
from bot.match import errors
from bot.match.model import Match
from bot.match.parts import Ending, Fate, News, Offer, OfferKind, Status, with_at
from bot.match.play import history, leaving
from bot.match.play.fair_play import FairPlay
from bot.match.play.moves import require_revision, require_seat
from bot.match.questions import LadderRules
from bot.match.storage.repository import MatchRepository
from bot.match.storage.store import MatchStore
from bot.match.storage.transaction import MatchTransaction
from rules.draws import takes_draw
from rules.game import Seat

MOST_OFFERS = 3
_DRAWS_ASKED = Limit(10)


class Offers:
    def __init__(
        self,
        matches: MatchStore,
        pool: Pool,
        allowances: Allowances,
        ladder: LadderRules,
        fair_play: FairPlay,
    ) -> None:
        self._fair_play = fair_play
        self._ladder = ladder
        self._matches = matches
        self._pool = pool
        self._allowances = allowances

    async def make(self, match_id: int, user_id: int, kind: OfferKind, revision: int) -> Match:
        """An AI answers at once, and a draw that the other has offered is accepted."""
        async with self._matches.changing(match_id, in_time=True) as change:
            match, seat = change.match, _seat_in_play(change, user_id, revision)
            if kind not in match.possible_offers:
                raise errors.OfferImpossible
            if kind is OfferKind.TAKEBACK and seat not in match.seats.moved:
                raise errors.NothingToTakeBack
            is_alone = len(match.seats.remaining) == 1
            if kind is OfferKind.DRAW and match.offer and match.offer.kind is kind:
                await _accept(change, seat)
            elif not is_alone:
                _ask(match, Offer(kind, seat))
                change.redraw()
        if not is_alone:
            return match
        if kind is OfferKind.DRAW:
            return await self._ask_ai_for_draw(match, seat)
        return await self._take_back(match, seat)

    async def cost_of_help(self, match: Match) -> list[str]:
        """What a hint or a takeback against the AI would lose."""
        if not match.seats.is_solo:
            return []
        async with self._matches.store.reading() as tx:
            return await self._ladder.cost_of_help(tx, match.view())

    async def _ask_ai_for_draw(self, asked: Match, seat: Seat) -> Match:
        user_id = asked.seats.people[seat]
        self._allowances.spend(user_id, _DRAWS_ASKED)
        await self._fair_play.check_match(user_id, asked)
        _match, record = await self._matches.record_of(asked.id)
        takes_it = await self._pool.run(
            Urgency.HELP, user_id, takes_draw, record.start, record.moves, asked.seats.after(seat)
        )
        async with self._matches.changing(asked.id) as change:
            require_revision(change.match, asked.progress.revision)
            if takes_it:
                await change.finish(Ending.AGREED)
            else:
                change.match.progress.news = News(OfferKind.DRAW, seat, Fate.DECLINED)
                change.redraw()
        return change.match

    async def answer(
        self, match_id: int, user_id: int, kind: OfferKind, revision: int, accepts: bool
    ) -> Match:
        """Whoever made the offer withdraws it by declining."""
        async with self._matches.changing(match_id, in_time=True) as change:
            match, seat = change.match, _seat_in_play(change, user_id, revision)
            if match.offer is None or match.offer.kind is not kind:
                raise errors.OfferGone(match.id)
            if accepts and match.offer.by == seat:
                raise errors.OwnOffer
            if not accepts:
                fate = Fate.WITHDRAWN if match.offer.by == seat else Fate.DECLINED
                match.progress.news = News(kind, match.offer.by, fate, answered_by=seat)
                match.offer, match.seats.agreed = None, frozenset()
                change.redraw()
            is_granted = accepts and await _accept(change, seat)
        if is_granted and match.offer:
            return await self._take_back(match, match.offer.by)
        return match

    async def _take_back(self, agreed: Match, seat: Seat) -> Match:
        """Undo this seat's last move, and whatever followed it."""
        async with self._matches.store.reading() as tx:
            moves = await MatchRepository(tx).moves(agreed.id)
        start, whole_turn = agreed.first_state, board_of(agreed.game).undoes_turns
        past = await asyncio.to_thread(history.before_last_move_of, seat, start, moves, whole_turn)
        async with self._matches.changing(agreed.id) as change:
            match = change.match
            require_revision(match, agreed.progress.revision)
            await change.matches.drop_moves_after(match.id, len(past.record.moves))
            change.recall(past)
            match.seats.moved &= past.moved
            match.terms.assisted = True
            change.next_turn()
            undone = moves[len(past.record.moves) :]
            match.progress.news = News(OfferKind.TAKEBACK, seat, Fate.GRANTED, undone)
        return match


async def _accept(change: MatchTransaction, seat: Seat) -> bool:
    """Whether everyone now wants it. A draw then ends the match."""
    offer, seats = change.match.offer, change.match.seats
    seats.agreed |= {seat}
    change.redraw()
    if offer is None or seats.present.keys() - seats.agreed - {offer.by}:
        return False
    if offer.kind is OfferKind.DRAW:
        await change.finish(Ending.AGREED)
    return True


def _ask(match: Match, offer: Offer) -> None:
    if match.offer == offer:
        return
    if match.offer:
        raise errors.OfferPending
    asked = match.seats.asked
    if asked[offer.by] >= MOST_OFFERS:
        raise errors.TooManyOffers(MOST_OFFERS)
    match.seats.asked = with_at(asked, offer.by, asked[offer.by] + 1)
    match.offer, match.progress.news = offer, None


def _seat_in_play(change: MatchTransaction, user_id: int, revision: int) -> Seat:
    """Whoever makes or answers an offer is there, and must not place last for being away."""
    seat = require_seat(change.match, user_id, Status.PLAYING)
    require_revision(change.match, revision)
    leaving.come_back(change, user_id)
    return seat
