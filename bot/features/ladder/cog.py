"""The ladder on a board, and its Next rung button."""

from bot.chat.router import Router
from bot.core.events import MemberErased, ServerErased
from bot.features.ladder import climbing, screens
from bot.features.ladder.model import TOP, Attempt
from bot.features.ladder.repository import ClimbRepository
from bot.match import events
from bot.match.cog import Feature
from bot.match.model import MatchView
from bot.match.screens.board import Extras
from bot.ui.outlets import Reply
from bot.ui.tap import Tap
from rules.ai.levels import rung_of, strength_at


class Ladder(Feature):
    def install(self, router: Router) -> None:
        subscribe = self.services.events.subscribe
        subscribe(events.MatchFinished, climbing.note_win)
        subscribe(events.ResultCorrected, climbing.take_back_win)
        subscribe(MemberErased, lambda tx, e: ClimbRepository(tx).erase_member(e.user_id))
        subscribe(ServerErased, lambda tx, e: ClimbRepository(tx).erase_server(e.guild_id))
        self.services.drawing.contributors.append(self._add_to_board)
        router.add_taps({screens.Action.NEXT_RUNG: self._next_rung}, about="match")

    async def _add_to_board(self, match: MatchView, extras: Extras) -> None:
        if (attempt := Attempt.at(match)) is None:
            return
        if not attempt.climbs:
            extras.stakes.append(screens.footer(match, attempt))
            return
        async with self.services.store.reading() as tx:
            climb = await climbing.climb_behind(tx, match, attempt)
        extras.result_note = screens.beaten_note(attempt, climb)
        if attempt.rung < TOP and match.allows_rematch and match.series.next_id is None:
            extras.buttons.append(screens.next_button(match, climb.next_above(attempt.rung)))

    async def _next_rung(self, reply: Reply, tap: Tap) -> None:
        level, services = strength_at(rung_of(int(tap.detail))), self.services
        finished, following = await services.rematches.ask(tap.subject, reply.caller, level)
        await services.presenter.answer_rematch(reply, finished, following)
