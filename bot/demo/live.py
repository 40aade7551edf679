"""simcord, made to run in real time.

It is built for tests: time stands still, each tap waits for all the work that it causes, and the
page shows a snapshot until someone refreshes it. A visitor needs the opposite of all three. The
overrides here reach into simcord's private parts, which is why its version is pinned.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord._clock import Clock
from simcord._runtime import _BOT_SCOPE
from simcord.backend import Backend
from simcord.backend.models import Interaction
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

_ANSWER_WITHIN = 3
_LOOK_EVERY = 0.01
# Buttons go below a picture, and the picture is small enough to leave them in view.
_STYLE = """
.channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
.channel-message > .message-components { order: 1; }
.channel-message > .message-attachments { max-width: 320px; }
"""


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class LiveEnv(simcord.Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot)
        self.backend = Backend(clock=_WallClock())
        self._asked: list[Interaction] = []
        self._register_dispatch_observer(self._asked.append)

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        """Requests still go to the simulation, but the bot keeps its own timers."""
        with super()._bot_scope():
            token = _BOT_SCOPE.set(None)
            try:
                yield
            finally:
                _BOT_SCOPE.reset(token)

    def _capture_errors(self) -> None:
        """The bot answers its own errors. To the page, a refusal would look like a failure."""

    async def _settle_internal(self, **_options: Any) -> None:
        """Wait as Discord does: for the first answer only."""
        for _ in range(round(_ANSWER_WITHIN / _LOOK_EVERY)):
            if all(interaction.responded for interaction in self._asked):
                break
            await asyncio.sleep(_LOOK_EVERY)
        self._asked.clear()


class _RestyledServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/preview.css":
            response.text += _STYLE
        return response


class LivePreview(Preview):
    def __init__(
        self,
        env: LiveEnv,
        channel: simcord.ChannelHandle,
        viewers: Sequence[simcord.MemberActor],
        port: int,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _RestyledServer(self, port)
        self._requests_shown: dict[str, int] = {}

    def _publish(self, page: _Page, **options: Any) -> None:
        self._requests_shown[page.id] = len(self.env.http_requests)
        self._advance_presentation_time()
        action = self._active_action
        answer = action.interaction if action and page is self._action_page else None
        if answer and answer.message_id not in (None, answer.source_message_id):
            page.target_id = answer.message_id  # The page scrolls to it.
        super()._publish(page, **options)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Refresh a page as it polls. Any sooner, and its next tap would be refused as stale."""
        behind = self._requests_shown.get(page.id) != len(self.env.http_requests)
        if behind and self._active_action is None:
            self._publish(page, reason="refresh")
        return super()._page_payload(page)
