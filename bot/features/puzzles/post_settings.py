"""The daily post's part of /settings."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core.events import ZoneChanged
from bot.core.reach import require_reach
from bot.core.servers import Section, require_manager
from bot.db import Transaction
from bot.features.puzzles.model import Post
from bot.features.puzzles.offer import games_for, zone_of
from bot.features.puzzles.repository import PostRepository
from bot.features.puzzles.screens.settings import section, settings_screen
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.screen import Screen


async def post_in_settings(tx: Transaction, guild_id: int) -> Section:
    return section(await PostRepository(tx).get(guild_id))


class PostSettings:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def page(self, caller: Caller) -> Screen:
        require_manager(caller)
        services = self._services
        async with services.store.reading() as tx:
            post = await PostRepository(tx).get(caller.guild_id)
            zone = await services.servers.zone(tx, caller.guild_id)
        return settings_screen(post, zone, caller, services.now())

    async def switch_on(self, caller: Caller, hour: int) -> None:
        """In the caller's channel."""
        async with self._changing(caller) as (tx, post):
            require_reach(caller)
            await games_for(tx, self._services, caller)
            if post.channel_id != caller.channel_id:
                post.unsure_since = None  # Neither a nonce nor a look would find it here.
            post.hour, post.channel_id, post.parent_id = hour, caller.channel_id, caller.parent_id
            post.tries, post.refusals, post.trouble = 0, 0, None
            await self._plan(tx, post)

    async def switch_off(self, caller: Caller) -> None:
        async with self._changing(caller) as (_tx, post):
            post.due_at = post.trouble = None

    async def follow_zone(self, tx: Transaction, event: ZoneChanged) -> None:
        posts = PostRepository(tx)
        post = await posts.get(event.guild_id, lock=True)
        if post.due_at is not None:
            await self._plan(tx, post)
            await posts.save(post)

    async def _plan(self, tx: Transaction, post: Post) -> None:
        now, zone = self._services.now(), await zone_of(tx, self._services.servers, post.guild_id)
        post.due_at = now if post.unsure_since else max(post.next_at(now, zone), now)

    @asynccontextmanager
    async def _changing(self, caller: Caller) -> AsyncIterator[tuple[Transaction, Post]]:
        require_manager(caller)
        async with self._services.store.writing() as tx:
            await self._services.servers.enrol(tx, caller.guild_id)
            posts = PostRepository(tx)
            await posts.enrol(caller.guild_id)
            post = await posts.get(caller.guild_id, lock=True)
            yield tx, post
            await posts.save(post)
