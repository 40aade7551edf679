"""Keeps track of what each board shows, and sends through the channel what it is still owed."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from bot.match.clock.timing import AT_THE_BOARD, GRACE
from bot.match.delivery.drawing import Drawing
from bot.match.delivery.pings import Pings
from bot.match.events import BoardMoved
from bot.match.model import Match, MatchView
from bot.match.parts import Notice, Place
from bot.match.screens import notices, words
from bot.match.screens.board import calls_for_picture
from bot.match.storage.repository import MatchRepository, MemberRepository, PageSighting, Sighting
from bot.match.storage.store import MatchStore
from bot.ui.outlets import RETRY_DELAYS, Channels, Undeliverable
from bot.ui.screen import Screen
from rules.game import Seat

log = logging.getLogger(__name__)

_UNKNOWN = -1
_UNSEEN = Sighting(_UNKNOWN, _UNKNOWN, 0)


@dataclass(slots=True)
class _Traffic:
    """The sendings of one match's board that are under way."""

    versions: list[int] = field(default_factory=list)
    revisions: list[int] = field(default_factory=list)
    overlapped: bool = False
    crossed: bool = False


class Delivery:
    def __init__(
        self,
        matches: MatchStore,
        channels: Channels,
        drawing: Drawing,
        pings: Pings,
    ) -> None:
        self._pings = pings
        self._matches = matches
        self._channels = channels
        self._drawing = drawing
        self._language_of = drawing.languages.of_place
        self._shown: dict[int, Sighting] = {}
        self._traffic: dict[int, _Traffic] = {}
        self._on_page: dict[tuple[int, Seat], PageSighting] = {}
        self._hurried: set[int] = set()

    @contextmanager
    def sending(self, match: Match) -> Iterator[None]:
        """Goes round the sending of a board and its `shown`.

        Discord may apply two edits that overlap in either order, whichever it confirms first.
        So if they differ, neither counts as shown, and the sweep draws the board once more.
        """
        version, traffic = match.display.version, self._traffic.setdefault(match.id, _Traffic())
        if traffic.versions:
            traffic.overlapped = True
            traffic.crossed |= set(traffic.versions) != {version}
        revision = match.progress.revision
        traffic.versions.append(version)
        traffic.revisions.append(revision)
        try:
            yield
        finally:
            traffic.versions.remove(version)
            traffic.revisions.remove(revision)
            if traffic.crossed and match.place.reachable:
                self._shown[match.id] = self._shown.get(match.id, _UNSEEN)._replace(
                    version=_UNKNOWN
                )
            if not traffic.versions:
                del self._traffic[match.id]

    async def shown(self, match: Match, channel_id: int, message_id: int, reachable: bool) -> None:
        """Note that this message now shows the match, and make it the live board."""
        self._pings.follow(match)
        traffic = self._traffic.get(match.id) or _Traffic()
        if message_id != match.place.message_id or reachable != match.place.reachable:
            async with self._matches.changing(match.id) as change:
                old = replace(change.match.place)
                for place in (change.match.place, match.place):
                    place.channel_id, place.message_id = channel_id, message_id
                    place.reachable = reachable
                if old.channel_id != channel_id:
                    await change.events.publish(change.tx, BoardMoved(change.match.view()))
            if old.message_id not in (None, message_id) and reachable:
                await self._replace(old, notices.moved_screen, match)
                traffic.crossed |= (
                    traffic.overlapped
                )  # A tap may have made the old copy live again.
        # An edit from an earlier turn may yet land on this one. One from this turn shows it too.
        if min(traffic.revisions, default=match.progress.revision) == match.progress.revision:
            self._note(match)

    def _note(self, match: Match) -> None:
        """Written in batches. If a crash loses one, it costs a repeated edit and a fresh clock."""
        revision = _UNKNOWN if match.awaits_thread else match.progress.revision
        earlier = self._shown.get(match.id, _UNSEEN)
        at = earlier.at if earlier.revision == revision else self._matches.now()
        self._shown[match.id] = Sighting(match.display.version, revision, at)

    def seen_on_page(self, match: Match, seat: Seat) -> None:
        """Their time runs from now, however late the chat board is."""
        turn = match.id, match.clock.turn_at or 0, match.progress.revision
        seen = PageSighting(*turn, seat, (*match.awaited,), self._matches.now())
        self._on_page[match.id, seat] = seen

    def hurry(self, match_id: int) -> None:
        """No interaction is going to show this change, so the next sweep does."""
        self._hurried.add(match_id)

    async def _flush_the_page(self) -> None:
        if seen := dict(self._on_page):
            async with self._matches.store.writing() as tx:
                await MatchRepository(tx).mark_seen_on_page(seen.values())
            self._on_page = {k: new for k, new in self._on_page.items() if seen.get(k) is not new}
        if ready := self._hurried - self._traffic.keys():
            self._hurried -= ready
            async with self._matches.store.writing() as tx:
                await MatchRepository(tx).hurry(ready, self._matches.now())

    async def flush(self) -> None:
        await self._flush_the_page()
        if sightings := dict(self._shown):
            async with self._matches.store.writing() as tx:
                await MatchRepository(tx).mark_shown(sightings, self._matches.now() + GRACE)
            self._shown = {
                key: seen for key, seen in self._shown.items() if sightings.get(key) is not seen
            }

    async def publish(self, match: Match) -> bool:
        """Send the board and any notice through the channel; on failure, plan the next try."""
        if not match.place.reachable:
            return False
        if match.awaits_thread:
            match = await self.move_to_thread(match.id)
        with self.sending(match):
            try:
                latest = self._shown.get(match.id)
                if (latest.version if latest else match.display.shown) != match.display.version:
                    await self._draw(match)
                    if latest is None:
                        await self._recall_if_late(match)
                if match.display.notice:
                    await self._announce(match)
            except Undeliverable as failure:
                await self._plan_retry(match, failure)
                return False
            if match.id not in self._shown and not self._traffic[match.id].crossed:
                self._note(match)
        return True

    async def is_still_there(self, match: Match) -> bool:
        """Whether the live board's message exists. Discord tells a bot of no deletion."""
        channel_id, message_id = match.place.channel_id, match.place.message_id
        if message_id is None:
            return False
        may_attach = self._channels.may_attach(channel_id)
        with self.sending(match):
            screen = await self._drawing.board(match, may_attach)
            return await self._channels.still_has(channel_id, message_id, screen)

    async def _recall_if_late(self, match: Match) -> None:
        """Nobody is still watching a board that comes this late, and an edit tells nobody."""
        waited = self._matches.now() - (match.clock.turn_at or match.created_at)
        if waited > AT_THE_BOARD and match.clock.seen_at is None and match.waits_on_the_clock:
            async with self._matches.changing(match.id) as change:
                if change.match.progress.revision == match.progress.revision:
                    change.call_back()
                    change.match.clock.seen_at = change.now
                    match.display.notice = None  # The call takes its place.

    async def _draw(self, match: Match) -> None:
        """Bring the board up to date, posting it anew if need be."""
        try:
            await self._draw_as(match, self._channels.may_attach(match.place.channel_id))
        except Undeliverable as failure:
            if not (failure.forbidden and calls_for_picture(match.view())):
                raise
            await self._draw_as(match, may_attach=False)

    async def _draw_as(self, match: Match, may_attach: bool) -> None:
        screen = await self._drawing.board(match, may_attach)
        channel_id, message_id = match.place.channel_id, match.place.message_id
        if not await self._channels.edit(channel_id, message_id, screen):
            if match.result and not match.has_begun:
                return
            if (
                message_id is None and match.has_begun
            ):  # A ping is also what adds the players to a thread.
                screen.pings = _not_on_the_page(match)
            nonce = f"b{match.id}.{match.display.version}"
            message_id = await self._channels.send(channel_id, screen, nonce)
        await self.shown(match, channel_id, message_id or 0, reachable=True)

    async def _announce(self, match: Match) -> None:
        view, notice, version = match.view(), match.display.notice, match.display.version
        people = list(
            (match.seats.people if notice is Notice.ENDED else match.seats.present).values()
        )
        if notice is Notice.RESUMED:
            people = [user for user in people if match.seats.of(user) in match.clock.away]
        elif notice is not Notice.ENDED:
            people = list(filter(match.waits_for, people))
        if notice is Notice.TURN:
            people = [user for user in people if user in _not_on_the_page(match)]
            async with self._matches.store.reading() as tx:
                people = [user for user in people if await MemberRepository(tx).wants_pings(user)]
        spared: set[int] = set()
        if notice in (Notice.TURN, Notice.ENDED):  # Another player brings these about.
            async with self._matches.store.reading() as tx:
                spared = await self._matches.company.blockers_in(tx, match)
        if pinged := tuple(user for user in people if user not in spared):
            with await self._language_of(match.place):
                extras = await self._drawing.extras(view)
                screen = notices.notice_screen(view, extras, tuple(people))
            screen.pings = pinged
            nonce = f"n{match.id}.{version}"
            message_id = await self._channels.send(match.place.channel_id, screen, nonce)
            if notice in (Notice.TURN, Notice.REMINDER):
                self._pings.sent(match, message_id)
        async with self._matches.changing(match.id) as change:
            self._pings.follow(change.match)  # Its player may have moved while it was on its way.
            stored = change.match.display
            if stored.version == version or stored.notice is notice is Notice.RESUMED:
                change.match.display.notice = None

    async def blank(self, erased: Match) -> None:
        if erased.place.reachable:
            await self._replace(erased.place, notices.erased_screen, erased)

    async def _replace(self, old: Place, draw: Callable[[MatchView], Screen], match: Match) -> None:
        with await self._language_of(old):
            screen = draw(match.view())
        try:
            await self._channels.edit(old.channel_id, old.message_id, screen)
        except Undeliverable as failure:
            log.info("The old board %s stays as it was: %s", old.message_id, failure)

    async def move_to_thread(self, match_id: int) -> Match:
        """Struck off first, so that a crash may cost a match its thread but never makes two."""
        async with self._matches.changing(match_id) as change:
            match, place = change.match, change.match.place
            wanted, place.wants_thread = place.wants_thread, False
            change.redraw()
        if not wanted:
            return match
        try:
            with await self._language_of(place):
                name = f"{words.title_of(match.game)} {match.id}"
            thread_id = await self._channels.open_thread(place.channel_id, name)
            moved = replace(match, place=replace(place, channel_id=thread_id, message_id=None))
            await self._draw(moved)
        except Undeliverable as failure:
            log.info("Match %d gets no thread: %s", match_id, failure)
            return match
        return moved

    async def _plan_retry(self, match: Match, failure: Undeliverable) -> None:
        log.warning("Match %d could not be shown: %s", match.id, failure)
        await self.flush()
        async with self._matches.changing(match.id) as change:
            stored, display = change.match, change.match.display
            # Play cannot go on until this turn is shown, so that is never given up.
            is_vital = stored.waits_on_the_clock and stored.clock.seen_at is None
            tries = min(display.tries, len(RETRY_DELAYS) - 1) if is_vital else display.tries
            if (delay := failure.retry_delay(tries)) is None:
                display.redraw_at = display.notice = None
            else:
                display.redraw_at, display.tries = change.now + delay, display.tries + 1


def _not_on_the_page(match: Match) -> tuple[int, ...]:
    people = match.seats.people
    return tuple(user for seat, user in people.items() if seat not in match.clock.on_page)
