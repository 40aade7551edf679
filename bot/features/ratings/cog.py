"""/leaderboard and /profile."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from discord import Interaction, User, app_commands

from bot.chat.options import in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.allowances import Limit
from bot.core.events import MemberErased, ServerErased
from bot.core.reach import require_server
from bot.db import Transaction
from bot.features.ratings import screens
from bot.features.ratings.footers import Footers
from bot.features.ratings.model import TABLES, Finished, Leaderboard, Profile
from bot.features.ratings.rating import rate, unrate
from bot.features.ratings.repository import RatingRepository
from bot.features.ratings.stakes import fix_stakes
from bot.match import events
from bot.match.cog import Feature
from bot.match.services import Services
from bot.pictures.chart import line_chart
from bot.ui.caller import Caller
from bot.ui.outlets import Reply
from bot.ui.screen import Screen
from rules import GAMES
from rules.phrases import phrase

_LISTED_OF_ONE_GAME, _LISTED_OF_EACH = 20, 3
_RECENT_GAMES = 5
_LOOKUPS = Limit(15)


ProfileSection = Callable[[Transaction, int, int, float], Awaitable[list[str]]]
"""Another feature's lines for a profile, given the server, the member and the time."""
LeaderboardSection = Callable[[Transaction, int, str, int], Awaitable[list[str]]]
"""The same for a leaderboard, given the server, the game and how many members it may name."""


class Ratings(Feature):
    def __init__(
        self,
        services: Services,
        router: Router,
        in_profile: Sequence[ProfileSection],
        in_leaderboard: LeaderboardSection,
    ) -> None:
        self._in_profile, self._in_leaderboard = in_profile, in_leaderboard
        super().__init__(services, router)

    def install(self, router: Router) -> None:
        subscribe = self.services.events.subscribe
        subscribe(events.MatchBegan, fix_stakes)
        subscribe(events.MatchFinished, rate)
        subscribe(events.ResultCorrected, unrate)
        subscribe(MemberErased, lambda tx, e: RatingRepository(tx).erase_member(e.user_id))
        subscribe(ServerErased, lambda tx, e: RatingRepository(tx).erase_server(e.guild_id))
        self.services.drawing.contributors.append(Footers(self.services.store).add)

    def _admit(self, interaction: Interaction) -> Reply:
        reply = InteractionReply.to(interaction)
        require_server(reply.caller)
        self.services.allowances.spend(interaction.user.id, _LOOKUPS)
        return reply

    @in_servers_only
    @app_commands.command(
        description=phrase("See this server's highest ratings and ladder climbs.")
    )
    @app_commands.describe(game=phrase("One game's full list, rather than the top of each."))
    async def leaderboard(self, interaction: Interaction, game: str | None = None) -> None:
        reply = self._admit(interaction)
        with await self.services.languages.around(reply.caller):
            screen = await self._leaderboard(reply, game)
        await reply.post(screen)

    async def _leaderboard(self, reply: Reply, game: str | None) -> Screen:
        games, limit = ([game], _LISTED_OF_ONE_GAME) if game else (list(GAMES), _LISTED_OF_EACH)
        games = [pool for name in games for pool in (name, name + TABLES)]
        async with self.services.store.reading() as tx:
            boards = [await self._table(tx, reply.caller.guild_id, name, limit) for name in games]
        return screens.leaderboard_screen(boards)

    async def _table(self, tx: Transaction, guild_id: int, game: str, most: int) -> Leaderboard:
        ranked, provisional = [
            await RatingRepository(tx).best(guild_id, game, most, ranked)
            for ranked in (True, False)
        ]
        added = await self._in_leaderboard(tx, guild_id, game, most // 2)
        members = await RatingRepository(tx).count(guild_id, game)
        return Leaderboard(game, ranked, provisional, added, members).cut_to(most)

    @in_servers_only
    @app_commands.command(description=phrase("See someone's record, ratings and recent games."))
    @app_commands.describe(user=phrase("Whose profile. Yours unless you say."))
    async def profile(self, interaction: Interaction, user: User | None = None) -> None:
        reply = self._admit(interaction)
        with await self.services.languages.around(reply.caller):
            screen = await self._profile(reply, (user or interaction.user).id)
        await reply.post(screen)

    async def _profile(self, reply: Reply, user_id: int) -> Screen:
        async with self.services.store.reading() as tx:
            ratings, whose = RatingRepository(tx), (reply.caller.guild_id, user_id)
            own = await ratings.of(*whose)
            ranks = {rating.game: rank for rating in own if (rank := await ratings.rank_of(rating))}
            results = await ratings.results(*whose)
            now = self.services.now()
            added = [line for add in self._in_profile for line in await add(tx, *whose, now)]
        profile = Profile(user_id, own, ranks, results, await self._recent(reply.caller, results))
        chart = None
        if reply.may_attach and (game := profile.last_rated_game):
            chart = await asyncio.to_thread(line_chart, profile.trail(game, screens.CHARTED))
        return screens.profile_screen(profile, added, chart)

    async def _recent(self, caller: Caller, results: list[Finished]) -> list[Finished]:
        """The whole channel reads a profile, so it names no game of another that is private."""
        latest, visibility = results[:_RECENT_GAMES], self.services.visibility
        shown = {caller.channel_id}
        for channel_id in {result.channel_id for result in latest} - shown:
            if await visibility.is_public(caller.guild_id, channel_id):
                shown.add(channel_id)
        return [result for result in latest if result.channel_id in shown]
