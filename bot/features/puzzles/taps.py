"""What the puzzles' buttons do."""

import asyncio

from bot import pictures
from bot.core.allowances import Limit
from bot.core.reach import require_server
from bot.features.puzzles import hunt, line
from bot.features.puzzles.attempts import Attempts
from bot.features.puzzles.model import Progress
from bot.features.puzzles.offer import DAILY_GAMES
from bot.features.puzzles.post_settings import PostSettings
from bot.features.puzzles.rankings import tables_for
from bot.features.puzzles.screens import boards, results, tables
from bot.features.puzzles.screens.actions import BOARD, Action
from bot.features.puzzles.screens.boards import Page
from bot.features.puzzles.screens.page import page_screen
from bot.games.registry import board_of
from bot.match.play.limits import STARTS
from bot.match.services import Services
from bot.ui.outlets import Reply, TapHandler, Undeliverable
from bot.ui.refusal import UnknownButton
from bot.ui.screen import File, Screen
from bot.ui.tap import Tap
from rules.puzzles import PUZZLE_GAMES

_TAPS, _LOOKUPS = Limit(150), Limit(15)
_HOURS = [*map(str, range(24))]


class PuzzleTaps:
    def __init__(self, services: Services, settings: PostSettings) -> None:
        self._services, self._settings = services, settings
        self._attempts = Attempts(services)
        self.handlers: dict[str, TapHandler] = dict.fromkeys(BOARD.actions, self._move) | {
            Action.OPEN: self._open,
            Action.SWITCH: self._switch,
            Action.MORE: self._more,
            Action.RESUME: self._resume,
            Action.SOLUTION: self._solution,
            Action.SHARE: self._share,
            Action.TABLE: self._table,
            Action.POST: self._set_post,
        }

    async def daily(self, reply: Reply, game: str | None) -> Screen:
        if game not in (None, *DAILY_GAMES):
            raise UnknownButton
        self._services.allowances.spend(reply.caller.user_id, STARTS)
        progress = await self._attempts.open_daily(reply.caller, game)
        return await self._screen(reply, progress, boards.page_of(progress, reply.caller))

    async def _open(self, reply: Reply, tap: Tap) -> None:
        reply.expect_private()
        await reply.private(await self.daily(reply, tap.detail or None))

    async def _switch(self, reply: Reply, tap: Tap) -> None:
        await reply.update(await self.daily(reply, tap.detail or None))

    async def _more(self, reply: Reply, tap: Tap) -> None:
        if tap.detail not in PUZZLE_GAMES:
            raise UnknownButton
        self._services.allowances.spend(reply.caller.user_id, STARTS)
        await self._show(reply, await self._attempts.open_practice(reply.caller, tap.detail))

    async def _progress(self, reply: Reply, tap: Tap) -> Progress:
        self._services.allowances.spend(reply.caller.user_id, _TAPS)
        async with self._services.store.reading() as tx:
            await self._services.conduct.require_unbanned(tx, reply.caller)
        return await self._attempts.progress(reply.caller, tap.subject)

    async def _resume(self, reply: Reply, tap: Tap) -> None:
        await self._show(reply, await self._progress(reply, tap), tap.detail)

    async def _move(self, reply: Reply, tap: Tap) -> None:
        """A tap on a board that is behind changes nothing, and brings that board up to date."""
        progress = await self._progress(reply, tap)
        attempt = progress.attempt
        state = (hunt.after if attempt.is_hunt else line.after)(progress.start, attempt.moves)
        is_live = tap.revision == attempt.revision and not attempt.is_over
        moves, path = BOARD.read(tap, state)
        if is_live and moves:
            progress = await self._attempts.play(reply.caller, progress, moves)
        attempt = progress.attempt
        if not is_live and not board_of(attempt.game).has_window:
            path = ""
        if tap.revision == attempt.revision - 1 and attempt.tried_here:
            page = boards.refutation_page(progress, path)
            await reply.update(await self._screen(reply, progress, page))
        else:
            await self._show(reply, progress, path)

    async def _solution(self, reply: Reply, tap: Tap) -> None:
        progress = await self._progress(reply, tap)
        attempt = progress.attempt
        if attempt.is_hunt or not attempt.is_over or not tap.detail.isdecimal():
            await self._show(reply, progress)
            return
        moves = await self._attempts.defence.solution(attempt)
        page = boards.solution_page(progress, moves, int(tap.detail))
        await reply.update(await self._screen(reply, progress, page))

    async def _share(self, reply: Reply, tap: Tap) -> None:
        self._services.allowances.spend(reply.caller.user_id, _LOOKUPS)
        progress = await self._progress(reply, tap)
        if not (progress.attempt.is_over and progress.attempt.is_daily):
            raise UnknownButton
        with await self._services.languages.around(reply.caller):
            screen = results.shared_screen(progress, reply.caller)
        sharing = progress.attempt, reply.caller.channel_id
        await self._attempts.note_shared(*sharing)
        try:
            await reply.post(screen)
        except Undeliverable as error:
            if error.forbidden or error.for_good:  # After any other failure it may have arrived.
                await self._attempts.note_unshared(*sharing)
            raise

    async def _table(self, reply: Reply, tap: Tap) -> None:
        require_server(reply.caller)
        self._services.allowances.spend(reply.caller.user_id, _LOOKUPS)
        reply.expect_private()
        found = await tables_for(self._services, reply.caller, tables.day_of(tap))
        await reply.private(tables.table_screen(found))

    async def _set_post(self, reply: Reply, tap: Tap) -> None:
        if tap.detail in _HOURS:
            await self._settings.switch_on(reply.caller, int(tap.detail))
        elif tap.detail == "off":
            await self._settings.switch_off(reply.caller)
        await reply.update(await self._settings.page(reply.caller))

    async def _show(self, reply: Reply, progress: Progress, path: str = "") -> None:
        page = boards.page_of(progress, reply.caller, path)
        await reply.update(await self._screen(reply, progress, page))

    async def _screen(self, reply: Reply, progress: Progress, page: Page) -> Screen:
        if reply.caller.on_page:
            return page_screen(progress, page)
        attempt, scene = progress.attempt, page.scene
        game = attempt.game
        scene.emojis = self._services.drawing.emojis.get(game, {})
        if not (attempt.offer.is_pictured and reply.may_attach):
            return boards.screen_of(attempt, page, is_pictured=False)
        screen = boards.screen_of(attempt, page, is_pictured=True)
        drawn = board_of(game).pictured(page.state.view(scene.seat), scene)
        moves = [played.move for played in scene.last_turn]
        mover = scene.last_turn[0].seat if moves else None
        png = await asyncio.to_thread(pictures.draw, game, drawn, moves, mover, low=True)
        screen.file = File(f"{game}.png", png, pictures.describe(game, drawn))
        return screen
