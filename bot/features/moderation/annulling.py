"""Takes results away. Ratings and the ladder hear of each, and undo what it gave."""

from contextlib import suppress

from bot.core.events import Deed, Moderated
from bot.features.moderation import errors
from bot.features.moderation.conduct import require_moderator
from bot.features.moderation.model import RECENT, Annullable
from bot.match.errors import NoSuchMatch
from bot.match.model import MatchFacts, MatchView
from bot.match.parts import Ending
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from bot.ui.caller import Caller


class Annulling:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def check(self, caller: Caller, match_id: int) -> MatchView:
        """The match, if this moderator could annul it."""
        async with self._services.store.reading() as tx:
            await require_moderator(self._services, tx, caller)
        match = await self._services.matches.get(match_id)
        _require_annullable(match, caller)
        return match.view()

    async def annul(self, caller: Caller, match_id: int, user_id: int | None = None) -> MatchView:
        """`user_id` is the member for whose sake, if it is one of several."""
        services = self._services
        async with services.store.reading() as tx:
            await require_moderator(services, tx, caller)
        async with services.matches.changing(match_id) as change:
            match = change.match
            _require_annullable(match, caller)
            await change.correct(Ending.ANNULLED)
            change.hurry()
            named = user_id if match.seats.of(user_id) is not None else None  # Unless erased since.
            done = Moderated(caller.guild_id, caller.user_id, Deed.ANNULLED, named, match_id)
            await services.events.publish(change.tx, done)
        return match.view()

    async def recent(self, caller: Caller, user_id: int) -> Annullable:
        """The latest first, so that each rating goes back the way that it came."""
        services = self._services
        async with services.store.reading() as tx:
            await require_moderator(services, tx, caller)
            if user_id == caller.user_id:
                raise errors.NotYourself
            since = services.now() - RECENT
            played = await MatchRepository(tx).with_a_result(user_id, caller.guild_id, since)
        others = [match.id for match in played if match.seats.of(caller.user_id) is None]
        return Annullable(others, len(played) - len(others))

    async def annul_recent(self, caller: Caller, user_id: int) -> int:
        """Gives how many. Each is a step of its own, so that no other member's move waits."""
        count = 0
        for match_id in (await self.recent(caller, user_id)).match_ids:
            with suppress(errors.NoResult, NoSuchMatch):
                await self.annul(caller, match_id, user_id)
                count += 1
        return count


def _require_annullable(match: MatchFacts, caller: Caller) -> None:
    if match.place.guild_id != caller.guild_id:
        raise NoSuchMatch(match.id)
    if match.seats.of(caller.user_id) is not None:
        raise errors.OwnMatch(match.id)
    if match.result is None:
        raise errors.StillOn(match.id)
    if not match.result.places:
        raise errors.NoResult(match.id, match.result.ending is Ending.ANNULLED)
