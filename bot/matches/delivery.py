"""Keeps track of what each board shows, and sends what it is still owed."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol

from bot.matches.desk import Desk
from bot.matches.timing import GRACE
from bot.store.match import Match, Notice
from bot.store.matches import Sighting
from bot.store.tournament import Tournament

log = logging.getLogger(__name__)

RETRY_DELAYS = (5, 15, 60, 300, 1800, 7200)
_UNKNOWN = -1


class Undeliverable(Exception):
    def __init__(self, reason: str, for_good: bool) -> None:
        super().__init__(reason)
        self._for_good = for_good

    def retry_delay(self, tries: int) -> float | None:
        """How long to wait after this many retries, or None to give up."""
        return None if self._for_good or tries >= len(RETRY_DELAYS) else RETRY_DELAYS[tries]


class Channels(Protocol):
    """Discord's channels, reached without an interaction."""

    async def draw(self, match: Match) -> int | None:
        """Bring the board up to date, posting it anew if need be. Gives its message."""

    async def announce(self, match: Match, people: Sequence[int]) -> None:
        """Send these people the match's notice."""

    async def retire(self, old: Match, new: Match | None) -> None:
        """Point an outdated board to the live one, or with None blank it, if that is possible."""

    async def open_thread(self, match: Match) -> int | None:
        """A new thread for the match, if the bot may make one."""

    async def draw_table(self, tournament: Tournament) -> int:
        """As `draw`, for a tournament."""

    async def announce_winner(self, tournament: Tournament) -> None: ...


class Delivery:
    def __init__(self, desk: Desk, channels: Channels) -> None:
        self._desk = desk
        self._channels = channels
        self._shown: dict[int, Sighting] = {}
        self._under_way: dict[int, list[int]] = {}
        self._overlapped: set[int] = set()
        self._crossed: set[int] = set()

    @contextmanager
    def sending(self, match: Match) -> Iterator[None]:
        """Goes round the sending of a board and its `shown`.

        Discord may apply two edits that overlap in either order, whichever it confirms first.
        So if they differ, neither counts as shown, and the sweep draws the board once more.
        """
        version, versions = match.version, self._under_way.setdefault(match.id, [])
        if versions:
            self._overlapped.add(match.id)
        if any(other != version for other in versions):
            self._crossed.add(match.id)
        versions.append(version)
        try:
            yield
        finally:
            versions.remove(version)
            if match.id in self._crossed and match.reachable:
                self._shown[match.id] = Sighting(_UNKNOWN, _UNKNOWN, 0)
            if not versions:
                del self._under_way[match.id]
                self._overlapped.discard(match.id)
                self._crossed.discard(match.id)

    async def shown(self, match: Match, channel_id: int, message_id: int, reachable: bool) -> None:
        """Note that this message now shows the match, and make it the live board."""
        if message_id != match.message_id or reachable != match.reachable:
            async with self._desk.changing(match.id) as change:
                old = Match(**vars(change.match))
                for copy in (change.match, match):
                    copy.channel_id, copy.message_id = channel_id, message_id
                    copy.reachable = reachable
                if old.tournament_id is not None and old.channel_id != channel_id:
                    await change.tx.tournaments.wake(old.tournament_id, change.now)  # Its link.
            if old.message_id not in (None, message_id) and match.reachable:
                await self._channels.retire(old, match)
                if match.id in self._overlapped:  # A tap may have made the old copy live again.
                    self._crossed.add(match.id)
        if match.id not in self._crossed or not match.reachable:
            self._note(match)

    def _note(self, match: Match) -> None:
        """Written in batches. If a crash loses one, it costs a repeated edit and a fresh clock."""
        revision = _UNKNOWN if match.awaits_thread else match.revision
        self._shown[match.id] = Sighting(match.version, revision, self._desk.clock())

    async def flush(self) -> None:
        if sightings := dict(self._shown):
            async with self._desk.store.writing() as tx:
                await tx.matches.mark_shown(sightings, self._desk.clock() + GRACE)
            self._shown = {
                key: seen for key, seen in self._shown.items() if sightings.get(key) is not seen
            }

    async def publish(self, match: Match) -> bool:
        """Send the board and any notice through the channel; on failure, plan the next try."""
        if not match.reachable:
            return False
        if match.awaits_thread:
            match = await self.move_to_thread(match.id)
        with self.sending(match):
            return await self._send(match)

    async def _send(self, match: Match) -> bool:
        try:
            latest = self._shown.get(match.id)
            if (latest.version if latest else match.shown) != match.version:
                message_id = await self._channels.draw(match)
                if message_id is not None:
                    await self.shown(match, match.channel_id, message_id, reachable=True)
            if match.notice:
                if people := await self._to_notify(match):
                    await self._channels.announce(match, people)
                async with self._desk.changing(match.id) as change:
                    if change.match.version == match.version:
                        change.match.notice = None
        except Undeliverable as failure:
            await self._plan_retry(match, failure)
            return False
        if match.id not in self._shown:
            self._note(match)
        return True

    async def _to_notify(self, match: Match) -> list[int]:
        people = list(match.people.values())
        awaited = people if match.notice is Notice.ENDED else list(filter(match.waits_for, people))
        if match.notice is not Notice.TURN:
            return awaited
        async with self._desk.store.reading() as tx:
            return [user_id for user_id in awaited if await tx.people.wants_pings(user_id)]

    async def blank(self, erased: Match) -> None:
        if erased.reachable:
            await self._channels.retire(erased, None)

    async def move_to_thread(self, match_id: int) -> Match:
        """Struck off first, so that a crash may cost a match its thread but never makes two."""
        async with self._desk.changing(match_id) as change:
            old, wanted = change.match, change.match.wants_thread
            old.wants_thread = False
            change.redraw()
        thread_id = await self._channels.open_thread(old) if wanted else None
        if thread_id is None:
            return old
        moved = replace(old, channel_id=thread_id, message_id=None)
        try:
            message_id = await self._channels.draw(moved)
        except Undeliverable as failure:
            log.info("Match %d stays out of its thread: %s", match_id, failure)
            return old
        await self.shown(moved, thread_id, message_id or 0, reachable=True)
        return moved

    async def _plan_retry(self, match: Match, failure: Undeliverable) -> None:
        log.warning("Match %d could not be shown: %s", match.id, failure)
        await self.flush()
        async with self._desk.changing(match.id) as change:
            stored = change.match
            if (delay := failure.retry_delay(stored.redraw_tries)) is None:
                stored.redraw_at = stored.notice = None
            else:
                stored.redraw_at = change.now + delay
                stored.redraw_tries += 1
