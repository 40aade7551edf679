"""The /help command."""

from discord import Interaction, app_commands

from bot.boards.help import help_screen
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog
from bot.cogs.options import GAME_CHOICES


class Help(ClubCog):
    @app_commands.command(description="See the commands, or the rules of a game.")
    @app_commands.describe(game="The game whose rules you want.")
    @app_commands.choices(game=GAME_CHOICES)
    async def help(self, interaction: Interaction, game: str | None = None) -> None:
        await Reply.to(interaction).private(help_screen(game))
