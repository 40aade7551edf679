"""Answers an interaction: with the match that it changed and the AI's reply, or with why not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.db import StoreError
from bot.match.delivery.boards import Delivery
from bot.match.delivery.drawing import Drawing
from bot.match.delivery.old_boards import OldBoards
from bot.match.errors import Stale
from bot.match.model import Match
from bot.match.parts import Ending
from bot.match.play.ai_turns import AiTurns
from bot.match.screens import refusals
from bot.match.screens.notices import unseen_screen
from bot.match.storage.store import MatchStore
from bot.ui.outlets import Reply, Undeliverable
from bot.ui.refusal import Refusal, wording

log = logging.getLogger(__name__)

QUICK_ANSWER = 0.12
"""An AI move that comes within these seconds joins the person's move in one reply."""
_Show = Callable[[Match], Awaitable[None]]


def is_beside_the_board(reply: Reply, match: Match) -> bool:
    """Whether the tap was on a private screen. Where the bot may not post, the board is one too."""
    return reply.tapped_in_private and reply.tapped != match.place.message_id


class Presenter:
    def __init__(
        self, matches: MatchStore, drawing: Drawing, delivery: Delivery, ai: AiTurns
    ) -> None:
        self._matches = matches
        self._drawing = drawing
        self._delivery = delivery
        self._ai = ai
        self._old_boards = OldBoards(matches.now, drawing.languages)

    async def answer(self, reply: Reply, match: Match, anew: bool = False) -> None:
        """Redraw the board that was tapped; or post one, if none was or it is wanted `anew`."""
        show = self._through(reply, None if anew else reply.tapped)
        if reply.caller.on_page:
            self.follow(match)
        elif match.awaits_thread:
            await show(match)
            await self.refresh(reply, await self._delivery.move_to_thread(match.id))
        else:
            await self._with_ai(match, show)

    def follow(self, match: Match) -> None:
        """After a change from the page, which waits for neither the chat board nor the AI."""
        self._delivery.hurry(match.id)
        if match.awaits_ai and not match.is_watched:
            self._ai.start(match.id).add_done_callback(lambda _: self._delivery.hurry(match.id))

    async def answer_rematch(self, reply: Reply, finished: Match, following: Match | None) -> None:
        await self.answer(reply, finished)
        if following:
            await self.answer(reply, following, anew=True)

    async def redraw(self, reply: Reply, match: Match) -> None:
        """Redraw the tapped board, whose position is unchanged."""
        screen = await self._drawing.board(match, reply.may_attach, reply.tapped_files)
        with self._delivery.sending(match):
            try:
                await reply.update(screen)
            except Undeliverable:
                if not screen.keeps_file:
                    raise
                # Another edit has replaced the picture since the tap.
                await reply.update(await self._drawing.board(match, reply.may_attach))
            await self._shown(reply, match, reply.tapped or 0)

    async def refresh(self, reply: Reply, match: Match) -> None:
        """The interaction has had a private answer; bring the public board up to date too."""

        async def show(match: Match) -> None:
            delivered = await self._delivery.publish(match)
            if not delivered and match.place.channel_id == reply.caller.channel_id:
                await self._through(reply, None)(match)

        if reply.caller.on_page:
            self.follow(match)
        else:
            await self._with_ai(match, show)

    def _through(self, reply: Reply, message_id: int | None) -> _Show:
        async def show(match: Match) -> None:
            nonlocal message_id
            with self._delivery.sending(match):
                screen = await self._drawing.board(match, reply.may_attach)
                try:
                    if message_id is not None:
                        await reply.update(screen)
                    else:
                        message_id, is_private = await reply.post(screen)
                        if is_private and not match.seats.is_solo:
                            await self._nobody_else_sees(reply, match)
                            return
                except Undeliverable as error:
                    log.warning(
                        "Match %d: the reply failed, so trying its channel: %s", match.id, error
                    )
                    await self._delivery.publish(match)
                else:
                    await self._shown(reply, match, message_id)

        return show

    async def _shown(self, reply: Reply, match: Match, message_id: int) -> None:
        caller = reply.caller
        await self._delivery.shown(match, caller.channel_id, message_id, caller.reachable)
        if not caller.reachable:
            await self._old_boards.replace(reply, match)

    async def _nobody_else_sees(self, reply: Reply, match: Match) -> None:
        if match.result:
            return
        if match.place.message_id is None:
            async with self._matches.changing(match.id) as change:
                if change.match.result is None:
                    await change.finish(Ending.CANCELLED)
        await reply.update(unseen_screen(match.view()))

    async def _with_ai(self, match: Match, show: _Show) -> None:
        if not match.awaits_ai or match.is_watched:
            await show(match)
            return
        turn = self._ai.start(match.id)
        await asyncio.wait([turn], timeout=QUICK_ANSWER)
        if not turn.done() or turn.cancelled() or turn.result() is None:
            await show(match)
            await asyncio.wait([turn])
        if not turn.cancelled() and (answered := turn.result()):
            await show(answered)

    async def explain(self, reply: Reply, error: BaseException, subject: str) -> None:
        """The one answer to whatever a command or a tap raises."""
        try:
            if isinstance(error, Stale) and await self._mend_board(reply, error.match_id):
                return
            if isinstance(error, Refusal):
                await reply.private(wording(error))
            elif isinstance(error, StoreError):
                log.warning("%s: the database failed: %s", subject, error)
                await reply.private(refusals.database_down())
            elif isinstance(error, Undeliverable):
                log.warning("%s: Discord did not take the reply: %s", subject, error)
            else:
                log.error("%s failed", subject, exc_info=error)
                await reply.private(refusals.our_fault())
        except Undeliverable as failure:
            log.warning("%s: Discord did not take the explanation: %s", subject, failure)

    async def _mend_board(self, reply: Reply, match_id: int) -> bool:
        """Whether the tapped board could be put right, which is all the answer that is needed."""
        if reply.tapped is None or reply.is_private:
            return False
        try:
            match = await self._matches.get(match_id)
        except (StoreError, Refusal):
            return False
        if is_beside_the_board(reply, match):
            return False
        if reply.tapped != match.place.message_id:
            if not match.place.reachable:
                await self._old_boards.retire(reply, match)
            return not match.place.reachable
        if is_player := match.seats.of(reply.caller.user_id) is not None:
            await self.redraw(reply, match)
        return is_player
