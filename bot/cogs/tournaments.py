"""/tournament, and the buttons of its sign-up."""

from discord import Interaction, app_commands

from bot.boards.tap import Action, Tap
from bot.boards.tournament import add_ai_screen, tournament_screen
from bot.chat.reply import Reply
from bot.cogs.base import ClubCog, on_tap
from bot.cogs.options import CLOCK_CHOICES, GAME_CHOICES, in_servers_only
from bot.matches.allowances import Costly
from bot.matches.timing import NO_CLOCK
from bot.store.tournament import Stage
from rules import Level


class Tournaments(ClubCog):
    tournament = in_servers_only(
        app_commands.Group(name="tournament", description="Everyone plays everyone.")
    )

    @tournament.command(description="Open the sign-up for a round-robin tournament.")
    @app_commands.describe(
        game="The game to play.",
        clock="The time for each move. The server's default, or 15 minutes, unless you say.",
    )
    @app_commands.choices(
        game=GAME_CHOICES, clock=[c for c in CLOCK_CHOICES if c.value != NO_CLOCK]
    )
    async def create(self, interaction: Interaction, game: str, clock: str | None = None) -> None:
        reply = Reply.to(interaction)
        self.club.allowances.spend(interaction.user.id, Costly.START)
        created = await self.club.tournaments.create(reply.caller, game, clock)
        posted = await reply.post(tournament_screen(created))
        await self.club.tournaments.posted(created.id, posted.message_id)

    @tournament.command(description="See the table of the tournament here.")
    async def standings(self, interaction: Interaction) -> None:
        reply = Reply.to(interaction)
        await reply.private(tournament_screen(await self.club.tournaments.meant(reply.caller)))

    @tournament.command(description="Drop out. Once it has started, you lose your remaining games.")
    async def leave(self, interaction: Interaction) -> None:
        reply = Reply.to(interaction)
        found = await self.club.tournaments.meant(reply.caller)
        left = await self.club.tournaments.leave(found.id, interaction.user.id)
        cost = "" if left.stage is Stage.SIGN_UP else " Your remaining games count as lost."
        await reply.private(f"You have left tournament {left.id}.{cost}")

    @tournament.command(description="Call off the tournament that you created here.")
    async def cancel(self, interaction: Interaction) -> None:
        reply = Reply.to(interaction)
        found = await self.club.tournaments.meant(reply.caller, or_own=False)
        await self.club.tournaments.cancel(found.id, reply.caller)
        await reply.private(f"Tournament {found.id} is cancelled.")

    @on_tap(Action.ENTER)
    async def enter(self, reply: Reply, tap: Tap, user: int) -> None:
        await reply.update(tournament_screen(await self.club.tournaments.join(tap.subject, user)))

    @on_tap(Action.WITHDRAW)
    async def withdraw(self, reply: Reply, tap: Tap, user: int) -> None:
        left = await self.club.tournaments.leave(tap.subject, user, forfeits=False)
        await reply.update(tournament_screen(left))

    @on_tap(Action.ENTER_AI)
    async def enter_ai(self, reply: Reply, tap: Tap, user: int) -> None:
        tournaments = self.club.tournaments
        if tap.detail:
            entered = await tournaments.add_ai(tap.subject, reply.caller, Level(tap.detail))
            await reply.update(add_ai_screen(entered))
        else:
            await reply.private(
                add_ai_screen(await tournaments.for_host(tap.subject, reply.caller))
            )

    @on_tap(Action.WITHDRAW_AI)
    async def withdraw_ai(self, reply: Reply, tap: Tap, user: int) -> None:
        tournament = await self.club.tournaments.remove_ai(tap.subject, reply.caller)
        await reply.update(add_ai_screen(tournament))

    @on_tap(Action.START)
    async def start(self, reply: Reply, tap: Tap, user: int) -> None:
        started = await self.club.tournaments.start(tap.subject, reply.caller)
        await reply.update(tournament_screen(started))
