"""A season of a club whose members' strengths are known, played through the real core."""

from random import Random
from statistics import correlation

from bot.core.timing import DAY
from bot.features.ratings.repository import RatingRepository
from bot.match.parts import Player
from bot.match.play.lobby import Request
from bot.ui.caller import Caller, Permission
from rules import Level, choose_move

GAME, MEMBERS, SPREAD = "tictactoe", 50, 300


class Season:
    """Member n is the nth strongest. Strengths are in Elo points, and lots decide each game."""

    def __init__(self, room, seed):
        self._room, self._services, self._rng = room, room.bot.services, Random(seed)
        drawn = sorted((self._rng.gauss(0, SPREAD) for _ in range(MEMBERS)), reverse=True)
        self.strengths = dict(enumerate(drawn, 1))

    async def play_rounds(self, rounds):
        """One a day, with opponents drawn by lot."""
        for _ in range(rounds):
            order = self._rng.sample(list(self.strengths), MEMBERS)
            for one, other in zip(order[::2], order[1::2], strict=True):
                odds = 10 ** ((self.strengths[one] - self.strengths[other]) / 400)
                await self.beat(
                    *(one, other)[:: 1 if self._rng.random() < odds / (1 + odds) else -1]
                )
            self._room.now += DAY

    async def beat(self, winner, loser, moves=("1", "2")):
        match = await self._open(winner, Player(loser))
        await self._services.seating.join(match.id, self._caller(loser))
        for member, move in zip((winner, loser), moves, strict=False):
            await self._services.play.move(match.id, member, move, None)
        await self._services.play.resign(match.id, loser)

    async def beat_easy(self, member):
        while True:
            match = await self._open(member, Player(level=Level.EASY))
            while match.result is None:
                level = Level.EASY if match.awaits_ai else Level.EXPERT
                async with self._services.matches.changing(match.id) as change:
                    await change.play(choose_move(match.state, level, self._rng))
                match = change.match
            if match.result.winner == match.seats.of(member):
                return

    async def _open(self, host, opponent):
        self._room.now += 3  # Keeps within a member's allowance.
        return await self._services.lobby.open(self._caller(host), Request(GAME, opponent, "me"))

    def _caller(self, member):
        room = self._room
        return Caller(member, room.guild.id, room.channel.id, lacks=(Permission.SEND_MESSAGES,))

    async def table(self):
        async with self._room.store.reading() as tx:
            return await RatingRepository(tx).best(self._room.guild.id, GAME, 99, ranked=True)

    async def place_of(self, member):
        return [rating.user_id for rating in await self.table()].index(member) + 1

    async def agreement(self):
        """Spearman's correlation of the places with the strengths."""
        members = [rating.user_id for rating in await self.table()]
        return correlation(members, range(len(members)))
