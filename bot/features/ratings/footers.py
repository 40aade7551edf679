"""What a board says of ratings."""

from bot.db import Store
from bot.features.ratings.model import Change, Stakes, has_rated_terms
from bot.features.ratings.repository import MeetingRepository, RatingRepository
from bot.features.ratings.stakes import stakes_now
from bot.games.registry import board_of
from bot.jobs.answers import Answers
from bot.match.model import MatchView
from bot.match.parts import OfferKind, Status
from bot.match.screens.board import Extras
from bot.match.screens.words import name
from bot.ui.words import _
from rules.game import SEATS


class Footers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._fixed = Answers[Stakes](kept=1024)
        """They never change, so a move need not read them."""

    async def add(self, match: MatchView, extras: Extras) -> None:
        if not match.seats.people or not match.is_playable:
            return
        if match.result:
            async with self._store.reading() as tx:
                changes = await RatingRepository(tx).changes_by(match.id)
            if changes:
                extras.stakes.append(_gains(match, changes))
                return
        if has_rated_terms(match):
            extras.stakes.append(_at_stake(match, await self._stakes(match)))
        else:
            # Translators: the match does not count for ratings.
            extras.stakes.append(_("Unrated"))

    async def _stakes(self, match: MatchView) -> Stakes:
        if match.status is not Status.LOBBY:
            return await self._fixed.to(match.id, lambda: self._stored(match.id))
        if len(match.seats.people) < len(SEATS):
            return Stakes()
        async with self._store.reading() as tx:
            return await stakes_now(tx, match)

    async def _stored(self, match_id: int) -> Stakes:
        async with self._store.reading() as tx:
            return await MeetingRepository(tx).stakes_of(match_id) or Stakes()


def _gains(match: MatchView, changes: list[Change]) -> str:
    marks = board_of(match.game).marks(match.rules)
    told = [f"{marks[change.seat]} {change.points} ({change.gain:+})" for change in changes]
    return _("Rating: {changes}", changes=" · ".join(told))


def _at_stake(match: MatchView, stakes: Stakes) -> str:
    if not stakes.weight:
        return _("Unrated: these two have played each other often lately")
    if match.result:
        is_early = not match.seats.both_have_moved
        return _("Unrated: it ended before both had moved") if is_early else _("Unrated")
    if match.offer and match.offer.kind is OfferKind.TAKEBACK:
        return _("Rated, but unrated if the takeback is accepted")
    if len(match.seats.people) < len(SEATS):
        return _("Rated if a person joins")
    # Translators: the match counts for ratings.
    notes = [_("Rated") if match.seats.both_have_moved else _("Rated once both have moved")]
    if stakes.spared is not None:
        newcomer = name(match.seats.players[1 - stakes.spared])
        notes.append(_("only {player}'s rating moves, as they are not ranked yet", player=newcomer))
    if stakes.weight < 1:
        notes.append(_("a repeat, so it counts for less"))
    return " · ".join(notes)
