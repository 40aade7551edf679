"""/puzzle, and /puzzle-post for a server's managers."""

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat.options import in_servers_only, suggest_zones
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.db import Transaction
from bot.match.cog import Feature
from bot.match.events import MemberErased, ProfileRequested, ServerErased, TimeSetBack
from bot.match.limits import Limit
from bot.match.timing import HOUR
from bot.puzzles import days, errors
from bot.puzzles.offer import DAILY_GAMES
from bot.puzzles.post import POSTS_A_SECOND, Poster, PostSettings
from bot.puzzles.repository import (
    POSTS_DUE,
    ErasureRepository,
    PostRepository,
    SolverRepository,
    TableRepository,
)
from bot.puzzles.screens.refusals import refused
from bot.puzzles.screens.results import profile_line
from bot.puzzles.screens.settings import settings_screen
from bot.puzzles.taps import PuzzleTaps
from bot.puzzles.tidying import Tidying
from bot.ui.refusal import wording
from rules import GAMES
from rules.phrases import phrase

_CHANGES = Limit(15)

wording.register(errors.PuzzleRefusal, refused)


class Puzzles(Feature):
    def install(self, router: Router) -> None:
        services, subscribe = self.services, self.services.events.subscribe
        poster, tidying = Poster(services), Tidying(services)
        self._settings = PostSettings(services)
        self._taps = PuzzleTaps(services, self._settings)
        router.add_taps(self._taps.handlers, about="attempt")
        services.scheduler.when_due(
            "The puzzles of server", POSTS_DUE, poster.attend, POSTS_A_SECOND, may_wait=HOUR
        )
        services.scheduler.chore("Tidying puzzles", tidying.is_due, tidying.tidy)
        subscribe(TimeSetBack, poster.turn_back)
        subscribe(ProfileRequested, self._add_streak)
        subscribe(MemberErased, lambda tx, event: ErasureRepository(tx).erase_member(event.user_id))
        subscribe(
            ServerErased, lambda tx, event: ErasureRepository(tx).erase_server(event.guild_id)
        )

    async def _add_streak(self, tx: Transaction, request: ProfileRequested) -> None:
        """Only where they have played lately, since anyone can ask for anyone's profile."""
        if await TableRepository(tx).has_entered(request.guild_id, request.user_id):
            streak = (await SolverRepository(tx).get(request.user_id)).streak
            zone = (await PostRepository(tx).get(request.guild_id)).zone
            if streak.best:
                request.lines.append(profile_line(streak, days.day_at(self.services.now(), zone)))

    @app_commands.command(description=phrase("Solve today's puzzle, in private."))
    @app_commands.describe(game=phrase("Which game's. They take turns unless you say."))
    @app_commands.choices(game=[Choice(name=GAMES[game].title, value=game) for game in DAILY_GAMES])
    async def puzzle(self, interaction: Interaction, game: str | None = None) -> None:
        reply = InteractionReply.to(interaction)
        await reply.private(await self._taps.daily(reply, game))

    @in_servers_only
    @app_commands.command(
        name="puzzle-post", description=phrase("Have the puzzles posted in this channel each day.")
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        hour=phrase("Post here at this hour, from 0 to 23."),
        timezone=phrase("Where the puzzles change at midnight, such as Europe/Paris."),
    )
    @app_commands.autocomplete(timezone=suggest_zones)
    async def post(
        self,
        interaction: Interaction,
        hour: Range[int, 0, 23] | None = None,
        timezone: str | None = None,
    ) -> None:
        reply = InteractionReply.to(interaction)
        self.services.allowances.spend(reply.caller.user_id, _CHANGES)
        post = await self._settings.change(reply.caller, hour, timezone)
        await reply.private(settings_screen(post, reply.caller, self.services.now()))
