"""A member's own blocks. They hold in every server and chat."""

from bot.features.moderation import errors
from bot.features.moderation.model import MOST_BLOCKS, Barred, Page
from bot.features.moderation.repository import BlockRepository
from bot.match.events import SEATED
from bot.match.parts import Status
from bot.match.play import leaving
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from bot.match.storage.transaction import MatchTransaction


class Blocking:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def block(self, blocker_id: int, user_id: int) -> None:
        if user_id == blocker_id:
            raise errors.NotYourself
        services = self._services
        async with services.store.writing() as tx:
            await tx.exclude(blocker_id)
            await BlockRepository(tx).add(blocker_id, user_id, services.now())
            if await BlockRepository(tx).count(blocker_id) > MOST_BLOCKS:
                raise errors.TooManyBlocks(MOST_BLOCKS)
            tx.announce(SEATED, blocker_id)  # An invitation may leave their list.
            own = await MatchRepository(tx).open_for(blocker_id)
        for match in own:
            if match.status is Status.LOBBY and match.seats.of(user_id) is not None:
                async with services.matches.changing(match.id) as change:
                    await _part(change, blocker_id, user_id)

    async def lift(self, blocker_id: int, block_id: int) -> None:
        async with self._services.store.writing() as tx:
            await BlockRepository(tx).lift(blocker_id, block_id)
            tx.announce(SEATED, blocker_id)

    async def page(self, blocker_id: int, number: int) -> Page[Barred]:
        async with self._services.store.reading() as tx:
            return await BlockRepository(tx).page(blocker_id, number)


async def _part(change: MatchTransaction, blocker_id: int, user_id: int) -> None:
    """At a match that has not begun. An invitation to the blocker stays, as if unanswered."""
    match, seats = change.match, change.match.seats
    own, other = seats.of(blocker_id), seats.of(user_id)
    if match.status is not Status.LOBBY or own is None or other is None:
        return
    if blocker_id == seats.host_id or own in seats.agreed:
        await leaving.walk_out(change, other if blocker_id == seats.host_id else own)
        change.hurry()
