"""Brings a tournament's messages up to date. It is apart from the runner, so play never waits."""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.core.timing import MINUTE
from bot.features.tournaments.model import Stage, Tournament
from bot.features.tournaments.running.timetable import call_off
from bot.features.tournaments.screens import notices
from bot.features.tournaments.screens.table import tournament_screen
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.match.clock.timing import GRACE
from bot.match.services import Services
from bot.ui.outlets import Guilds, Undeliverable

log = logging.getLogger(__name__)

_BURIED_UNDER = 8
"""The boards, or notices of their threads, after which the table is out of sight."""
_BETWEEN_BULLETINS = 2 * MINUTE


class Announcer:
    def __init__(self, services: Services, guilds: Guilds) -> None:
        self._services, self._guilds, self._store = services, guilds, TournamentStore(services)

    async def attend(self, tournament_id: int) -> None:
        """News that comes meanwhile gets one more pass. Any after that waits for the next tick."""
        if await self._catch_up(tournament_id):
            await self._catch_up(tournament_id)

    async def _catch_up(self, tournament_id: int) -> bool:
        """Whether more is due at once."""
        if (tournament := await self._store.find(tournament_id)) is None:
            return False
        with await self._services.languages.of_server(tournament.guild_id):
            return await self._show(tournament)

    async def _show(self, tournament: Tournament) -> bool:
        failure, again_at = None, None
        try:
            await self._show_table(tournament)
            await self._remind(tournament)
            await self._recall(tournament)
            await self._show_podium(tournament)
            again_at = await self._keep_within_reach(tournament)
        except Undeliverable as error:
            log.warning("Tournament %d could not be shown: %s", tournament.id, error)
            failure = error
            if tournament.stage.is_open and error.for_good:
                await self._call_off(tournament)
        await self._list(tournament)
        return await self._rest(tournament, failure, again_at)

    async def _call_off(self, seen: Tournament) -> None:
        if await self._services.channels.is_dead(seen.channel_id):
            async with self._store.changing(seen.id) as (tx, tournament):
                await call_off(tx, self._services, tournament)

    async def _note(self, tournament: Tournament, **sent: float | None) -> None:
        async with self._services.store.writing() as tx:
            tournaments = TournamentRepository(tx)
            if stored := await tournaments.get_bare(tournament.id, lock=True):
                vars(stored.posts).update(sent)
                await tournaments.save(stored)
                tournament.posts = replace(stored.posts)

    async def _show_table(self, tournament: Tournament) -> None:
        channels, where = self._services.channels, tournament.channel_id
        screen, table = (
            tournament_screen(tournament, self._services.now()),
            tournament.posts.message_id,
        )
        if not await channels.edit(where, table, screen):
            nonce = f"t{tournament.id}.{(table or 0) % 10**9}"
            await self._note(tournament, message_id=await channels.send(where, screen, nonce))

    async def _remind(self, tournament: Tournament) -> None:
        opened = tournament.timetable.check_in_at
        if tournament.stage is Stage.SIGN_UP and opened and opened != tournament.posts.reminded_of:
            for part, screen in enumerate(notices.reminders(tournament)):
                nonce = f"r{tournament.id}.{opened % 10**6:.0f}.{part}"
                await self._services.channels.send(tournament.channel_id, screen, nonce)
            await self._note(tournament, reminded_of=opened)

    async def _recall(self, tournament: Tournament) -> None:
        now, until = self._services.now(), tournament.pauses.end
        is_waiting = tournament.stage is Stage.RUNNING and tournament.pauses.covers(now)
        if is_waiting and until and until != tournament.posts.recalled_for:
            for part, screen in enumerate(notices.recalls(tournament, now)):
                nonce = f"c{tournament.id}.{until % 10**6:.0f}.{part}"
                await self._services.channels.send(tournament.channel_id, screen, nonce)
            await self._note(tournament, recalled_for=until)

    async def _show_podium(self, tournament: Tournament) -> None:
        """A correction edits it, so that however many there are, it is posted once."""
        channels, posts, ended = self._services.channels, tournament.posts, tournament.ended_at or 0
        if tournament.stage is Stage.FINISHED and ended != posts.announced_end:
            screen, podium_id = notices.podium(tournament), posts.podium_id
            if not await channels.edit(tournament.channel_id, podium_id, screen):
                nonce = f"w{tournament.id}.{ended % 10**6:.3f}"
                podium_id = await channels.send(tournament.channel_id, screen, nonce)
            await self._note(tournament, announced_end=ended, podium_id=podium_id)

    async def _keep_within_reach(self, tournament: Tournament) -> float | None:
        """Keep one short bulletin below the boards. Gives the moment to look again, if any."""
        channels, now, posts = self._services.channels, self._services.now(), tournament.posts
        bulletin_id = None
        if tournament.stage is Stage.RUNNING:
            shown = (g.board for g in tournament.games if not tournament.is_between_ais(g))
            boards = [board for board in shown if board]
            since = posts.bulletin_at or 0
            read = sum(game.number >= posts.bulletin_after for game in tournament.games)
            shelved = tournament.game_count - posts.bulletin_after - read
            if shelved + sum(board.began_at > since for board in boards) < _BURIED_UNDER:
                return None
            if now < since + _BETWEEN_BULLETINS:
                return since + _BETWEEN_BULLETINS
            if any(not b.message_id and now - b.began_at < _BETWEEN_BULLETINS for b in boards):
                return now + GRACE
            nonce = f"u{tournament.id}.{tournament.game_count}.{len(boards)}"
            screen = notices.bulletin(tournament, now)
            bulletin_id = await channels.send(tournament.channel_id, screen, nonce)
        if bulletin_id != posts.bulletin_id:
            if posts.bulletin_id:
                with suppress(Undeliverable):
                    await channels.delete(tournament.channel_id, posts.bulletin_id)
            count = tournament.game_count
            await self._note(
                tournament, bulletin_id=bulletin_id, bulletin_at=now, bulletin_after=count
            )
        return None

    async def _list(self, tournament: Tournament) -> None:
        """Struck off first, so that a crash may cost it its scheduled event but never makes two."""
        timetable, listing_id = tournament.timetable, tournament.posts.listing_id
        is_ahead = tournament.stage is Stage.SIGN_UP and timetable.starts_at
        is_moved_up = (timetable.starts_at or 0) < (timetable.planned_at or 0)
        try:
            if listing_id is None and is_ahead:
                await self._note(tournament, listing_id=0)
                listing = notices.listing(tournament)
                made = await self._guilds.list_event(tournament.guild_id, listing)
                await self._note(tournament, listing_id=made or 0)
            elif listing_id and (is_moved_up or not tournament.stage.is_open):
                await self._guilds.unlist_event(tournament.guild_id, listing_id)
                await self._note(tournament, listing_id=0)
        except Undeliverable as error:
            log.info("Tournament %d's scheduled event stays as it is: %s", tournament.id, error)

    async def _rest(
        self, shown: Tournament, failure: Undeliverable | None, again_at: float | None
    ) -> bool:
        async with self._services.store.writing() as tx:
            tournaments, now = TournamentRepository(tx), self._services.now()
            if (tournament := await tournaments.get_bare(shown.id, lock=True)) is None:
                return False
            tournament.show_at = again_at
            if tournament.version != shown.version:
                tournament.show_at = now + shown.redraw_delay
            elif failure and (delay := failure.retry_delay(tournament.tries)):
                tournament.show_at, tournament.tries = now + delay, tournament.tries + 1
            await tournaments.save(tournament)
        return tournament.show_at == now
