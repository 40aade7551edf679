"""Commands about matches that have been opened."""

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.boards import words
from bot.boards.listing import games_screen
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog
from bot.cogs.options import MATCH, MatchNumber
from bot.cogs.suggestions import read_suggestion, suggest_matches, suggest_moves
from bot.matches.allowances import Costly
from bot.matches.refusal import Refusal


class Matches(ClubCog):
    @app_commands.command(description="Type a move in your match in this channel.")
    @app_commands.describe(move="Your move. /help shows how each game writes them.", match=MATCH)
    async def move(
        self, interaction: Interaction, move: Range[str, 1, 100], match: MatchNumber | None = None
    ) -> None:
        reply = Reply.to(interaction)
        named, move = read_suggestion(move)
        found = await self.club.finder.to_move_in(reply.caller, match or named)
        played = await self.club.play.move(found.id, interaction.user.id, move, None)
        await self.presenter.post(reply, played)

    @app_commands.command(description="List your open matches.")
    async def games(self, interaction: Interaction) -> None:
        matches = await self.club.finder.mine(interaction.user.id)
        pinged = await self.club.privacy.wants_pings(interaction.user.id)
        await Reply.to(interaction).private(games_screen(matches, interaction.user.id, pinged))

    @app_commands.command(description="Post a match's board again, at the bottom.")
    @app_commands.describe(match=MATCH)
    async def board(self, interaction: Interaction, match: MatchNumber | None = None) -> None:
        reply = Reply.to(interaction)
        self.club.allowances.spend(interaction.user.id, Costly.REPOST)
        found = await self.club.finder.meant_or_elsewhere(reply.caller, match)
        # A match moves only out of a dead channel, or it could be hidden from an opponent.
        if found.channel_id != reply.caller.channel_id and (
            found.guild_id != reply.caller.guild_id
            or not found.in_server
            or not await self.channels.is_dead(found.channel_id)
        ):
            raise Refusal(f"Match {found.id} is played elsewhere: {words.link(found)}")
        await self.presenter.post(reply, found)

    @app_commands.command(
        description="End a match. Your own counts as resigned once both sides have moved."
    )
    @app_commands.describe(match=MATCH)
    async def stop(self, interaction: Interaction, match: MatchNumber | None = None) -> None:
        reply = Reply.to(interaction)
        found = await self.club.finder.to_stop(reply.caller, match)
        stopped = await self.club.play.stop(found.id, reply.caller)
        await reply.private(f"{words.title(stopped)}\n{words.result(stopped)}")
        await self.presenter.refresh(reply, stopped)

    @move.autocomplete("move")
    async def _moves(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_moves(self.club.finder, interaction, typed)

    @move.autocomplete("match")
    @board.autocomplete("match")
    @stop.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await suggest_matches(self.club.finder, interaction, typed)
