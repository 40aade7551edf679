"""Keeps players' private screens in step with the board, for as long as Discord lets it."""

from contextlib import suppress
from typing import NamedTuple

from bot.core.languages import Languages
from bot.jobs.scheduler import Scheduler
from bot.match.clock.timing import TOKEN_LIFE
from bot.match.delivery.drawing import private_screen
from bot.match.events import CHANGED
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.storage.store import MatchStore
from bot.ui.outlets import Reply, Undeliverable
from rules.game import Seat


class _PrivateBoard(NamedTuple):
    reply: Reply
    opened_at: float
    revision: int


class PrivateBoards:
    """Kept in memory, since a token can post as the bot. After a restart, Refresh is left."""

    def __init__(self, matches: MatchStore, scheduler: Scheduler, languages: Languages) -> None:
        self._languages = languages
        self._matches = matches
        self._open: dict[tuple[int, Seat], _PrivateBoard] = {}
        self._tasks = scheduler.tasks("Updating the private screens of match")
        matches.store.listen(CHANGED, self._follow)

    def add(self, reply: Reply, match: Match, seat: Seat) -> None:
        """This reply shows the player's private screen."""
        now = self._matches.now()
        self._open = {
            key: old for key, old in self._open.items() if now - old.opened_at < TOKEN_LIFE
        }
        if match.result is None:
            self._open[match.id, seat] = _PrivateBoard(reply, now, match.progress.revision)

    async def show(self, reply: Reply, match: Match) -> None:
        """Answer a tap on a player's private screen with that screen, as it is now."""
        if (seat := match.seats.of(reply.caller.user_id)) is not None:
            self.add(reply, match, seat)
            await reply.update(await private_screen(match, seat, may_attach=reply.may_attach))

    def _follow(self, match_id: int) -> None:
        if any(key[0] == match_id for key in self._open):
            self._tasks.start(match_id, self._update)

    def _behind(self, match: Match) -> list[Seat]:
        if match.status is Status.SETUP:
            return []
        private_boards = ((seat, self._open.get((match.id, seat))) for seat in match.seats.people)
        return [
            seat for seat, old in private_boards if old and old.revision != match.progress.revision
        ]

    async def _update(self, match_id: int) -> None:
        while behind := self._behind(match := await self._matches.get(match_id)):
            key = match_id, behind[0]
            mirror = self._open.pop(key)
            if self._matches.now() - mirror.opened_at < TOKEN_LIFE:
                in_their_language = await self._languages.of_member(mirror.reply.caller)
                with in_their_language, suppress(Undeliverable):  # It has been dismissed.
                    screen = await private_screen(match, behind[0], "", mirror.reply.may_attach)
                    await mirror.reply.revise_private(screen)
                    if match.result is None:
                        self._open.setdefault(
                            key, mirror._replace(revision=match.progress.revision)
                        )
