"""Takes the buttons off a board that has been posted again, where the bot may only answer.

There a message can be edited only through an interaction: the one that last drew it, while its
token lasts, or else the next tap on it.
"""

from contextlib import suppress
from typing import NamedTuple

from bot.core.languages import Languages
from bot.jobs.scheduler import Now
from bot.match.clock.timing import TOKEN_LIFE
from bot.match.model import Match
from bot.match.screens.notices import moved_screen
from bot.ui.outlets import Reply, Undeliverable


class _Drawn(NamedTuple):
    reply: Reply
    message_id: int | None
    at: float


class OldBoards:
    def __init__(self, now: Now, languages: Languages) -> None:
        self._now, self._languages = now, languages
        self._drawn: dict[int, _Drawn] = {}

    async def replace(self, reply: Reply, match: Match) -> None:
        """This reply has drawn the match's live board."""
        now, message_id = self._now(), match.place.message_id
        # A reply edits only the last message that it has drawn.
        self._drawn = {
            key: drawn
            for key, drawn in self._drawn.items()
            if now - drawn.at < TOKEN_LIFE and drawn.reply is not reply
        }
        old = self._drawn.get(match.id)
        self._drawn[match.id] = _Drawn(reply, message_id, now)
        if old and old.message_id != message_id:
            with suppress(Undeliverable):
                await self.retire(old.reply, match)

    async def retire(self, reply: Reply, match: Match) -> None:
        with await self._languages.of_place(match.place):
            screen = moved_screen(match.view())
        await reply.update(screen)
