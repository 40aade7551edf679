"""What a board says of ratings."""

from bot.db import Store
from bot.features.ratings.model import Change, Pair, Stakes, has_rated_terms
from bot.features.ratings.repository import RatingRepository
from bot.features.ratings.stakes import stakes_in
from bot.jobs.answers import Answers
from bot.match.model import MatchView
from bot.match.parts import OfferKind
from bot.match.screens.board import Extras
from bot.match.screens.words import name
from bot.ui.words import _


class Footers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._fixed = Answers[dict[Pair, Stakes]](kept=1024)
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

    async def _stakes(self, match: MatchView) -> dict[Pair, Stakes]:
        async def read() -> dict[Pair, Stakes]:
            async with self._store.reading() as tx:
                return await stakes_in(tx, match)

        return await (self._fixed.to(match.id, read) if match.has_begun else read())


def _gains(match: MatchView, changes: list[Change]) -> str:
    players = match.seats.players
    told = [f"{name(players[each.seat])} {each.points} ({each.gain:+})" for each in changes]
    return _("Rating: {changes}", changes=" · ".join(told))


def _at_stake(match: MatchView, by_pair: dict[Pair, Stakes]) -> str:
    seats = match.seats
    if by_pair and not any(stakes.weight for stakes in by_pair.values()):
        if seats.is_table:
            return _("Unrated: these players have met often lately")
        return _("Unrated: these two have played each other often lately")
    if match.result:
        is_early = not seats.all_have_moved and not seats.is_table
        return _("Unrated: it ended before both had moved") if is_early else _("Unrated")
    if match.offer and match.offer.kind is OfferKind.TAKEBACK:
        return _("Rated, but unrated if the takeback is accepted")
    if not by_pair:
        return _("Unrated") if match.has_begun else _("Rated if a person joins")
    if seats.is_table:
        return _("Rated by finishing place, separately from two-player games")
    [stakes] = by_pair.values()
    # Translators: the match counts for ratings.
    notes = [_("Rated") if seats.all_have_moved else _("Rated once both have moved")]
    if stakes.spared is not None:
        newcomer = name(seats.players[seats.after(stakes.spared)])
        notes.append(
            _("only {player}'s rating can change, as it is still provisional", player=newcomer)
        )
    if stakes.weight < 1:
        notes.append(_("it counts for less, as these two have played each other lately"))
    return " · ".join(notes)
