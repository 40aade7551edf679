"""The parts of this package, wired together."""

from collections.abc import Callable
from contextlib import suppress

from bot.matches.ai_turns import AiTurns
from bot.matches.allowances import Allowances
from bot.matches.coach import Coach
from bot.matches.delivery import Channels, Delivery
from bot.matches.desk import Desk
from bot.matches.director import Director
from bot.matches.finder import Finder
from bot.matches.house import House
from bot.matches.lobbies import Lobbies
from bot.matches.offers import Offers
from bot.matches.play import Play
from bot.matches.pool import Pool
from bot.matches.privacy import Privacy
from bot.matches.pulse import Pulse
from bot.matches.retention import Retention
from bot.matches.standings import Standings
from bot.matches.sweep import Sweep
from bot.matches.timekeeper import Timekeeper
from bot.matches.tournaments import Tournaments
from bot.store import StoreError


class Club:
    def __init__(
        self, desk: Desk, channels: Channels, live_shards: Callable[[], list[int]]
    ) -> None:
        self.desk = desk
        self.pool = Pool()
        self.allowances = Allowances(desk.clock)
        self.lobbies = Lobbies(desk, self.allowances)
        self.play = Play(desk)
        self.offers = Offers(desk)
        self.coach = Coach(desk, self.pool, self.allowances)
        self.finder = Finder(desk)
        self.house = House(desk)
        self.standings = Standings(desk)
        self.tournaments = Tournaments(desk)
        self.ai = AiTurns(desk, self.pool)
        self.delivery = Delivery(desk, channels)
        self.retention = Retention(desk)
        self.privacy = Privacy(desk, self.delivery, self.tournaments, self.retention)
        self.timekeeper = Timekeeper(desk, self.delivery, Pulse(desk.shards, live_shards))
        desk.settle = self.timekeeper.settle
        director = Director(desk, channels)
        self.sweep = Sweep(desk, self.ai, self.delivery, director, self.timekeeper, self.retention)

    async def close(self) -> None:
        """Whatever is cut short here is still due in the database at the next start."""
        await self.sweep.cancel()
        await self.ai.tasks.cancel()
        await self.pool.close()
        with suppress(StoreError):
            await self.timekeeper.catch_up()
