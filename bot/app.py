"""The bot: wires the cogs, the matches and the store to a Discord client."""

import logging
import sys
import time
from typing import cast

import aiohttp
import discord
from discord.app_commands import AppCommandContext, AppInstallationType
from discord.ext import commands, tasks

from bot.chat.channels import DiscordChannels
from bot.chat.commands import sync_commands
from bot.chat.traffic import govern
from bot.cogs import COGS
from bot.cogs.router import Router
from bot.matches.club import Club
from bot.matches.desk import Clock, Desk
from bot.store import Store, StoreError
from bot.store.shards import Shards
from rules.ai import is_compiled

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 5
_LONGEST_RATE_LIMIT = 30
"""A longer wait is left to the sweep's retries, so that it holds up nothing else."""


class GameNight(commands.AutoShardedBot):
    """Whoever opens the store closes it, after the bot."""

    shard_count: int

    def __init__(
        self,
        store: Store,
        clock: Clock = time.time,
        shards: Shards | None = None,
        http_trace: aiohttp.TraceConfig | None = None,
    ) -> None:
        shards = shards or Shards()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Router,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            allowed_installs=AppInstallationType(guild=True, user=True),
            allowed_contexts=AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            shard_count=shards.count,
            shard_ids=list(shards.ids),
            http_trace=govern(http_trace or aiohttp.TraceConfig()),
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT,
        )
        self._channels = DiscordChannels(self)
        self.club = Club(Desk(store, clock, shards=shards), self._channels, self.live_shards)
        self.router = cast(Router, self.tree)
        self.router.club = self.club
        self._sweep_waits = False

    async def setup_hook(self) -> None:
        log.info("Search: %s", search_build())
        for cog_type in COGS:
            cog = cog_type(self.club, self._channels)
            await self.add_cog(cog)
            self.router.tap_handlers |= cog.tap_handlers()
        if 0 in self.club.desk.shards.ids:  # So that of several processes only one does it.
            await sync_commands(self.tree, self.club.desk.store)
        await self.club.sweep.resume()
        self._sweeping.start()

    def live_shards(self) -> list[int]:
        """The shards of this process whose gateway is connected."""
        return [number for number, shard in self.shards.items() if not shard.is_closed()]

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        if not self.guilds and self.application_id:
            log.info("Invite the bot to a server: %s", invite_link(self.application_id))
        await self.club.retention.note_servers({guild.id for guild in self.guilds})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.club.retention.note_server(guild.id, present=True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.club.retention.note_server(guild.id, present=False)

    async def on_error(self, event: str, /, *args: object, **options: object) -> None:
        if isinstance(error := sys.exception(), StoreError):
            log.warning("%s: the database failed: %s", event, error)
        else:
            log.exception("%s failed", event)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.router.route_tap(interaction)

    @tasks.loop(seconds=1)
    async def _sweeping(self) -> None:
        try:
            await self.club.sweep.tick()
        except StoreError as error:
            if not self._sweep_waits:
                log.warning("The sweep waits for the database: %s", error)
            self._sweep_waits = True
        except Exception:
            log.exception("The sweep failed")
        else:
            if self._sweep_waits:
                log.info("The sweep has the database again")
            self._sweep_waits = False

    async def sweep(self) -> None:
        """Do now, and to the end, what the next tick of the sweep would start."""
        await self.club.sweep.tick()
        await self.club.sweep.finish()

    async def wind_down(self) -> None:
        """Finish the replies in hand and stop all background work."""
        self._sweeping.cancel()
        await self.router.drain(_DRAIN_SECONDS)
        await self.club.close()

    async def close(self) -> None:
        # The gateways go first, so that no new interaction arrives while the rest wind down.
        for shard in self.shards.values():
            await shard.disconnect()
        await self.wind_down()
        await super().close()


def search_build() -> str:
    if is_compiled():
        return "compiled"
    return (
        "plain Python, so the expert is weaker. `make run` or `pip install .` with gcc compiles it"
    )


def invite_link(application_id: int) -> str:
    """Asks for the least that the bot needs."""
    permissions = discord.Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        attach_files=True,
    )
    return discord.utils.oauth_url(application_id, permissions=permissions)
