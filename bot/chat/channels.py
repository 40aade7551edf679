"""Discord's channel routes, which work when there is no interaction to answer."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import discord

from bot.boards.match import calls_for_picture, erased_screen, moved_screen
from bot.boards.notices import notice_screen
from bot.boards.screen import Screen
from bot.boards.tournament import tournament_screen, winner_screen
from bot.chat.drawing import board_screen
from bot.chat.payload import SEND_FAILURES, for_edit, for_send
from bot.chat.traffic import TOO_MANY_OLD_EDITS, TooOldToEdit
from bot.matches.delivery import Undeliverable
from bot.store.match import Match
from bot.store.tournament import Tournament

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
THREAD_ARCHIVED = 50083
# A new message mends each of these; posting also wakes an archived thread.
_POST_ANEW = (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED)


@contextmanager
def _delivering() -> Iterator[None]:
    try:
        yield
    except SEND_FAILURES as error:
        gone = isinstance(error, discord.HTTPException) and error.code == UNKNOWN_CHANNEL
        raise Undeliverable(str(error) or type(error).__name__, for_good=gone) from error


class DiscordChannels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        await channel.get_partial_message(message_id).edit(**for_edit(screen))

    async def _send(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Discord drops a repeat of a recent nonce, so a retry after a crash posts once."""
        channel = self._client.get_partial_messageable(channel_id)
        message = await channel.send(nonce=nonce, **for_send(screen))
        return int(message.id)

    async def _edited(self, channel_id: int, message_id: int | None, screen: Screen) -> bool:
        if message_id is None:
            return False
        try:
            await self._edit(channel_id, message_id, screen)
        except TooOldToEdit:
            return False
        except discord.HTTPException as error:
            if error.code not in _POST_ANEW:
                raise
            return False
        return True

    async def draw(self, match: Match) -> int | None:
        with _delivering():
            try:
                return await self._draw(match, self._may_attach(match.channel_id))
            except discord.Forbidden:
                if not calls_for_picture(match):
                    raise
                return await self._draw(match, may_attach=False)

    def _may_attach(self, channel_id: int) -> bool:
        """As far as this process knows. The channel may be on another's shard."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel) or not channel.guild.me:
            return True
        return channel.permissions_for(channel.guild.me).attach_files

    async def _draw(self, match: Match, may_attach: bool) -> int | None:
        screen = await board_screen(match, may_attach)
        if await self._edited(match.channel_id, match.message_id, screen):
            return match.message_id
        if match.ending and match.ending.never_began:
            return None
        if match.message_id is None:  # A ping is also what adds the players to a thread.
            screen = replace(screen, pings=tuple(match.people.values()))
        return await self._send(match.channel_id, screen, f"b{match.id}.{match.version}")

    async def open_thread(self, match: Match) -> int | None:
        try:
            # The channel may be on another process's shard, and so not in the cache.
            parent = self._client.get_channel(match.channel_id)
            parent = parent or await self._client.fetch_channel(match.channel_id)
            is_news = isinstance(parent, discord.TextChannel) and parent.is_news()
            thread = await self._client.http.start_thread_without_message(
                match.channel_id,
                name=f"{match.rules.title} {match.id}",
                auto_archive_duration=10080,
                type=discord.ChannelType.news_thread.value
                if is_news
                else discord.ChannelType.public_thread.value,
            )
        except SEND_FAILURES as error:
            log.info("Match %d gets no thread: %s", match.id, error)
            return None
        return int(thread["id"])

    async def draw_table(self, tournament: Tournament) -> int:
        screen, message_id = tournament_screen(tournament), tournament.message_id
        with _delivering():
            if message_id and await self._edited(tournament.channel_id, message_id, screen):
                return message_id
            nonce = f"t{tournament.id}.{(message_id or 0) % 10**9}"
            return await self._send(tournament.channel_id, screen, nonce)

    async def announce_winner(self, tournament: Tournament) -> None:
        with _delivering():
            await self._send(tournament.channel_id, winner_screen(tournament), f"w{tournament.id}")

    async def announce(self, match: Match, people: Sequence[int]) -> None:
        with _delivering():
            await self._send(
                match.channel_id, notice_screen(match, people), f"n{match.id}.{match.version}"
            )

    async def retire(self, old: Match, new: Match | None) -> None:
        try:
            await self._edited(
                old.channel_id, old.message_id, moved_screen(new) if new else erased_screen(old)
            )
        except SEND_FAILURES as error:
            log.info("An old board of match %d stays as it was: %s", old.id, error)

    async def is_dead(self, channel_id: int) -> bool:
        """Whether a channel is gone or locked. People can play in one that the bot cannot see."""
        try:
            channel = await self._client.fetch_channel(channel_id)
        except SEND_FAILURES as error:
            return isinstance(error, discord.NotFound)
        return isinstance(channel, discord.Thread) and channel.locked
