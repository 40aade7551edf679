"""The Next game button, and the taps of a group between its games."""

from bot.chat.router import Router
from bot.core.events import MemberErased
from bot.features.evenings import screens
from bot.features.evenings.gathering import Gatherings
from bot.features.evenings.model import DoesNotFit, Evening, Stage
from bot.features.evenings.repository import IDLE, EveningRepository
from bot.features.evenings.screens import Action
from bot.match.cog import Feature
from bot.match.events import MatchBegan, MatchFinished, ResultCorrected
from bot.match.model import MatchView
from bot.match.play.line_ups import LineUp
from bot.match.screens.board import Extras
from bot.ui.outlets import Reply
from bot.ui.screen import Screen
from bot.ui.tap import Tap

_CLOSED_AT_ONCE = 10


class Evenings(Feature):
    def install(self, router: Router) -> None:
        services, subscribe = self.services, self.services.events.subscribe
        self._gatherings = gatherings = Gatherings(services)
        subscribe(MatchBegan, gatherings.note_rematch)
        subscribe(MatchFinished, gatherings.note_result)
        subscribe(ResultCorrected, gatherings.note_correction)
        subscribe(MemberErased, lambda tx, e: EveningRepository(tx).erase_member(e.user_id))
        services.scheduler.when_due("Closing evening", IDLE, gatherings.close_idle, _CLOSED_AT_ONCE)
        services.drawing.contributors.append(self._add_to_board)
        router.add_taps({Action.GATHER: self._gather}, about="match")
        taps = {
            Action.JOIN: self._join,
            Action.LEAVE: self._leave,
            Action.PLAY: self._play,
            Action.END: self._end,
        }
        router.add_taps(taps, about="evening")

    async def _add_to_board(self, match: MatchView, extras: Extras) -> None:
        if not (match.result and match.has_begun and match.seats.people):
            return
        async with self.services.store.reading() as tx:
            evening = await EveningRepository(tx).holding(match.id)
        if evening is None:
            is_latest = match.seats.is_table and match.series.next_id is None
        elif is_latest := evening.match_id == match.id and evening.stage is not Stage.OVER:
            extras.footers.append(screens.score_line(evening))
        if is_latest:
            extras.buttons.insert(0, screens.next_game(match))

    async def _choices(self, reply: Reply, evening: Evening) -> Screen:
        line_ups = await self._gatherings.line_ups(evening, reply.caller)
        with await self.services.languages.around(reply.caller):
            return screens.choosing_screen(evening, line_ups)

    async def _gather(self, reply: Reply, tap: Tap) -> None:
        caller = reply.caller
        evening, is_news = await self._gatherings.gather(tap.subject, caller)
        screen = await self._choices(reply, evening)
        if is_news and (caller.reachable or not caller.on_page):
            await reply.post(screen)
        if caller.on_page or not is_news:
            await reply.private(screen)

    async def _join(self, reply: Reply, tap: Tap) -> None:
        evening = await self._gatherings.join(tap.subject, reply.caller)
        await reply.update(await self._choices(reply, evening))

    async def _leave(self, reply: Reply, tap: Tap) -> None:
        evening = await self._gatherings.leave(tap.subject, reply.caller.user_id)
        await reply.update(await self._choices(reply, evening))

    async def _play(self, reply: Reply, tap: Tap) -> None:
        line_up = LineUp.read(tap.detail)
        try:
            evening, match = await self._gatherings.play(tap.subject, reply.caller, line_up)
        except DoesNotFit:
            # Show who is left, since a ban or a block redraws nothing.
            await self._join(reply, tap)
            raise
        with await self.services.languages.around(reply.caller):
            screen = screens.playing_screen(evening, match.view())
        await reply.update(screen)
        await self.services.presenter.answer(reply, match, anew=True)

    async def _end(self, reply: Reply, tap: Tap) -> None:
        evening = await self._gatherings.end(tap.subject, reply.caller.user_id)
        with await self.services.languages.around(reply.caller):
            screen = screens.final_screen(evening)
        await reply.update(screen)
        if reply.caller.reachable if reply.caller.on_page else reply.tapped_in_private:
            await reply.post(screen)
