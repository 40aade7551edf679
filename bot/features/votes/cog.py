"""/vote, and what it adds to a board."""

from functools import partial

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.options import LevelName, in_servers_only
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.core.events import MemberBanned, MemberErased
from bot.features.votes import crowds, screens
from bot.features.votes.judging import judge_a_turn
from bot.features.votes.repository import TO_JUDGE, VoteRepository, VoterRepository
from bot.features.votes.starting import open_match
from bot.features.votes.taps import VoteTaps
from bot.games import BoardAction
from bot.match.clock.timing import LONGEST_VOTE, SHORTEST_VOTE
from bot.match.cog import Feature
from bot.match.events import MatchFinished
from bot.match.model import MatchView
from bot.match.screens.actions import CROWD
from bot.match.screens.board import Extras
from bot.match.screens.votes import tally_line
from bot.ui.links import Link
from bot.ui.outlets import Reply
from bot.ui.tap import Tap
from bot.ui.words import _
from rules import Level
from rules.phrases import phrase

_JUDGED_AT_ONCE = 4
_JUDGING_MAY_WAIT = 600


class Votes(Feature):
    def install(self, router: Router) -> None:
        services = self.services
        router.add_taps(VoteTaps(services).handlers, "match", [CROWD + BoardAction.PICK])
        router.add_taps({Link.VOTE: self._ask, screens.START: self._start}, about="/play")
        services.drawing.contributors.append(self._add_to_board)
        services.events.subscribe(MatchFinished, crowds.tidy_up)
        services.events.subscribe(MemberBanned, crowds.discount)
        services.events.subscribe(MemberErased, crowds.forget)
        judge = partial(judge_a_turn, services)
        services.scheduler.when_due(
            "Judging the votes of match", TO_JUDGE, judge, _JUDGED_AT_ONCE, _JUDGING_MAY_WAIT
        )

    async def _add_to_board(self, match: MatchView, extras: Extras) -> None:
        if not match.seats.crowds or not match.is_playable:
            return
        if match.result:
            async with self.services.store.reading() as tx:
                if await VoteRepository(tx).first_unjudged(match.id, match.progress.plies) is None:
                    extras.news.append(screens.honours(*await VoterRepository(tx).best(match.id)))
        elif crowds.has_teams(match):
            async with self.services.store.reading() as tx:
                sizes = await VoterRepository(tx).sizes(match.id)
            extras.news.append(screens.how_to_join(match, sizes))
            extras.buttons += screens.team_buttons(match)
        else:
            extras.footers.append(screens.how_to_vote())
            if match.awaits_crowd:
                async with self.services.store.reading() as tx:
                    tally = await VoteRepository(tx).tally(match.id, match.progress.plies)
                extras.news.append(tally_line(match, tally))
        extras.stakes.append(_("Unrated"))

    async def _ask(self, reply: Reply, tap: Tap) -> None:
        await reply.update(screens.against_whom(tap.detail))

    async def _start(self, reply: Reply, tap: Tap) -> None:
        game, _space, named = tap.detail.partition(" ")
        level = Level(named) if named else None
        match = await open_match(self.services.lobby, reply.caller, game, level, None)
        await reply.update(screens.started(match.id))
        await self.services.presenter.answer(reply, match, anew=True)

    @app_commands.command(description=phrase("Let the whole channel play, by voting on each move."))
    @in_servers_only
    @app_commands.rename(vs_ai="vs-ai")
    @app_commands.describe(
        game=phrase("The game to play."),
        vs_ai=phrase("Play the AI at this level. Leave it out for two teams."),
        seconds=phrase("The seconds for each vote. The server's clock, or 60, unless you say."),
    )
    async def vote(
        self,
        interaction: Interaction,
        game: str,
        vs_ai: LevelName | None = None,
        seconds: Range[int, SHORTEST_VOTE, LONGEST_VOTE] | None = None,
    ) -> None:
        reply, level = InteractionReply.to(interaction), Level(vs_ai) if vs_ai else None
        match = await open_match(self.services.lobby, reply.caller, game, level, seconds)
        await self.services.presenter.answer(reply, match)
