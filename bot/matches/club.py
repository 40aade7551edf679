"""The parts of this package, wired together."""

from contextlib import suppress

from bot.matches.ai_turns import AiTurns
from bot.matches.delivery import Channels, Delivery
from bot.matches.desk import Desk
from bot.matches.finder import Finder
from bot.matches.lobbies import Lobbies
from bot.matches.play import Play
from bot.matches.pool import Pool
from bot.matches.sweep import Sweep
from bot.store import StoreError


class Club:
    def __init__(self, desk: Desk, channels: Channels) -> None:
        self.desk = desk
        self.pool = Pool()
        self.lobbies = Lobbies(desk)
        self.play = Play(desk)
        self.finder = Finder(desk)
        self.ai = AiTurns(desk, self.pool)
        self.delivery = Delivery(desk, channels)
        self.sweep = Sweep(desk, self.ai, self.delivery)

    async def close(self) -> None:
        """Whatever is cut short here is still due in the database at the next start."""
        await self.sweep.cancel()
        await self.ai.tasks.cancel()
        await self.pool.close()
        with suppress(StoreError):
            await self.delivery.flush()
