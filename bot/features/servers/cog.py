"""/settings, and the news of which servers have the bot."""

import asyncio

from discord import Guild, Interaction, app_commands

from bot.chat.callers import bot_is_member, caller_of
from bot.chat.options import in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.features.servers import screens, settings
from bot.features.servers.retention import Retention
from bot.features.servers.screens import Action
from bot.match.cog import Feature
from bot.ui.outlets import Reply
from bot.ui.tap import Tap
from rules.phrases import phrase


class Servers(Feature):
    def install(self, router: Router) -> None:
        self._client, self._retention = router.client, Retention(self.services)
        self.services.scheduler.chore("Tidying", self._retention.is_due, self._retention.tidy)
        router.on_arrival.append(self._note_use)
        router.add_taps(
            {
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
        description=phrase("Choose this server's channels, games, language and clock."),
    )
    @app_commands.default_permissions(manage_guild=True)
    async def show(self, interaction: Interaction) -> None:
        reply = InteractionReply.to(interaction)
        current = await settings.manage(self.services.store, reply.caller)
        await reply.private(screens.settings_screen(current, reply.caller.home_id))

    async def _clocks(self, reply: Reply, _tap: Tap) -> None:
        await reply.update(screens.clocks_screen())

    async def _languages(self, reply: Reply, _tap: Tap) -> None:
        current = await settings.manage(self.services.store, reply.caller)
        names = await asyncio.to_thread(self.services.languages.catalogues.names)
        await reply.update(screens.languages_screen(current, names))

    async def _change(self, reply: Reply, tap: Tap) -> None:
        name, _space, value = tap.detail.partition(" ")
        changed = await settings.manage(self.services.store, reply.caller, (name, value))
        self.services.languages.forget(changed.guild_id)
        await reply.update(screens.settings_screen(changed, reply.caller.home_id))
