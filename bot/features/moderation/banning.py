"""Bans a member from a server's games, ends what they have open there, and lifts bans."""

from collections.abc import Awaitable, Callable

from bot.core.events import Deed, MemberBanned, Moderated
from bot.core.timing import DAY
from bot.db import Transaction
from bot.features.moderation import errors
from bot.features.moderation.conduct import require_moderator
from bot.features.moderation.model import Barred, Page
from bot.features.moderation.repository import BanRepository
from bot.match.model import Match
from bot.match.parts import Ending
from bot.match.play import leaving
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller

BanGuard = Callable[[Transaction, Caller, int], Awaitable[None]]
"""A moderator is about to ban this member. The guard refuses if they would gain by it."""
_SECOND_LOOK = 5
"""Seconds. It finishes the work after a crash, and ends a match that began as the ban came."""


class Banning:
    def __init__(self, services: Services, guard: BanGuard) -> None:
        self._services, self._guard = services, guard

    async def ban(
        self, caller: Caller, user_id: int, days: int | None, is_moderator: bool
    ) -> Barred:
        """With no `days` it is for good. `is_moderator` is about the member to be banned."""
        services, guild_id, now = self._services, caller.guild_id, self._services.now()
        async with services.store.writing() as tx:
            await require_moderator(services, tx, caller)
            if user_id == caller.user_id:
                raise errors.NotYourself
            if is_moderator and not caller.manages:
                raise errors.NeedsAManager
            await tx.exclude(guild_id)
            await self._guard(tx, caller, user_id)
            for match in await _open_in(tx, guild_id, user_id):
                if match.has_begun and caller.user_id in match.seats.people.values():
                    raise errors.PlaysThem(match.id)
            await services.servers.enrol(tx, guild_id)
            ends_at = now + days * DAY if days else None
            ban = await BanRepository(tx).put(guild_id, user_id, now, ends_at, now + _SECOND_LOOK)
            done = Moderated(guild_id, caller.user_id, Deed.BANNED, user_id, days=days)
            await services.events.publish(tx, done)
        await self._end_games(guild_id, user_id)
        return ban

    async def attend(self, ban_id: int) -> None:
        """Soon after a ban has been made, and again when it runs out."""
        services = self._services
        async with services.store.reading() as tx:
            found = await BanRepository(tx).get(ban_id)
        if found is None:
            return
        guild_id, ban = found
        is_over = ban.ends_at is not None and ban.ends_at <= services.now()
        if ban.user_id and not is_over:
            await self._end_games(guild_id, ban.user_id)
        async with services.store.writing() as tx:
            if is_over:
                await BanRepository(tx).drop(guild_id, ban_id)
                await services.scrubbing.owe(tx)
            else:
                await BanRepository(tx).rest(ban_id)

    async def _end_games(self, guild_id: int, user_id: int) -> None:
        """Their events hear of it first, so that each awards its game before the match stops."""
        services = self._services
        async with services.store.writing() as tx:
            await services.events.publish(tx, MemberBanned(guild_id, user_id))
            matches = await _open_in(tx, guild_id, user_id)
        for match in matches:
            async with services.matches.changing(match.id, in_time=True) as change:
                await _show_out(change, user_id)

    async def lift(self, caller: Caller, ban_id: int) -> None:
        services = self._services
        async with services.store.writing() as tx:
            await require_moderator(services, tx, caller)
            if ban := await BanRepository(tx).drop(caller.guild_id, ban_id):
                done = Moderated(caller.guild_id, caller.user_id, Deed.LIFTED_BAN, ban.user_id)
                await services.events.publish(tx, done)

    async def page(self, caller: Caller, number: int) -> Page[Barred]:
        async with self._services.store.reading() as tx:
            await require_moderator(self._services, tx, caller)
            return await BanRepository(tx).page(caller.guild_id, number, self._services.now())


async def _open_in(tx: Transaction, guild_id: int, user_id: int) -> list[Match]:
    matches = await MatchRepository(tx).open_for(user_id)
    return [match for match in matches if match.place.guild_id == guild_id]


async def _show_out(change: MatchTransaction, user_id: int) -> None:
    """A ban wins nobody a game for two. At a table, the others keep theirs."""
    match, seat = change.match, change.match.seats.of(user_id)
    if match.result or seat is None or seat in match.seats.leavers:
        return
    if match.has_begun and not match.plays_on:
        await change.finish(Ending.STOPPED)
    else:
        await leaving.walk_out(change, seat)
    change.hurry()
