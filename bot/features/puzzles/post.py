"""The daily post. A day's is owed from the server's hour until its midnight, and is sent once."""

import logging
from dataclasses import replace

from bot.core.events import TimeSetBack
from bot.core.timing import MINUTE
from bot.db import Transaction
from bot.features.puzzles import days
from bot.features.puzzles.model import Post, Trouble
from bot.features.puzzles.offer import featured, games_for, zone_of
from bot.features.puzzles.repository import PostRepository, ServerStreakRepository, TableRepository
from bot.features.puzzles.screens import boards, tables
from bot.match.services import Services
from bot.ui.caller import Caller
from bot.ui.outlets import RETRY_DELAYS, Undeliverable
from bot.ui.refusal import Refusal
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

POSTS_A_SECOND = 15
"""Under half of the requests that a process may make, which leaves the rest to the games."""
MOST_REFUSALS = 3
_NONCE_LIFE = 2 * MINUTE
"""Discord promises "the past few minutes"."""
_NAMED = 3


class Poster:
    """A post is noted before it is sent. If the sending is then left in doubt, by a crash or a
    timeout, it is sent again while its nonce holds, and later only if the channel lacks it."""

    def __init__(self, services: Services) -> None:
        self._services = services

    async def attend(self, guild_id: int) -> None:
        with await self._services.languages.of_server(guild_id):
            owed = await self._take_up(guild_id)
        if owed is None:
            return
        post, channel_id, screen = owed
        try:
            if await self._is_safe_to_send(post, channel_id):
                nonce = f"p{guild_id:x}.{post.posted_day:x}"
                await self._services.channels.send(channel_id, screen, nonce)
        except Undeliverable as error:
            log.warning("The puzzles of server %d could not be posted: %s", guild_id, error)
            await self._settle(post, error)
        else:
            await self._settle(post, None)

    async def _take_up(self, guild_id: int) -> tuple[Post, int, Screen] | None:
        async with self._services.store.writing() as tx:
            posts, now = PostRepository(tx), self._services.now()
            post = await posts.get(guild_id, lock=True)
            if post.due_at is None or post.channel_id is None:
                return None
            zone = await zone_of(tx, self._services.servers, guild_id)
            today, screen = days.day_at(now, zone), None
            if post.posted_day != today:
                post.unsure_since, post.tries = None, 0
            if post.unsure_since is None and now < post.next_at(now, zone):
                post.due_at = post.next_at(now, zone)
            elif screen := await self._screen(tx, post, post.channel_id, today):
                post.posted_day, post.unsure_since = today, post.unsure_since or now
            else:
                post.trouble = Trouble.SETTINGS
                post.due_at = days.moment_of(today + 1, zone, post.hour)
            await posts.save(post)
        return (post, post.channel_id, screen) if screen else None

    async def _screen(
        self, tx: Transaction, post: Post, channel_id: int, today: int
    ) -> Screen | None:
        """None if the server's settings allow no puzzle there."""
        place = Caller(0, post.guild_id, channel_id, parent_id=post.parent_id)
        try:
            games = await games_for(tx, self._services, place)
        except Refusal:
            return None
        rankings, yesterday = TableRepository(tx), today - 1
        week = await rankings.of_week(post.guild_id, days.week_of(yesterday), _NAMED)
        hunt = await rankings.of_hunt(post.guild_id, yesterday, _NAMED)
        streak = (await ServerStreakRepository(tx).get(post.guild_id)).length(today)
        game = featured(games, today)
        board = boards.preview(game, today, self._services.drawing.emojis.get(game, {}))
        return tables.post_screen(today, games, board, streak, week, hunt)

    async def _is_safe_to_send(self, post: Post, channel_id: int) -> bool:
        since = post.unsure_since or 0
        if self._services.now() - since < _NONCE_LIFE:
            return True
        mark = tables.table_button(post.posted_day, on_post=True).custom_id
        has_sent = await self._services.channels.has_sent(channel_id, mark, since - _NONCE_LIFE)
        if has_sent is None:
            log.warning("Server %d may lack today's puzzles: its history is hidden", post.guild_id)
        return has_sent is False

    async def _settle(self, sent: Post, failure: Undeliverable | None) -> None:
        async with self._services.store.writing() as tx:
            posts, now = PostRepository(tx), self._services.now()
            post = await posts.get(sent.guild_id, lock=True)
            if (post.posted_day, post.unsure_since) != (sent.posted_day, sent.unsure_since):
                return
            is_on = post.due_at is not None
            zone = await zone_of(tx, self._services.servers, post.guild_id)
            if failure is None:
                post = replace(post, unsure_since=None, tries=0, refusals=0, trouble=None)
                post.due_at = post.next_at(now, zone)
            elif failure.forbidden or failure.for_good:
                _note_refusal(post, failure, now, zone)
            else:
                delay = RETRY_DELAYS[min(post.tries, len(RETRY_DELAYS) - 1)]
                post.due_at = min(now + delay, post.next_at(now, zone))
                post.tries += 1
            await posts.save(post if is_on else replace(post, due_at=None))

    async def turn_back(self, tx: Transaction, event: TimeSetBack) -> None:
        now = self._services.now()
        latest = days.day_at(now, days.DEFAULT_ZONE) + days.FURTHEST_APART
        await PostRepository(tx).turn_back(latest, now, event.shards)


def _note_refusal(post: Post, failure: Undeliverable, now: float, zone: str) -> None:
    """It is not tried again that day, since Discord bans a host for too many refused requests."""
    post.trouble = Trouble.GONE if failure.for_good else Trouble.FORBIDDEN
    post.refusals += 1
    is_given_up = failure.for_good or post.refusals >= MOST_REFUSALS
    post.due_at = None if is_given_up else post.next_at(now, zone)
    if not post.tries and now - (post.unsure_since or 0) < _NONCE_LIFE:
        # No earlier try can have arrived, so a manager who mends it still gets today's.
        post.posted_day, post.unsure_since = post.posted_day - 1, None
