"""The wiring: the core and the features, on a Discord client."""

import logging
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

import aiohttp
import discord
from discord.ext import commands, tasks

from bot.chat import internals
from bot.chat.channels import DiscordChannels
from bot.chat.commands import claim_installs, sync_commands
from bot.chat.options import offer_games
from bot.chat.router import Router
from bot.chat.traffic import governing
from bot.db import Store, StoreError
from bot.db.shards import Shards
from bot.features.alerts.cog import Alerts
from bot.features.catalogue.cog import Catalogue
from bot.features.coaching.cog import Coaching
from bot.features.coaching.screens import buttons as replay_buttons
from bot.features.emojis.cog import Emojis
from bot.features.evenings.cog import Evenings
from bot.features.history.cog import History
from bot.features.history.screens import history_button
from bot.features.ladder.climbing import StoredLadder, best_climbs, climbs_in_profile
from bot.features.ladder.cog import Ladder
from bot.features.lessons.cog import Lessons
from bot.features.lessons.screens import Action as LessonAction
from bot.features.moderation.cog import Moderation
from bot.features.moderation.conduct import StoredConduct
from bot.features.privacy.cog import Privacy
from bot.features.puzzles.cog import Puzzles
from bot.features.puzzles.post_settings import post_in_settings
from bot.features.puzzles.profile import streak_in_profile
from bot.features.puzzles.screens.actions import Action as PuzzleAction
from bot.features.puzzles.screens.page import puzzles_button
from bot.features.puzzles.unfinished import UnfinishedPuzzles
from bot.features.ratings.cog import Ratings
from bot.features.ratings.rating import points_of
from bot.features.ratings.stakes import is_rated
from bot.features.reviews.actions import WAYS_BACK as BACK_TO_A_MISTAKE
from bot.features.reviews.actions import Action as ReviewAction
from bot.features.reviews.cog import Reviews
from bot.features.reviews.progress.accuracy import accuracy_in_profile
from bot.features.reviews.screens import buttons as review_buttons
from bot.features.saves.cog import Saves
from bot.features.servers.cog import Servers
from bot.features.servers.settings import StoredRules
from bot.features.tournaments.cog import Tournaments
from bot.features.tournaments.rulings import refuse_a_rivals_ban, refuse_a_rivals_stop
from bot.features.tournaments.running.honours import trophies_in_profile
from bot.features.tournaments.settings import tournaments_in_settings
from bot.features.votes.cog import Votes
from bot.features.votes.crowds import StoredCrowds
from bot.features.welcome.cog import Welcome
from bot.jobs.pool import Pool
from bot.jobs.scheduler import Now
from bot.match.cog import Feature, Matches
from bot.match.services import Services
from bot.settings import WebSettings
from bot.ui.catalogues import Catalogues
from bot.ui.double_taps import DoubleTapGuard
from bot.ui.links import accuracy_button, ways_in
from bot.web.cog import Web
from bot.web.ways import Ways
from rules.ai import is_compiled

log = logging.getLogger(__name__)


def _ratings(services: Services, router: Router) -> Feature:
    streak = partial(streak_in_profile, services.servers)
    in_profile = accuracy_in_profile, climbs_in_profile, trophies_in_profile, streak
    return Ratings(services, router, in_profile=in_profile, in_leaderboard=best_climbs)


