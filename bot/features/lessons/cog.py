"""/learn, and the taps on a lesson's board."""

import logging
from collections.abc import Sequence
from functools import partial

from discord import Interaction, app_commands

from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.allowances import Limit
from bot.core.events import MemberErased, ServerErased
from bot.features.lessons import newcomers, screens
from bot.features.lessons.errors import LessonChanged
from bot.features.lessons.games import LESSONS, TABLE_LESSONS
from bot.features.lessons.repository import KnownGames
from bot.features.lessons.screens import PRACTICE, Action, Page
from bot.games.lesson import Lesson, play_all
from bot.match.cog import Feature
from bot.match.errors import GameMissing
from bot.match.events import MatchFinished
from bot.ui.caller import Caller
from bot.ui.links import Link
from bot.ui.outlets import Reply, TapHandler
from bot.ui.screen import Screen
from bot.ui.tap import Tap
from rules import GAMES, IllegalMove
from rules.phrases import phrase

log = logging.getLogger(__name__)
_FINISHES = Limit(30)


class Lessons(Feature):
    def install(self, router: Router) -> None:
        for name, cause in LESSONS.broken().items():
            log.warning("The lesson %r is skipped: %r", name, cause)
        services = self.services
        services.drawing.contributors.append(partial(newcomers.offer_lesson, services.store))
        services.events.subscribe(MatchFinished, newcomers.note_players)
        services.events.subscribe(MemberErased, newcomers.forget)
        services.events.subscribe(ServerErased, newcomers.forget_server)
        taps: dict[str, TapHandler] = {
            Link.LEARN: self._enter,
            Link.LEARN_HERE: self._enter,
            Action.STEP: self._turn_to,
            Action.SHOW: self._show,
        }
        router.add_taps(
            taps | dict.fromkeys(PRACTICE.actions, self._try),
            about="lesson",
            repeatable=[Action.STEP],
        )

    @app_commands.command(description=phrase("Learn a game in two minutes, move by move."))
    @app_commands.describe(game=phrase("The game that you want to learn."))
    async def learn(self, interaction: Interaction, game: str | None = None) -> None:
        reply = InteractionReply.to(interaction)
        await reply.private(await self._opening(reply.caller, game))

    async def _require(self, caller: Caller, game: str) -> None:
        if game not in GAMES:
            raise GameMissing(game)
        async with self.services.store.reading() as tx:
            await self.services.servers.require(tx, caller, game)

    async def _opening(self, caller: Caller, game: str | None) -> Screen:
        if not game:
            async with self.services.store.reading() as tx:
                return screens.choice_screen(await self.services.servers.games_for(tx, caller))
        await self._require(caller, game)
        if game not in LESSONS:
            return screens.rules_screen(GAMES[game])
        return self._page(caller, LESSONS[game], 0).asking()

    def _page(self, caller: Caller, lesson: Lesson, index: int) -> Page:
        return Page(
            lesson, index, self.services.drawing.emojis.get(lesson.game, {}), caller.on_page
        )

    async def _tapped(self, reply: Reply, tap: Tap) -> Page:
        lessons = *LESSONS.values(), *TABLE_LESSONS.values()
        lesson = next((each for each in lessons if each.number == tap.subject), None)
        if lesson is None or tap.revision >= len(lesson.steps):
            raise LessonChanged
        await self._require(reply.caller, lesson.game)
        return self._page(reply.caller, lesson, tap.revision)

    async def _enter(self, reply: Reply, tap: Tap) -> None:
        show = reply.update if tap.action == Link.LEARN_HERE else reply.private
        await show(await self._opening(reply.caller, tap.detail))

    async def _turn_to(self, reply: Reply, tap: Tap) -> None:
        await reply.update((await self._tapped(reply, tap)).asking())

    async def _show(self, reply: Reply, tap: Tap) -> None:
        page = await self._tapped(reply, tap)
        await self._solve(reply, page, page.step.answer(page.start), "")

    async def _try(self, reply: Reply, tap: Tap) -> None:
        page = await self._tapped(reply, tap)
        state = page.start
        moves, path = PRACTICE.read(tap, state)
        if page.step.is_whole_turn:
            moves, path = [*path.split(), *moves], ""
        try:
            reached, _turn = play_all(state, moves)
        except IllegalMove:
            raise LessonChanged from None
        if page.step.is_whole_turn and reached.to_move == state.to_move and not reached.outcome:
            await reply.update(page.going_on(moves))
        elif moves and page.step.fault_of(moves) is None:
            await self._solve(reply, page, moves, path)
        else:
            await reply.update(page.asking(path, moves))

    async def _solve(self, reply: Reply, page: Page, moves: Sequence[str], path: str) -> None:
        if page.is_last:
            self.services.allowances.spend(reply.caller.user_id, _FINISHES)
            async with self.services.store.writing() as tx:
                await KnownGames(tx).add(reply.caller.user_id, page.lesson.game)
        await reply.update(page.solved(moves, path))
