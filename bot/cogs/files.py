"""/save and /load."""

import discord
from discord import Attachment, Interaction, User, app_commands
from discord.app_commands import Choice

from bot.boards.saving import saved_screen
from bot.chat.payload import SEND_FAILURES
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog
from bot.cogs.options import (
    CLOCK,
    CLOCK_CHOICES,
    LEVEL,
    MATCH,
    OPPONENT,
    LevelName,
    MatchNumber,
    opponent_from,
)
from bot.cogs.suggestions import suggest_matches
from bot.matches import history
from bot.matches.allowances import Costly
from bot.matches.lobbies import First, Terms
from bot.matches.pool import Urgency
from bot.matches.records import record_of
from bot.matches.refusal import Refusal, refusing
from bot.store.match import Player
from rules.record import LARGEST_FILE


async def _name_of(client: discord.Client, player: Player) -> str:
    """Names are not stored, so they are looked up for the file."""
    if player.level:
        return player.level.player_name
    if player.user_id:
        try:
            return (await client.fetch_user(player.user_id)).display_name
        except SEND_FAILURES:
            pass
    return "a player"


class Files(ClubCog):
    @app_commands.command(description="Get a match as a text file.")
    @app_commands.describe(match=MATCH)
    async def save(self, interaction: Interaction, match: MatchNumber | None = None) -> None:
        reply = Reply.to(interaction)
        self.club.allowances.spend(interaction.user.id, Costly.FILE)
        found = await self.club.finder.meant_or_last(reply.caller, match)
        found, record = await record_of(self.club.desk, found.id)
        first, second = [await _name_of(interaction.client, player) for player in found.players]
        await reply.private(saved_screen(found, record, (first, second)))

    @app_commands.command(description="Go on from a saved game.")
    @app_commands.rename(vs_ai="vs-ai")
    @app_commands.describe(
        file="A file from /save or from the terminal game.",
        opponent=OPPONENT,
        vs_ai=LEVEL,
        first="Who takes the side that is to move. You keep your own side unless you say.",
        clock=CLOCK,
    )
    @app_commands.choices(clock=CLOCK_CHOICES)
    async def load(
        self,
        interaction: Interaction,
        file: Attachment,
        opponent: User | None = None,
        vs_ai: LevelName | None = None,
        first: First | None = None,
        clock: str | None = None,
    ) -> None:
        reply, guest = Reply.to(interaction), opponent_from(interaction, opponent, vs_ai)
        self.club.allowances.spend(interaction.user.id, Costly.FILE)
        if file.size > LARGEST_FILE:
            raise Refusal("That file is too large: a saved game may have up to 1 MB.")
        try:
            data = await file.read()
        except SEND_FAILURES as error:
            raise Refusal("I could not fetch that file from Discord. Send it again.") from error
        with refusing("That file can't be loaded"):
            past = await self.club.pool.run(
                Urgency.HELP, interaction.user.id, history.of_file, data
            )
        record = past.record
        if first is None:
            own = record.seat_for(interaction.user.global_name or interaction.user.name)
            first = "me" if own == record.state.to_move else "opponent"
        terms = Terms(record.game, guest, first, history=past, clock=clock)
        await self.presenter.post(reply, await self.club.lobbies.open(reply.caller, terms))

    @save.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await suggest_matches(self.club.finder, interaction, typed)
