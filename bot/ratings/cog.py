"""/leaderboard and /profile."""

import asyncio

from discord import Interaction, User, app_commands

from bot.chat.options import in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.db import Transaction
from bot.match import events
from bot.match.cog import Feature
from bot.match.limits import Limit, require_server
from bot.pictures.chart import line_chart
from bot.ratings import screens
from bot.ratings.footers import Footers
from bot.ratings.model import Leaderboard, Profile
from bot.ratings.rating import rate, tell_ratings
from bot.ratings.repository import RatingRepository
from bot.ratings.stakes import fix_stakes
from bot.ui.outlets import Reply
from rules import GAMES
from rules.phrases import phrase

_LISTED_OF_ONE_GAME, _LISTED_OF_EACH = 20, 3
_LOOKUPS = Limit(15)


class Ratings(Feature):
    def install(self, router: Router) -> None:
        subscribe = self.services.events.subscribe
        subscribe(events.MatchBegan, fix_stakes)
        subscribe(events.MatchFinished, rate)
        subscribe(events.RatingsRequested, tell_ratings)
        subscribe(events.MemberErased, lambda tx, e: RatingRepository(tx).erase_member(e.user_id))
        subscribe(events.ServerErased, lambda tx, e: RatingRepository(tx).erase_server(e.guild_id))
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
        games, limit = ([game], _LISTED_OF_ONE_GAME) if game else (list(GAMES), _LISTED_OF_EACH)
        async with self.services.store.reading() as tx:
            boards = [await self._table(tx, reply.caller.guild_id, name, limit) for name in games]
        await reply.post(screens.leaderboard_screen(boards))

    async def _table(self, tx: Transaction, guild_id: int, game: str, most: int) -> Leaderboard:
        ranked, provisional = [
            await RatingRepository(tx).best(guild_id, game, most, ranked)
            for ranked in (True, False)
        ]
        request = events.LeaderboardRequested(guild_id, game, most // 2)
        added = await self.services.events.publish(tx, request)
        return Leaderboard(game, ranked, provisional, added.lines).cut_to(most)

    @in_servers_only
    @app_commands.command(description=phrase("See someone's record, ratings and recent games."))
    @app_commands.describe(user=phrase("Whose profile. Yours unless you say."))
    async def profile(self, interaction: Interaction, user: User | None = None) -> None:
        reply, user_id = self._admit(interaction), (user or interaction.user).id
        async with self.services.store.reading() as tx:
            ratings, whose = RatingRepository(tx), (reply.caller.guild_id, user_id)
            own = await ratings.of(*whose)
            ranks = {rating.game: rank for rating in own if (rank := await ratings.rank_of(rating))}
            profile = Profile(user_id, own, ranks, await ratings.results(*whose))
            added = await self.services.events.publish(tx, events.ProfileRequested(*whose))
        chart = None
        if reply.may_attach and (game := profile.last_rated_game):
            chart = await asyncio.to_thread(line_chart, profile.trail(game, screens.CHARTED))
        await reply.post(screens.profile_screen(profile, added.lines, chart))
