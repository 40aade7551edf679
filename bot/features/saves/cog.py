"""/save and /load."""

from discord import Attachment, Client, Interaction, User, app_commands
from discord.app_commands import Choice

from bot.chat.failures import SEND_FAILURES
from bot.chat.options import MatchNumber
from bot.chat.people import name_of
from bot.chat.reply import InteractionReply
from bot.core.allowances import Limit
from bot.features.saves import errors, screens
from bot.jobs.pool import Urgency
from bot.match.cog import (
    CLOCK,
    CLOCK_CHOICES,
    LADDER,
    LEVEL,
    MATCH,
    OPPONENT,
    Feature,
    LevelChoice,
    opponent_from,
)
from bot.match.errors import refusing
from bot.match.parts import Player
from bot.match.play import history
from bot.match.play.lobby import First, Request
from bot.match.screens import saved
from rules.phrases import phrase
from rules.record import LARGEST_FILE

_FILES = Limit(15)


async def _name_of(client: Client, player: Player) -> str:
    return (player.user_id and await name_of(client, player.user_id)) or saved.name(player)


class Saves(Feature):
    @app_commands.command(description=phrase("Get a match as a text file."))
    @app_commands.describe(match=MATCH)
    async def save(self, interaction: Interaction, match: MatchNumber | None = None) -> None:
        reply, services = InteractionReply.to(interaction), self.services
        services.allowances.spend(interaction.user.id, _FILES)
        found = await services.resolver.meant_or_last(reply.caller, match)
        found, record = await services.matches.record_of(found.id)
        if not found.has_begun:
            raise errors.NothingPlayed
        if found.rules.has_secrets and found.result is None:
            raise errors.StillSecret
        names = [await _name_of(interaction.client, who) for who in found.seats.players]
        await reply.private(screens.saved_screen(found.view(), record, names))

    @app_commands.command(description=phrase("Go on from a saved game."))
    @app_commands.rename(vs_ai="vs-ai")
    @app_commands.describe(
        file=phrase("A file from /save or from the terminal game."),
        opponent=OPPONENT,
        vs_ai=LEVEL,
        first=phrase("Who takes the side that is to move. You keep your own side unless you say."),
        clock=CLOCK,
    )
    @app_commands.choices(clock=CLOCK_CHOICES)
    async def load(
        self,
        interaction: Interaction,
        file: Attachment,
        opponent: User | None = None,
        vs_ai: LevelChoice | None = None,
        first: First | None = None,
        clock: str | None = None,
    ) -> None:
        reply, services, user = InteractionReply.to(interaction), self.services, interaction.user
        guest = opponent_from(interaction, opponent, vs_ai)
        services.allowances.spend(user.id, _FILES)
        if file.size > LARGEST_FILE:
            raise errors.TooLarge
        try:
            data = await file.read()
        except SEND_FAILURES as error:
            raise errors.NotFetched from error
        with refusing(errors.BadFile):
            past = await services.pool.run(Urgency.HELP, user.id, history.of_file, data)
        record = past.record
        own = None if first else record.seat_for(user.global_name or user.name)
        request = Request(
            record.game,
            guest,
            first or "me",
            history=past,
            clock=clock,
            ladder=vs_ai == LADDER,
            seat=own,
        )
        await services.presenter.answer(reply, await services.lobby.open(reply.caller, request))
        if record.unused:
            await reply.private(saved.unused(record.unused))

    @save.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await self.matches_like(interaction, typed)
