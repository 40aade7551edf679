"""Uploads tiles in the background. A board keeps to plain text until it has all of its own."""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.chat.failures import SEND_FAILURES
from bot.chat.router import Router
from bot.core.timing import DAY, HOUR, MINUTE
from bot.games.board import TILE
from bot.games.registry import board_of
from bot.match.cog import Feature
from rules import GAMES

if TYPE_CHECKING:
    from bot.pictures.canvas import Canvas

log = logging.getLogger(__name__)


def _painted(paint: Callable[["Canvas"], None]) -> bytes:
    from bot.pictures.canvas import Canvas  # Pillow is needed only at an app's first start.

    canvas = Canvas((TILE, TILE))
    paint(canvas)
    return canvas.png()


class Emojis(Feature):
    def install(self, router: Router) -> None:
        self._client = router.client
        self._due_at = 0.0
        self.services.scheduler.chore("Uploading emojis", self._is_due, self._catch_up)

    def _is_due(self) -> bool:
        return self._due_at <= self.services.now()

    async def _catch_up(self) -> None:
        """It also runs daily, since the app's owner can delete an emoji."""
        self._due_at = self.services.now() + HOUR
        try:
            held = {each.name: str(each) for each in await self._client.fetch_application_emojis()}
        except SEND_FAILURES as error:
            log.info("Boards keep to plain text for now, for want of emojis: %s", error)
            return
        wait = DAY
        for game in GAMES:
            try:
                wait = wait if await self._provide(game, held) else MINUTE
            except Exception as error:  # A plug-in paints its own tiles.
                log.warning("%s keeps to plain text for now, for want of emojis: %r", game, error)
                wait = min(wait, HOUR)
        self._due_at = self.services.now() + wait

    async def _provide(self, game: str, held: dict[str, str]) -> bool:
        """Only the process with shard 0 uploads, and one at a time, so no game waits for it."""
        tiles = board_of(game).tiles()
        names = {tile: f"{game.replace('-', '_')}_{tile}" for tile in tiles}
        for tile, name in names.items():
            if name not in held:
                if 0 not in self.services.shards.ids:
                    return False
                image = await asyncio.to_thread(_painted, tiles[tile])
                held[name] = str(
                    await self._client.create_application_emoji(name=name, image=image)
                )
        self.services.drawing.emojis[game] = {tile: held[name] for tile, name in names.items()}
        return True
