"""Commands about people: their standing, their pings and their data."""

from discord import Interaction, User, app_commands

from bot.boards.privacy import forget_screen
from bot.boards.screen import Screen
from bot.boards.standings import leaderboard_screen, profile_screen
from bot.boards.tap import Action, Tap
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog, on_tap
from bot.cogs.options import GAME_CHOICES, in_servers_only
from bot.matches.allowances import Costly


class Members(ClubCog):
    @in_servers_only
    @app_commands.command(description="See this server's highest ratings.")
    @app_commands.describe(game="One game's full list, rather than the top of each.")
    @app_commands.choices(game=GAME_CHOICES)
    async def leaderboard(self, interaction: Interaction, game: str | None = None) -> None:
        reply = Reply.to(interaction)
        self.club.allowances.spend(interaction.user.id, Costly.LOOKUP)
        boards = await self.club.standings.leaderboard(reply.caller, game)
        await reply.post(leaderboard_screen(boards))

    @in_servers_only
    @app_commands.command(description="See someone's record, ratings and recent games.")
    @app_commands.describe(user="Whose profile. Yours unless you say.")
    async def profile(self, interaction: Interaction, user: User | None = None) -> None:
        reply = Reply.to(interaction)
        self.club.allowances.spend(interaction.user.id, Costly.LOOKUP)
        profile = await self.club.standings.profile(reply.caller, (user or interaction.user).id)
        await reply.post(profile_screen(profile))

    @app_commands.command(name="forget-me", description="Erase all that the bot keeps about you.")
    async def forget_me(self, interaction: Interaction) -> None:
        await Reply.to(interaction).private(forget_screen())

    @on_tap(Action.FORGET)
    async def forget(self, reply: Reply, tap: Tap, user: int) -> None:
        self.club.allowances.spend(user, Costly.ERASURE)
        await self.club.privacy.forget(user)
        await reply.update(Screen("Done. I keep nothing about you now."))

    @on_tap(Action.PINGS)
    async def pings(self, reply: Reply, tap: Tap, user: int) -> None:
        await self.club.privacy.set_pings(user, tap.detail == "on")
        await reply.private(f"Your “your turn” pings are {tap.detail}. `/games` has the switch.")
