"""/settings, and the news of which servers have the bot."""

import asyncio
from collections.abc import Sequence

from discord import Guild, Interaction, app_commands

from bot.chat.callers import bot_is_member, caller_of
from bot.chat.options import in_servers_only, suggest_zones
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.allowances import Limit
from bot.core.servers import SectionOf
from bot.core.timing import DAY, HOUR
from bot.features.servers import screens, settings
from bot.features.servers.repository import ActivityRepository
from bot.features.servers.retention import Retention
from bot.features.servers.screens import Action
from bot.match.cog import Feature
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.links import Link
from bot.ui.outlets import Reply
from bot.ui.screen import Screen
from bot.ui.tap import Tap
from rules.phrases import phrase

_LOOKS = Limit(60)
_DAYS_COUNTED = 30
_VISITS_APART = 12 * HOUR
"""Playing on two evenings running is coming back. Playing past midnight is not."""


class Servers(Feature):
    def __init__(self, services: Services, router: Router, sections: Sequence[SectionOf]) -> None:
        self._sections = sections
        super().__init__(services, router)

    def install(self, router: Router) -> None:
        self._client, self._retention = router.client, Retention(self.services)
        self.services.scheduler.chore("Tidying", self._retention.is_due, self._retention.tidy)
        router.on_arrival.append(self._note_use)
        router.add_taps(
            {
                Link.SETTINGS: self._back,
                Action.GAMES: self._games,
                Action.CLOCKS: self._clocks,
                Action.LANGUAGES: self._languages,
                Action.SETTING: self._change,
            },
            about="settings",
        )

    def _note_use(self, interaction: Interaction) -> None:
        if not bot_is_member(interaction) and (caller := caller_of(interaction)).in_server:
            self._retention.note_use(caller.guild_id)

    @Feature.listener()
    async def on_ready(self) -> None:
        await self._retention.note_servers({guild.id for guild in self._client.guilds})

    @Feature.listener()
    async def on_guild_join(self, guild: Guild) -> None:
        await self._retention.note_server(guild.id, present=True)

    @Feature.listener()
    async def on_guild_update(self, before: Guild, after: Guild) -> None:
        if before.preferred_locale != after.preferred_locale:
            await self.services.languages.note(after.id, after.preferred_locale.value)

    @Feature.listener()
    async def on_guild_remove(self, guild: Guild) -> None:
        await self._retention.note_server(guild.id, present=False)

    @in_servers_only
    @app_commands.command(
        name="settings",
        description=phrase("Set this server's channels, games, time zone, daily post and more."),
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        timezone=phrase("For start times, the daily post and new puzzles. Such as Europe/Paris.")
    )
    @app_commands.autocomplete(timezone=suggest_zones)
    async def show(self, interaction: Interaction, timezone: str | None = None) -> None:
        reply = InteractionReply.to(interaction)
        self.services.allowances.spend(reply.caller.user_id, _LOOKS)
        if timezone is not None:
            await settings.set_zone(self.services, reply.caller, timezone)
        await reply.private(await self._first_page(reply.caller))

    async def _first_page(self, caller: Caller) -> Screen:
        current, guild_id = await settings.read(self.services, caller), caller.guild_id
        since = self.services.now() - _DAYS_COUNTED * DAY
        async with self.services.store.reading() as tx:
            sections = [await section_of(tx, guild_id) for section_of in self._sections]
            activity = await ActivityRepository(tx).since(guild_id, since, _VISITS_APART)
        return screens.settings_screen(current, caller.home_id, sections, activity)

    async def _back(self, reply: Reply, _tap: Tap) -> None:
        await reply.update(await self._first_page(reply.caller))

    async def _games(self, reply: Reply, _tap: Tap) -> None:
        await reply.update(screens.games_screen(await settings.read(self.services, reply.caller)))

    async def _clocks(self, reply: Reply, _tap: Tap) -> None:
        await reply.update(screens.clocks_screen())

    async def _languages(self, reply: Reply, _tap: Tap) -> None:
        current = await settings.read(self.services, reply.caller)
        names = await asyncio.to_thread(self.services.languages.catalogues.names)
        await reply.update(screens.languages_screen(current, names))

    async def _change(self, reply: Reply, tap: Tap) -> None:
        name, _space, value = tap.detail.partition(" ")
        changed = await settings.change(self.services, reply.caller, name, value)
        if name.startswith("/"):
            await reply.update(screens.games_screen(changed))
        else:
            await self._back(reply, tap)
