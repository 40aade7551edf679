"""/tournament."""

import math
from functools import partial
from typing import Literal

from discord import Interaction, User, app_commands
from discord.app_commands import Range

from bot.chat.guilds import DiscordGuilds
from bot.chat.options import MatchNumber, choices, in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.events import (
    MemberBanned,
    MemberErased,
    MemberLeaving,
    OutageEnded,
    ServerErased,
    TimeSetBack,
)
from bot.core.reach import require_server
from bot.db import Transaction
from bot.features.tournaments import errors, guards, settings
from bot.features.tournaments.clocks import TIME_CONTROLS
from bot.features.tournaments.entry import Entry
from bot.features.tournaments.hosting import Hosting, Request
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.rulings import Rulings, keep_annulled_result
from bot.features.tournaments.running.announcer import Announcer
from bot.features.tournaments.running.runner import TournamentRunner
from bot.features.tournaments.running.threads import Threads
from bot.features.tournaments.running.timetable import RatingOf
from bot.features.tournaments.screens import notices, personal, table
from bot.features.tournaments.screens.actions import Action
from bot.features.tournaments.screens.refusals import refused
from bot.features.tournaments.storage import repository
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.settings_repository import ROLES_DUE
from bot.features.tournaments.storage.store import TournamentStore
from bot.features.tournaments.storage.thread_repository import THREADS_DUE
from bot.features.tournaments.taps import REQUESTS, Taps
from bot.match import events
from bot.match.cog import Feature
from bot.match.model import MatchView
from bot.match.screens.board import Extras
from bot.match.services import Services
from bot.ui.outlets import Reply
from bot.ui.refusal import wording
from rules.phrases import phrase
from rules.tournament import DEFAULT_FORMAT, FORMATS
from rules.tournament.format import MINUTES, ROUNDS

_ATTENDED_AT_ONCE = 10
_WHICH = phrase("Which tournament, if there are several.")
Number = Range[int, 1]

wording.register(errors.TournamentRefusal, refused)


