"""A server's time zone, and its champion's role: naming it, and passing it on."""

import logging
from contextlib import suppress

from bot.db import Transaction
from bot.match.events import GameRequested, MemberErased, MemberLeaving
from bot.match.limits import require_server
from bot.match.services import Services
from bot.tournaments import errors
from bot.tournaments.model import Champion, House
from bot.tournaments.repository import HouseRepository
from bot.ui.caller import Caller
from bot.ui.outlets import Guilds, RoleFacts, Undeliverable
from bot.ui.zones import zone_named

log = logging.getLogger(__name__)


def require_manager(caller: Caller) -> None:
    require_server(caller)
    if not caller.manages:
        raise errors.NotAManager


def require_harmless(role: RoleFacts, is_below_member: bool) -> None:
    """Anyone can win a tournament, so its prize must be no more than a name and a colour."""
    if role.has_powers:
        raise errors.RoleHasPowers
    if not is_below_member:
        raise errors.RoleAboveMember
    if not role.is_within_reach:
        raise errors.RoleOutOfReach


class Housekeeping:
    def __init__(self, services: Services, guilds: Guilds) -> None:
        self._services, self._guilds = services, guilds
        self._partings = services.scheduler.tasks("Taking back a champion's role")

    async def change(self, caller: Caller, zone: str | None, role_id: int | None) -> House:
        """None leaves a setting as it is, and role 0 stands for none."""
        require_manager(caller)
        if zone is not None and (zone := await zone_named(zone)) is None:
            raise errors.UnknownZone
        async with self._services.store.writing() as tx:
            # This enrols the server, so that its data goes when it removes the bot.
            await self._services.events.publish(tx, GameRequested("", caller.guild_id, None))
            houses = HouseRepository(tx)
            old = await houses.get(caller.guild_id, lock=True)
            house = House(zone or old.zone, old.role_id if role_id is None else role_id or None)
            await houses.save(caller.guild_id, house)
            if house.role_id != old.role_id:
                await houses.crown(caller.guild_id, None, ())
                await houses.due_at(caller.guild_id, self._services.now())
        return house

    async def pass_the_role(self, guild_id: int) -> None:
        services, failure, settled = self._services, None, []
        async with services.store.reading() as tx:
            owed = await HouseRepository(tx).owed(guild_id)
        for champion in owed:
            try:
                await self._set_role(guild_id, champion)
                settled.append(champion)
            except Undeliverable as error:
                log.warning("The champion's role in %d stays as it is: %s", guild_id, error)
                failure = error
        async with services.store.writing() as tx:
            houses = HouseRepository(tx)
            await houses.get(guild_id, lock=True)
            for champion in settled:
                await houses.settle(guild_id, champion)
            tries = await houses.tries(guild_id)
            delay = failure.retry_delay(tries) if failure else 0
            is_over = delay is None or not await houses.owed(guild_id)
            due_at = None if is_over else services.now() + (delay or 0)
            await houses.due_at(guild_id, due_at, tries + 1)

    async def _set_role(self, guild_id: int, champion: Champion) -> None:
        """The role may have been given powers since it was named."""
        role = self._guilds.role(guild_id, champion.role_id)
        if role and not (champion.reigns and role.has_powers):
            await self._guilds.set_role(guild_id, *champion)

    async def part_with(self, tx: Transaction, event: MemberLeaving | MemberErased) -> None:
        """Tried once, from memory: to owe it in the database would be to keep the member's id."""
        roles = await HouseRepository(tx).roles_of(event.user_id)

        async def take_back(_key: int) -> None:
            for guild_id, role_id in roles:
                with suppress(Undeliverable):
                    await self._guilds.set_role(guild_id, event.user_id, role_id, holds=False)

        if roles:
            self._partings.start(roles[0][1], take_back)
