"""Shows a match that an interaction has just changed, and then the AI's answer to it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.boards.match import calls_for_picture, match_screen, unseen_screen
from bot.chat.drawing import board_screen, picture_name
from bot.chat.payload import SEND_FAILURES
from bot.chat.reply import Reply
from bot.matches.club import Club
from bot.store.match import Match

log = logging.getLogger(__name__)

QUICK_ANSWER = 0.6
"""An AI move that comes within these seconds joins the person's move in one reply."""


class Presenter:
    def __init__(self, club: Club) -> None:
        self._club = club

    async def answer(self, reply: Reply, match: Match) -> None:
        """Redraw the board that was tapped, or post one if none was."""
        await self._show(reply, match, reply.tapped)

    async def post(self, reply: Reply, match: Match) -> None:
        await self._show(reply, match, None)

    async def _show(self, reply: Reply, match: Match, message_id: int | None) -> None:
        show = self._through(reply, message_id)
        if match.awaits_thread:
            await show(match)
            await self.refresh(reply, await self._club.delivery.move_to_thread(match.id))
        else:
            await self._with_ai(match, show)

    async def redraw(self, reply: Reply, match: Match, path: str = "") -> None:
        """Redraw the tapped board although the match is unchanged, with the picker at `path`."""
        files = reply.interaction.message.attachments if reply.interaction.message else []
        if calls_for_picture(match) and [file.filename for file in files] == [picture_name(match)]:
            screen = replace(match_screen(match, path, pictured=True), keeps_file=True)
        else:
            screen = await board_screen(match, reply.may_attach, path)
        with self._club.delivery.sending(match):
            await reply.update(screen)
            if reply.tapped is not None:
                await self._shown(reply, match, reply.tapped)

    async def refresh(self, reply: Reply, match: Match) -> None:
        """The interaction has had a private answer; bring the public board up to date too."""

        async def show(match: Match) -> None:
            delivered = await self._club.delivery.publish(match)
            if not delivered and match.channel_id == reply.caller.channel_id:
                await self._through(reply, None)(match)

        await self._with_ai(match, show)

    def _through(self, reply: Reply, message_id: int | None) -> Callable[[Match], Awaitable[None]]:
        async def show(match: Match) -> None:
            with self._club.delivery.sending(match):
                await send(match)

        async def send(match: Match) -> None:
            nonlocal message_id
            screen = await board_screen(match, reply.may_attach)
            try:
                if message_id is None:
                    message_id, is_private = await reply.post(screen)
                    if is_private and match.needs_an_audience:
                        await self._nobody_else_sees(reply, match)
                        return
                else:
                    await reply.update(screen)
            except SEND_FAILURES as error:
                log.warning(
                    "Match %d: the reply failed, so trying its channel: %s", match.id, error
                )
                await self._club.delivery.publish(match)
            else:
                await self._shown(reply, match, message_id)

        return show

    async def _shown(self, reply: Reply, match: Match, message_id: int) -> None:
        caller = reply.caller
        await self._club.delivery.shown(match, caller.channel_id, message_id, caller.reachable)

    async def _nobody_else_sees(self, reply: Reply, match: Match) -> None:
        if match.message_id is None:
            await self._club.lobbies.call_off(match.id)
        await reply.update(unseen_screen(match))

    async def _with_ai(self, match: Match, show: Callable[[Match], Awaitable[None]]) -> None:
        if not match.awaits_ai or match.is_watched:
            await show(match)
            return
        turn = self._club.ai.start(match.id)
        await asyncio.wait([turn], timeout=QUICK_ANSWER)
        if not turn.done() or turn.cancelled() or turn.result() is None:
            await show(match)
            await asyncio.wait([turn])
        if not turn.cancelled() and (answered := turn.result()):
            await show(answered)
