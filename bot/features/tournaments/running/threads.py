"""Archives the thread of a game that is over, since a server can have only so many active."""

import logging

from bot.core.timing import MINUTE
from bot.db import Transaction
from bot.features.tournaments.storage.thread_repository import ThreadRepository
from bot.match.events import BoardMoved, MatchFinished
from bot.match.services import Services
from bot.ui.outlets import Undeliverable

log = logging.getLogger(__name__)

LINGER = MINUTE
"""Time to see the last position and say "good game"."""


class Threads:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def note(self, tx: Transaction, event: BoardMoved | MatchFinished) -> None:
        match, threads = event.match, ThreadRepository(tx)
        if not match.terms.formal:
            return
        if isinstance(event, BoardMoved):
            await threads.opened(match.id, match.place.channel_id)
        if match.result:
            await threads.archive_at(match.id, self._services.now() + LINGER)

    async def archive(self, match_id: int) -> None:
        services, delay = self._services, None
        async with services.store.reading() as tx:
            thread = await ThreadRepository(tx).get(match_id)
        if thread is None or thread.board_due_at:
            return  # Drawing the board would open the thread again. This is due after the lease.
        try:
            if thread.thread_id:
                await services.channels.archive_thread(thread.thread_id)
        except Undeliverable as failure:
            log.info("The thread of match %d could not be archived: %s", match_id, failure)
            delay = None if failure.forbidden else failure.retry_delay(thread.tries)
        async with services.store.writing() as tx:
            if delay:
                retry_at = services.now() + delay
                await ThreadRepository(tx).archive_at(match_id, retry_at, thread.tries + 1)
            else:
                await ThreadRepository(tx).drop(match_id)