class Tournaments(Feature):
    tournament = in_servers_only(
        app_commands.Group(name="tournament", description=phrase("Hold a game night."))
    )

    def __init__(self, services: Services, router: Router, rating_of: RatingOf) -> None:
        self._rating_of = rating_of
        super().__init__(services, router)

    def install(self, router: Router) -> None:
        services, guilds = self.services, DiscordGuilds(router.client)
        self._entry, self._hosting = Entry(services), Hosting(services, self._rating_of)
        self._store, self._taps = TournamentStore(services), Taps(services, self._hosting)
        self._rulings, self._settings = Rulings(services), settings.ServerSettings(services, guilds)
        announcer, threads = Announcer(services, guilds), Threads(services)
        when_due = partial(services.scheduler.when_due, at_once=_ATTENDED_AT_ONCE)
        showing = when_due("Showing tournament", repository.BEHIND, announcer.attend)
        runner = TournamentRunner(
            services, lambda key: showing.start(key, announcer.attend), self._rating_of
        )
        when_due("Running tournament", repository.DUE, runner.attend)
        when_due("Archiving the thread of match", THREADS_DUE, threads.archive)
        when_due("Passing the champion's role in", ROLES_DUE, self._settings.pass_the_role)
        services.scheduler.at_start(runner.wake_at_start)
        subscribe = services.events.subscribe
        for on_news in (runner.wake, threads.note):
            subscribe(events.MatchFinished, on_news)
            subscribe(events.BoardMoved, on_news)
        for on_parting in (self._settings.part_with, self._entry.forget):
            subscribe(MemberLeaving, on_parting)
            subscribe(MemberErased, on_parting)
        subscribe(MemberBanned, self._entry.expel)
        subscribe(events.ResultCorrected, keep_annulled_result)
        subscribe(ServerErased, lambda tx, e: TournamentRepository(tx).erase_server(e.guild_id))
        subscribe(OutageEnded, runner.wake_after_outage)
        subscribe(TimeSetBack, self._wake_all)
        services.drawing.contributors.append(self._add_to_board)
        router.add_taps(self._taps.handlers(), about="tournament")
        router.add_taps({Action.SETTINGS: self._settings.tap}, about="settings")

    async def _wake_all(self, tx: Transaction, event: TimeSetBack) -> None:
        for due in (repository.DUE, repository.BEHIND):
            await due.release(tx, self.services.now(), math.inf, event.shards)

    async def _add_to_board(self, match: MatchView, extras: Extras) -> None:
        if not match.terms.formal:
            return
        async with self.services.store.reading() as tx:
            held = await TournamentRepository(tx).holding(match.id)
        if held:
            notices.add_to_board(match, held, extras)
        if (
            held
            and match.result
            and match.result.winner is None
            and FORMATS[held.format].shows_seeds
        ):
            tournament = await self._store.find(held.tournament_id)
            if tournament and (
                note := table.seed_note(tournament, held.number, self.services.now())
            ):
                extras.result_note = note

    def _admit(self, interaction: Interaction) -> Reply:
        reply = InteractionReply.to(interaction)
        require_server(reply.caller)
        self.services.allowances.spend(reply.caller.user_id, REQUESTS)
        return reply

    async def _meant(
        self, interaction: Interaction, number: int | None, or_own: bool = True
    ) -> tuple[Reply, Tournament]:
        reply = self._admit(interaction)
        return reply, await self._store.meant(reply.caller, number, or_own)

    @tournament.command(description=phrase("Open the sign-up for a tournament."))
    @app_commands.describe(
        game=phrase("The game to play."),
        format=phrase("A round robin for up to 16, unless you say. The others take up to 256."),
        rounds=phrase("For a Swiss: how many rounds. 5 unless you say."),
        minutes=phrase("For an arena: how long it lasts. 60 unless you say."),
        # Translators: give examples in your language. Start is a button.
        starts=phrase("When, as “friday 20:00” or “in 30m”. Without it, you press Start."),
        repeat=phrase("Hold it again at the same time every week."),
        clock=phrase("The time for each move, or as in 5+5, minutes a game plus seconds a turn."),
        name=phrase("What to call it."),
    )
    @app_commands.choices(clock=choices(TIME_CONTROLS), format=choices(FORMATS))
    async def create(
        self,
        interaction: Interaction,
        game: str,
        format: str = DEFAULT_FORMAT,
        rounds: Range[int, 1, ROUNDS.most] | None = None,
        minutes: Range[int, 1, MINUTES.most] | None = None,
        starts: Range[str, 1, 60] | None = None,
        repeat: Literal["weekly", "never"] = "never",
        clock: str | None = None,
        name: Range[str, 1, 60] | None = None,
    ) -> None:
        reply = InteractionReply.to(interaction)
        lengths = {ROUNDS.unit: rounds, MINUTES.unit: minutes}
        request = Request(game, format, lengths, starts, repeat == "weekly", clock, name)
        created = await self._hosting.create(reply.caller, request)
        with await self.services.languages.around(reply.caller):
            screen = table.tournament_screen(created, self.services.now())
        posted = await reply.post(screen)
        await self._hosting.posted(created.id, posted.message_id)

    @tournament.command(description=phrase("See the table of the tournament here."))
    @app_commands.describe(number=_WHICH)
    async def standings(self, interaction: Interaction, number: Number | None = None) -> None:
        reply, found = await self._meant(interaction, number)
        found, now = found if number else await self._store.worth_a_look(found), self.services.now()
        await reply.private(table.standings_screen(found, now, reply.caller.user_id, None))

    @tournament.command(description=phrase("Sit out of a Swiss or an arena, or come back to play."))
    @app_commands.describe(number=_WHICH)
    async def pause(self, interaction: Interaction, number: Number | None = None) -> None:
        reply, found = await self._meant(interaction, number)
        await self._taps.tell_own_state(
            reply, await self._entry.pause_or_return(found, reply.caller)
        )

    @tournament.command(
        description=phrase("Drop out. Once it has started, you lose your remaining games.")
    )
    @app_commands.describe(number=_WHICH)
    async def leave(self, interaction: Interaction, number: Number | None = None) -> None:
        reply, found = await self._meant(interaction, number)
        guards.require_contender(found, reply.caller.user_id)
        await reply.private(personal.leave_question(found))

    @tournament.command(description=phrase("Call off the tournament that you created here."))
    @app_commands.describe(number=_WHICH)
    async def cancel(self, interaction: Interaction, number: Number | None = None) -> None:
        reply, found = await self._meant(interaction, number, or_own=False)
        guards.require_may_cancel(found, reply.caller, self.services.now())
        await reply.private(personal.cancel_question(found))

    @tournament.command(description=phrase("End your tournament with the standings as they are."))
    @app_commands.describe(number=_WHICH)
    async def end(self, interaction: Interaction, number: Number | None = None) -> None:
        reply, found = await self._meant(interaction, number, or_own=False)
        guards.require_may_end(found, reply.caller, self.services.now())
        await reply.private(personal.end_question(found))

    @tournament.command(description=phrase("Remove an entrant from your tournament."))
    @app_commands.describe(user=phrase("Whom to remove."), number=_WHICH)
    async def remove(
        self, interaction: Interaction, user: User, number: Number | None = None
    ) -> None:
        reply, found = await self._meant(interaction, number, or_own=False)
        guards.require_may_remove(found, reply.caller, user.id)
        await reply.private(personal.remove_question(found, user.id))

    @tournament.command(description=phrase("Award or correct a result in your tournament."))
    @app_commands.describe(match=phrase("The match's number, from its board or from Pairings."))
    async def result(self, interaction: Interaction, match: MatchNumber) -> None:
        reply = self._admit(interaction)
        found = await self._rulings.game_to_rule_on(reply.caller, match)
        await reply.private(personal.ruling_question(*found))

    @tournament.command(description=phrase("See this season's table across all tournaments here."))
    @app_commands.describe(ago=phrase("1 for the season before this one, and so on."))
    async def season(self, interaction: Interaction, ago: Range[int, 0, 40] = 0) -> None:
        reply = self._admit(interaction)
        await reply.post(await self._taps.season(reply.caller, ago))
