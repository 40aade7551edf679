"""The Hint and Replay buttons. Each answers in private."""

from collections.abc import Awaitable, Callable

from bot.chat.router import Router
from bot.features.coaching import screens
from bot.features.coaching.coach import Coach
from bot.features.coaching.repository import HintRepository
from bot.features.coaching.screens import Action
from bot.match.cog import Feature
from bot.match.model import MatchView
from bot.match.screens.board import Extras
from bot.ui.outlets import Reply
from bot.ui.screen import Screen
from bot.ui.tap import Tap


class Coaching(Feature):
    def install(self, router: Router) -> None:
        self._coach = Coach(self.services)
        self.services.drawing.contributors.append(self._add_to_board)
        taps = {
            Action.HINT: self._hint,
            Action.HINT_FOR_SURE: self._hint_for_sure,
            Action.REPLAY: self._replay,
        }
        router.add_taps(taps, about="match")

    async def _add_to_board(self, match: MatchView, extras: Extras) -> None:
        extras.buttons += screens.buttons(match)
        if await self._coach.has_held_back(match):
            extras.stakes.append(screens.held_back_note())
        if match.result and match.terms.assisted:
            async with self.services.store.reading() as tx:
                extras.result_note = screens.hints_note(
                    match, await HintRepository(tx).given_in(match.id)
                )

    async def _hint(self, reply: Reply, tap: Tap) -> None:
        reply.expect_private()
        asked = tap.subject, reply.caller.user_id, tap.revision
        match, warnings = await self._coach.cost_of_hint(*asked)
        if warnings:
            await reply.private(screens.warning_screen(match, warnings))
        else:
            await self._give_hint(reply, tap, reply.private)

    async def _hint_for_sure(self, reply: Reply, tap: Tap) -> None:
        await self._give_hint(reply, tap, reply.update)

    async def _give_hint(
        self, reply: Reply, tap: Tap, show: Callable[[Screen], Awaitable[None]]
    ) -> None:
        hint = await self._coach.hint(tap.subject, reply.caller.user_id, tap.revision)
        match = hint.match
        shown_in = await self.services.languages.spoken_at(match.place)
        await show(screens.hint_screen(match.view(match.to_move), hint.move, shown_in))
        if hint.changes_the_board:
            await self.services.presenter.refresh(reply, await self.services.matches.get(match.id))

    async def _replay(self, reply: Reply, tap: Tap) -> None:
        reply.expect_private()
        await self.services.require_sight(reply.caller, tap.subject)
        match, gif = await self._coach.replay(tap.subject, reply.caller.user_id)
        await reply.private(screens.replay_screen(match, gif))
