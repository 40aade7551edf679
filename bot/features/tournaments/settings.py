"""The tournaments' part of /settings, and passing the champion's role on."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.core.events import MemberErased, MemberLeaving
from bot.core.servers import Section, require_manager
from bot.db import Transaction
from bot.features.tournaments import errors
from bot.features.tournaments.model import Champion, TournamentSettings
from bot.features.tournaments.screens.settings import section, settings_screen
from bot.features.tournaments.storage.settings_repository import SettingsRepository
from bot.features.tournaments.taps import REQUESTS
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.outlets import Guilds, Reply, Undeliverable
from bot.ui.tap import Tap

log = logging.getLogger(__name__)


async def tournaments_in_settings(tx: Transaction, guild_id: int) -> Section:
    return section(await SettingsRepository(tx).get(guild_id))


class ServerSettings:
    def __init__(self, services: Services, guilds: Guilds) -> None:
        self._services, self._guilds = services, guilds
        self._partings = services.scheduler.tasks("Taking back a champion's role")

    async def _require_harmless(self, caller: Caller, role_id: int) -> None:
        """Anyone can win a tournament, so its prize must be no more than a name and a colour."""
        try:
            role = await self._guilds.role(caller.guild_id, role_id)
            is_below = await self._guilds.outranks(caller.guild_id, caller.user_id, role_id)
        except Undeliverable as error:  # As where the server has the commands without the bot.
            raise errors.RoleOutOfReach from error
        if role and role.has_powers:
            raise errors.RoleHasPowers
        if not is_below:
            raise errors.RoleAboveMember
        if not (role and role.is_within_reach):
            raise errors.RoleOutOfReach

    async def tap(self, reply: Reply, tap: Tap) -> None:
        """Shows the page, after the change that the control names, if it names one."""
        caller = reply.caller
        require_manager(caller)
        self._services.allowances.spend(caller.user_id, REQUESTS)
        match tap.detail.split():
            case ["with-threads" | "without-threads" as choice]:
                async with self._changing(caller.guild_id) as (stored, old):
                    await stored.save(
                        caller.guild_id, old._replace(threads=choice == "with-threads")
                    )
            case ["role", picked]:
                await self._name_role(caller, int(picked))
        async with self._services.store.reading() as tx:
            settings = await SettingsRepository(tx).get(caller.guild_id)
        await reply.update(settings_screen(settings))

    async def _name_role(self, caller: Caller, picked: int) -> None:
        """0 stands for none, and so does @everyone, which has the server's id."""
        role_id = None if picked in (0, caller.guild_id) else picked
        if role_id:
            await self._require_harmless(caller, role_id)
        async with self._changing(caller.guild_id) as (stored, old):
            if role_id != old.role_id:
                await stored.save(caller.guild_id, old._replace(role_id=role_id))
                await stored.crown(caller.guild_id, None, ())
                await stored.due_at(caller.guild_id, self._services.now())

    @asynccontextmanager
    async def _changing(
        self, guild_id: int
    ) -> AsyncIterator[tuple[SettingsRepository, TournamentSettings]]:
        async with self._services.store.writing() as tx:
            await self._services.servers.enrol(tx, guild_id)
            stored = SettingsRepository(tx)
            yield stored, await stored.get(guild_id, lock=True)

    async def pass_the_role(self, guild_id: int) -> None:
        services, failure, settled = self._services, None, []
        async with services.store.reading() as tx:
            owed = await SettingsRepository(tx).owed(guild_id)
        for champion in owed:
            try:
                await self._set_role(guild_id, champion)
                settled.append(champion)
            except Undeliverable as error:
                log.warning("The champion's role in %d stays as it is: %s", guild_id, error)
                failure = error
        async with services.store.writing() as tx:
            stored = SettingsRepository(tx)
            await stored.get(guild_id, lock=True)
            for champion in settled:
                await stored.settle(guild_id, champion)
            tries = await stored.tries(guild_id)
            delay = failure.retry_delay(tries) if failure else 0
            is_over = delay is None or not await stored.owed(guild_id)
            due_at = None if is_over else services.now() + (delay or 0)
            await stored.due_at(guild_id, due_at, tries + 1)

    async def _set_role(self, guild_id: int, champion: Champion) -> None:
        """The role may have been given powers since it was named."""
        role = await self._guilds.role(guild_id, champion.role_id)
        if role and not (champion.reigns and role.has_powers):
            await self._guilds.set_role(guild_id, *champion)

    async def part_with(self, tx: Transaction, event: MemberLeaving | MemberErased) -> None:
        """Tried once, from memory: to owe it in the database would be to keep the member's id."""
        roles = await SettingsRepository(tx).roles_of(event.user_id)

        async def take_back(_key: int) -> None:
            for guild_id, role_id in roles:
                with suppress(Undeliverable):
                    await self._guilds.set_role(guild_id, event.user_id, role_id, holds=False)

        if roles:
            self._partings.start(roles[0][1], take_back)
