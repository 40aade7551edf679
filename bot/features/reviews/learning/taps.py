"""The taps on a mistake that is set as a puzzle."""

from bot.core.allowances import Limit
from bot.features.reviews.actions import OF_RECENT_MATCHES, Learn
from bot.features.reviews.learning.model import Exercise, Place
from bot.features.reviews.learning.screens import Sheet
from bot.features.reviews.learning.tutor import Tutor
from bot.features.reviews.reviewer import Reviewer
from bot.games.practice import Practice
from bot.match.services import Services
from bot.ui.outlets import Reply, TapHandler
from bot.ui.tap import Tap

_BEGINNINGS, _TAPS, _TRIES = Limit(6), Limit(120), Limit(30)


class LearningTaps:
    def __init__(self, services: Services, reviewer: Reviewer, practice: Practice) -> None:
        self._services, self._practice = services, practice
        self._tutor = Tutor(services, reviewer, across=practice is OF_RECENT_MATCHES)

    @property
    def handlers(self) -> dict[str, TapHandler]:
        own = {
            Learn.BEGIN: self._begin,
            Learn.SHOW: self._show,
            Learn.SOLUTION: self._solution,
            Learn.NEXT: self._next,
        }
        handlers = {self._practice.prefix + action: handler for action, handler in own.items()}
        return {**handlers, **dict.fromkeys(self._practice.actions, self._try)}

    def _sheet(self, reply: Reply, exercise: Exercise) -> Sheet:
        emojis = self._services.drawing.emojis.get(exercise.moment.match.game, {})
        return Sheet(exercise, self._practice, emojis, reply.caller.on_page)

    async def _tapped(self, reply: Reply, tap: Tap) -> Sheet:
        self._services.allowances.spend(reply.caller.user_id, _TAPS)
        exercise = await self._tutor.at(reply.caller, Place(tap.subject, tap.revision))
        return self._sheet(reply, exercise)

    async def _begin(self, reply: Reply, tap: Tap) -> None:
        reply.expect_private()
        self._services.allowances.spend(reply.caller.user_id, _BEGINNINGS)
        exercise = await self._tutor.first(reply.caller, tap.subject)
        await reply.private(self._sheet(reply, exercise).asking())

    async def _next(self, reply: Reply, tap: Tap) -> None:
        self._services.allowances.spend(reply.caller.user_id, _TAPS)
        exercise = await self._tutor.after(reply.caller, Place(tap.subject, tap.revision))
        await reply.update(self._sheet(reply, exercise).asking())

    async def _show(self, reply: Reply, tap: Tap) -> None:
        await reply.update((await self._tapped(reply, tap)).asking())

    async def _solution(self, reply: Reply, tap: Tap) -> None:
        await reply.update((await self._tapped(reply, tap)).solution())

    async def _try(self, reply: Reply, tap: Tap) -> None:
        """Of a control that makes several moves, the first is the answer."""
        sheet = await self._tapped(reply, tap)
        state = sheet.exercise.moment.state
        moves, path = self._practice.read(tap, state)
        if not moves or moves[0] not in state.legal_moves():
            await reply.update(sheet.asking(path))
            return
        self._services.allowances.spend(reply.caller.user_id, _TRIES)
        if await self._tutor.accepts(reply.caller, sheet.exercise, moves[0]):
            await reply.update(sheet.solved(moves[0], path))
        else:
            await reply.update(sheet.asking(path, moves[0]))