MakeFeature = Callable[[Services, Router], Feature]
FEATURES: tuple[MakeFeature, ...] = (
    Matches,
    partial(Servers, sections=(post_in_settings, tournaments_in_settings)),
    _ratings,
    Ladder,
    partial(Tournaments, rating_of=points_of),
    Votes,
    Reviews,
    Evenings,
    Alerts,
    Coaching,
    Puzzles,
    Lessons,
    Welcome,
    Saves,
    partial(Moderation, guard_ban=refuse_a_rivals_ban),
    partial(History, ways=(review_buttons, replay_buttons)),
    Privacy,
    Emojis,
    Catalogue,
)
"""Handlers run in this order, so locks are taken match first, server, tournament, history."""
_WAYS = Ways(
    from_home=lambda: [*ways_in(), puzzles_button(), accuracy_button(), history_button()],
    back=(
        PuzzleAction.RESUME,
        PuzzleAction.SOLUTION,
        LessonAction.STEP,
        LessonAction.SHOW,
        *BACK_TO_A_MISTAKE,
    ),
    back_to_a_match=(ReviewAction.OPEN,),
)
_DRAIN_SECONDS = 5
_LONGEST_RATE_LIMIT = 30
"""A longer wait is left to the sweep's retries, so that it holds up nothing else."""


class GameNight(commands.AutoShardedBot):
    """Whoever opens the store closes it, after the bot. Whoever logs it in starts `web`."""

    shard_count: int

    def __init__(
        self,
        store: Store,
        clock: Now = time.time,
        shards: Shards | None = None,
        http_trace: aiohttp.TraceConfig | None = None,
        features: Sequence[MakeFeature] = FEATURES,
        catalogues: Catalogues | None = None,
        pool: Pool | None = None,
        web: WebSettings | None = None,
    ) -> None:
        shards = shards or Shards()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Router,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
            http_trace=governing(http_trace),
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT,
        )
        pool = pool or Pool()
        self.router = cast(Router, self.tree)
        channels, catalogues = DiscordChannels(self, self.router.naming), catalogues or Catalogues()
        conduct = StoredConduct(clock)
        self.services = Services(
            store,
            clock,
            shards,
            channels,
            self.live_shards,
            catalogues,
            pool,
            servers=StoredRules(conduct),
            conduct=conduct,
            ladder=StoredLadder(),
            guard_stop=refuse_a_rivals_stop,
            open_puzzles=UnfinishedPuzzles(store, pool, clock).of,
            is_rated=is_rated,
            crowds=StoredCrowds(StoredRules(conduct), conduct),
        )
        self.router.explain, self.router.attune = self.services.explain, self.services.attune
        self.router.double_taps = DoubleTapGuard(clock)
        self.router.on_arrival.append(channels.note)
        self._features = features
        self.web = Web(self.services, self.router, web, _WAYS)
        self.add_listener(self.router.on_interaction)
        internals.keep_servers_out_of_the_cache(self)
        internals.accept_partial_channels(self)
        internals.accept_any_json()

    async def setup_hook(self) -> None:
        log.info("Search: %s", search_build())
        for feature in self._features:
            await self.add_cog(feature(self.services, self.router))
        offer_games(self.tree)
        claim_installs(self.tree, self.application or await self.application_info())
        if 0 in self.services.shards.ids:  # So that of several processes only one does it.
            await sync_commands(self.tree, self.services.store, self.services.languages.catalogues)
        await self.services.scheduler.start()
        self._sweeping.start()

    def live_shards(self) -> list[int]:
        """The shards of this process whose gateway is connected."""
        return [number for number, shard in self.shards.items() if not shard.is_closed()]

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        if not self.guilds and self.application_id:
            log.info("Invite the bot to a server: %s", invite_link(self.application_id))

    async def on_error(self, event: str, /, *args: object, **options: object) -> None:
        if isinstance(error := sys.exception(), StoreError):
            log.warning("%s: the database failed: %s", event, error)
        else:
            log.exception("%s failed", event)

    @tasks.loop(seconds=1)
    async def _sweeping(self) -> None:
        await self.services.scheduler.tick_whatever_happens()

    async def sweep(self) -> None:
        """Do now, and to the end, what the next tick of the sweep would start."""
        await self.services.scheduler.tick()
        await self.services.scheduler.finish()

    async def wind_down(self) -> None:
        """Finish the replies in hand and stop all background work."""
        self._sweeping.cancel()
        await self.web.stop()
        await self.router.drain(_DRAIN_SECONDS)
        await self.services.close()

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
