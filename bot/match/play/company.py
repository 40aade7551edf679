"""Who may sit with whom. Nothing here tells a member that they have been blocked."""

from collections.abc import Collection, Sequence

from bot.core.conduct import Block, Conduct, kept_from
from bot.db import Transaction
from bot.match import errors
from bot.match.model import Match, MatchFacts
from bot.match.parts import Status


class Company:
    def __init__(self, conduct: Conduct) -> None:
        self._conduct = conduct

    async def require_no_own_block(
        self, tx: Transaction, user_id: int, others: Collection[int]
    ) -> None:
        for block in sorted(await self._conduct.blocks_between(tx, [user_id], others)):
            if block.blocker == user_id:
                raise errors.HasBlocked(block.blocked)

    async def require_welcome(self, tx: Transaction, user_id: int, seated: Collection[int]) -> None:
        if await self._conduct.blocks_between(tx, [user_id], seated):
            await self.require_no_own_block(tx, user_id, seated)
            raise errors.SeatUnavailable

    async def invite(self, tx: Transaction, guild_id: int, host_id: int, guest_id: int) -> bool:
        """Whether the guest may hear of it. If not, it stands as one that gets no answer."""
        if await self._conduct.banned_among(tx, guild_id, [guest_id]):
            raise errors.CannotPlayHere(guest_id)
        await self.require_no_own_block(tx, host_id, [guest_id])
        return not await self._conduct.blocks_between(tx, [host_id], [guest_id])

    async def open_to(self, tx: Transaction, user_id: int, tables: Sequence[Match]) -> list[Match]:
        seated = {other for table in tables for other in table.seats.people.values()}
        apart = await kept_from(self._conduct, tx, [user_id], seated)
        return [table for table in tables if apart.isdisjoint(table.seats.people.values())]

    async def without_unwanted(
        self, tx: Transaction, user_id: int, own: Sequence[Match]
    ) -> list[Match]:
        """A member's matches, less the invitations of hosts whom they have blocked."""
        hosts = {m.id: m.seats.host_id or 0 for m in own if m.status is Status.LOBBY}
        blocks = await self._conduct.blocks_between(tx, [user_id], {*hosts.values()} - {user_id})
        return [m for m in own if Block(user_id, hosts.get(m.id, 0)) not in blocks]

    async def blockers_in(self, tx: Transaction, match: MatchFacts) -> set[int]:
        """Its people who have blocked another of them."""
        people = match.seats.people.values()
        return {block.blocker for block in await self._conduct.blocks_between(tx, people, people)}

    async def unwilling_in(self, tx: Transaction, match: MatchFacts) -> set[int]:
        """Its people whose earlier yes to another game no longer counts."""
        people = match.seats.people.values()
        banned = await self._conduct.banned_among(tx, match.place.guild_id, people)
        return banned | await self.blockers_in(tx, match)

    async def still_together(
        self, tx: Transaction, guild_id: int, group: Sequence[int], newcomers: Collection[int]
    ) -> list[int]:
        """A group, less the banned and anyone whom another of them has blocked.

        A newcomer cannot clear the table that way: their block unseats only themselves.
        """
        staying = set(group) - await self._conduct.banned_among(tx, guild_id, group)
        for block in sorted(await self._conduct.blocks_between(tx, staying, staying)):
            if staying.issuperset(block):
                staying.discard(block.blocker if block.blocker in newcomers else block.blocked)
        return [user_id for user_id in group if user_id in staying]
