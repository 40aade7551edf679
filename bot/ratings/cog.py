"""/leaderboard and /profile."""

from discord import Interaction, User, app_commands

from bot.chat.options import in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.match.cog import Feature
from bot.match.events import (
    MatchFinished,
    MemberErased,
    ProfileRequested,
    RatingsRequested,
    ServerErased,
)
from bot.match.limits import Limit, require_server
from bot.match.model import MatchView
from bot.match.screens.board import Extras
from bot.ratings import screens
from bot.ratings.model import Profile, could_be_rated
from bot.ratings.rating import rate, tell_ratings
from bot.ratings.repository import RatingRepository
from bot.ui.outlets import Reply
from rules import GAMES
from rules.phrases import phrase

_LISTED_OF_ONE_GAME, _LISTED_OF_EACH = 20, 3
_LOOKUPS = Limit(15)


class Ratings(Feature):
    def install(self, router: Router) -> None:
        subscribe = self.services.events.subscribe
        subscribe(MatchFinished, rate)
        subscribe(RatingsRequested, tell_ratings)
        subscribe(MemberErased, lambda tx, event: RatingRepository(tx).erase_member(event.user_id))
        subscribe(ServerErased, lambda tx, event: RatingRepository(tx).erase_server(event.guild_id))
        self.services.drawing.contributors.append(self._add_footer)

    async def _add_footer(self, match: MatchView, extras: Extras) -> None:
        if could_be_rated(match):
            changes = []
            if match.result:
                async with self.services.store.reading() as tx:
                    changes = await RatingRepository(tx).changes_by(match.id)
            extras.footers.append(screens.footer(match, changes))

    def _admit(self, interaction: Interaction) -> Reply:
        reply = InteractionReply.to(interaction)
        require_server(reply.caller)
        self.services.allowances.spend(interaction.user.id, _LOOKUPS)
        return reply

    @in_servers_only
    @app_commands.command(description=phrase("See this server's highest ratings."))
    @app_commands.describe(game=phrase("One game's full list, rather than the top of each."))
    async def leaderboard(self, interaction: Interaction, game: str | None = None) -> None:
        reply = self._admit(interaction)
        games, limit = ([game], _LISTED_OF_ONE_GAME) if game else (list(GAMES), _LISTED_OF_EACH)
        async with self.services.store.reading() as tx:
            ratings, guild_id = RatingRepository(tx), reply.caller.guild_id
            boards = {name: await ratings.best(guild_id, name, limit) for name in games}
        await reply.post(screens.leaderboard_screen(boards))

    @in_servers_only
    @app_commands.command(description=phrase("See someone's record, ratings and recent games."))
    @app_commands.describe(user=phrase("Whose profile. Yours unless you say."))
    async def profile(self, interaction: Interaction, user: User | None = None) -> None:
        reply, user_id = self._admit(interaction), (user or interaction.user).id
        async with self.services.store.reading() as tx:
            ratings, whose = RatingRepository(tx), (reply.caller.guild_id, user_id)
            profile = Profile(user_id, await ratings.of(*whose), await ratings.results(*whose))
            added = await self.services.events.publish(tx, ProfileRequested(*whose))
        await reply.post(screens.profile_screen(profile, added.lines))
