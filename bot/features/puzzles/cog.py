"""/puzzle."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.events import MemberErased, ServerErased, TimeSetBack, ZoneChanged
from bot.core.timing import HOUR
from bot.features.puzzles import errors
from bot.features.puzzles.offer import DAILY_GAMES
from bot.features.puzzles.post import POSTS_A_SECOND, Poster
from bot.features.puzzles.post_settings import PostSettings
from bot.features.puzzles.repository import (
    POSTS_DUE,
    ErasureRepository,
)
from bot.features.puzzles.screens.actions import Action
from bot.features.puzzles.screens.refusals import refused
from bot.features.puzzles.taps import PuzzleTaps
from bot.features.puzzles.tidying import Tidying
from bot.match.cog import Feature
from bot.ui.refusal import wording
from rules import GAMES
from rules.phrases import phrase

wording.register(errors.PuzzleRefusal, refused)


class Puzzles(Feature):
    def install(self, router: Router) -> None:
        services, subscribe = self.services, self.services.events.subscribe
        poster, tidying = Poster(services), Tidying(services)
        settings = PostSettings(services)
        self._taps = PuzzleTaps(services, settings)
        router.add_taps(
            self._taps.handlers, about="attempt", repeatable=[Action.SOLUTION, Action.RESUME]
        )
        services.scheduler.when_due(
            "The puzzles of server", POSTS_DUE, poster.attend, POSTS_A_SECOND, may_wait=HOUR
        )
        services.scheduler.chore("Tidying puzzles", tidying.is_due, tidying.tidy)
        subscribe(TimeSetBack, poster.turn_back)
        subscribe(ZoneChanged, settings.follow_zone)
        subscribe(MemberErased, tidying.forget)
        subscribe(
            ServerErased, lambda tx, event: ErasureRepository(tx).erase_server(event.guild_id)
        )

    @app_commands.command(description=phrase("Solve today's puzzle, in private."))
    @app_commands.describe(game=phrase("Which game's. They take turns unless you say."))
    @app_commands.choices(game=[Choice(name=GAMES[game].title, value=game) for game in DAILY_GAMES])
    async def puzzle(self, interaction: Interaction, game: str | None = None) -> None:
        reply = InteractionReply.to(interaction)
        await reply.private(await self._taps.daily(reply, game))
