"""/settings."""

from discord import Interaction, app_commands

from bot.boards.settings import clocks_screen, settings_screen
from bot.boards.tap import Action, Tap
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog, on_tap
from bot.cogs.options import in_servers_only


class Settings(ClubCog):
    @in_servers_only
    @app_commands.command(description="Choose this server's channels, games, clock and threads.")
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: Interaction) -> None:
        reply = Reply.to(interaction)
        server = await self.club.house.settings(reply.caller)
        await reply.private(settings_screen(server, reply.caller.home_id))

    @on_tap(Action.CLOCKS)
    async def clocks(self, reply: Reply, tap: Tap, user: int) -> None:
        await reply.update(clocks_screen())

    @on_tap(Action.SETTING)
    async def change(self, reply: Reply, tap: Tap, user: int) -> None:
        name, _, value = tap.detail.partition(" ")
        server = await self.club.house.settings(reply.caller, (name, value))
        await reply.update(settings_screen(server, reply.caller.home_id))
