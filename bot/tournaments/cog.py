"""/tournament, and the buttons of its sign-up."""

import math

from discord import Interaction, app_commands

from bot.chat.options import choices, in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.db import Transaction
from bot.match import events
from bot.match.cog import Feature
from bot.match.model import MatchView
from bot.match.screens.board import Extras
from bot.match.timing import CLOCKS
from bot.tournaments import screens
from bot.tournaments.entry import Entry
from bot.tournaments.repository import DUE, TournamentRepository
from bot.tournaments.runner import TournamentRunner
from bot.tournaments.screens import Action, tournament_screen
from bot.ui.outlets import Reply
from bot.ui.tap import Tap
from rules import Level
from rules.phrases import phrase

_ATTENDED_AT_ONCE = 10


class Tournaments(Feature):
    tournament = in_servers_only(
        app_commands.Group(name="tournament", description=phrase("Everyone plays everyone."))
    )

    def install(self, router: Router) -> None:
        self._entry, runner = Entry(self.services), TournamentRunner(self.services)
        scheduler, subscribe = self.services.scheduler, self.services.events.subscribe
        scheduler.at_start(runner.wake_the_idle)
        scheduler.when_due("Running tournament", DUE, runner.attend, _ATTENDED_AT_ONCE)
        subscribe(events.MatchFinished, runner.wake)
        subscribe(events.BoardMoved, runner.wake)
        subscribe(events.MemberLeaving, self._entry.forget)
        subscribe(events.MemberErased, self._entry.forget)
        subscribe(
            events.ServerErased, lambda tx, e: TournamentRepository(tx).erase_server(e.guild_id)
        )
        subscribe(events.TimeSetBack, self._wake_all)
        self.services.drawing.contributors.append(self._add_footer)
        taps = {
            Action.ENTER: self._enter,
            Action.WITHDRAW: self._withdraw,
            Action.ENTER_AI: self._enter_ai,
            Action.WITHDRAW_AI: self._withdraw_ai,
            Action.START: self._start,
        }
        router.add_taps(taps, about="tournament")

    async def _wake_all(self, tx: Transaction, event: events.TimeSetBack) -> None:
        await DUE.release(tx, self.services.now(), math.inf, event.shards)

    async def _add_footer(self, match: MatchView, extras: Extras) -> None:
        if match.terms.formal:
            async with self.services.store.reading() as tx:
                if holder := await TournamentRepository(tx).holding(match.id):
                    extras.footers.insert(0, screens.footer(holder))

    @tournament.command(description=phrase("Open the sign-up for a round-robin tournament."))
    @app_commands.describe(
        game=phrase("The game to play."),
        clock=phrase(
            "The time for each move. The server's default, or 15 minutes, unless you say."
        ),
    )
    @app_commands.choices(clock=choices(CLOCKS))
    async def create(self, interaction: Interaction, game: str, clock: str | None = None) -> None:
        reply = InteractionReply.to(interaction)
        created = await self._entry.create(reply.caller, game, clock)
        posted = await reply.post(tournament_screen(created))
        await self._entry.posted(created.id, posted.message_id)

    @tournament.command(description=phrase("See the table of the tournament here."))
    async def standings(self, interaction: Interaction) -> None:
        reply = InteractionReply.to(interaction)
        await reply.private(tournament_screen(await self._entry.meant(reply.caller)))

    @tournament.command(
        description=phrase("Drop out. Once it has started, you lose your remaining games.")
    )
    async def leave(self, interaction: Interaction) -> None:
        reply = InteractionReply.to(interaction)
        found = await self._entry.meant(reply.caller)
        await reply.private(screens.left(await self._entry.leave(found.id, interaction.user.id)))

    @tournament.command(description=phrase("Call off the tournament that you created here."))
    async def cancel(self, interaction: Interaction) -> None:
        reply = InteractionReply.to(interaction)
        found = await self._entry.meant(reply.caller, or_own=False)
        await reply.private(screens.cancelled(await self._entry.cancel(found.id, reply.caller)))

    async def _enter(self, reply: Reply, tap: Tap) -> None:
        await reply.update(
            tournament_screen(await self._entry.join(tap.subject, reply.caller.user_id))
        )

    async def _withdraw(self, reply: Reply, tap: Tap) -> None:
        left = await self._entry.leave(tap.subject, reply.caller.user_id, forfeits=False)
        await reply.update(tournament_screen(left))

    async def _enter_ai(self, reply: Reply, tap: Tap) -> None:
        if tap.detail:
            entered = await self._entry.add_ai(tap.subject, reply.caller, Level(tap.detail))
            await reply.update(screens.add_ai_screen(entered))
        else:
            found = await self._entry.for_host(tap.subject, reply.caller)
            await reply.private(screens.add_ai_screen(found))

    async def _withdraw_ai(self, reply: Reply, tap: Tap) -> None:
        tournament = await self._entry.remove_ai(tap.subject, reply.caller)
        await reply.update(screens.add_ai_screen(tournament))

    async def _start(self, reply: Reply, tap: Tap) -> None:
        await reply.update(tournament_screen(await self._entry.start(tap.subject, reply.caller)))
