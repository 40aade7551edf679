"""Whether what happens in a channel may be shown outside it."""

from bot.core.timing import MINUTE
from bot.jobs.answers import Answers
from bot.jobs.scheduler import Now
from bot.ui.outlets import Channels, Undeliverable

_FRESH_FOR, _KEPT = MINUTE, 2048


class Visibility:
    def __init__(self, channels: Channels, now: Now) -> None:
        self._channels, self._now = channels, now
        self._answers = Answers[bool](_KEPT)

    async def is_public(self, guild_id: int, channel_id: int) -> bool:
        """Whether every member of the server can see it. If Discord does not say, it is not."""
        try:
            return await self.ask(guild_id, channel_id)
        except Undeliverable:
            return False

    async def ask(self, guild_id: int, channel_id: int) -> bool:
        """The same, for an answer that is to be stored: silence raises `Undeliverable`."""
        question = channel_id, self._now() // _FRESH_FOR
        return bool(guild_id) and await self._answers.to(
            question, lambda: self._channels.is_public(guild_id, channel_id)
        )
