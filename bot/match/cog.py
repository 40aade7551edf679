"""The commands about matches that have been opened, and what the features' cogs share."""

from typing import Literal

from discord import Interaction, User, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat.callers import caller_of
from bot.chat.options import MatchNumber, choices
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.games import BoardAction
from bot.match import errors
from bot.match.clock.timing import CLOCKS, GAME_CLOCKS, NO_CLOCK
from bot.match.controls import suggestions
from bot.match.controls.secret_taps import SecretTaps
from bot.match.controls.taps import MatchTaps
from bot.match.parts import Player
from bot.match.play.limits import REPOSTS
from bot.match.screens import notices, votes, words
from bot.match.screens.actions import Action
from bot.match.services import Services
from bot.ui.words import _, lines
from rules import Level
from rules.phrases import phrase

LADDER = "ladder"
LevelChoice = Literal["easy", "medium", "hard", "expert", "ladder"]
CLOCK_CHOICES = choices((*CLOCKS, *GAME_CLOCKS, NO_CLOCK))
CLOCK = phrase(
    "The time for each move, or for the game: 5+3 is 5 minutes each, and 3 seconds more a turn."
)
OPPONENT = phrase("Who to challenge. Leave it out to let anyone join.")
LEVEL = phrase(
    "Play the AI at this level. Ladder is the lowest of eight rungs that you have not beaten."
)
MATCH = phrase("The match's number, if there is more than one.")


def opponent_from(interaction: Interaction, user: User | None, level: LevelChoice | None) -> Player:
    """For the ladder it gives the first rung, and the lobby seats the right one."""
    named = Level.EASY if level == LADDER else level and Level(level)
    if user is None:
        return Player(level=named)
    if user == interaction.client.user:
        return Player(level=named or Level.MEDIUM)
    if user.bot:
        raise errors.BadOpponent(is_self=False)
    if level:
        raise errors.TwoOpponents
    return Player(user.id)


class Feature(commands.Cog):
    """A feature's cog builds its parts, and hooks them into the core in `install`."""

    def __init__(self, services: Services, router: Router) -> None:
        self.services = services
        self.install(router)

    def install(self, router: Router) -> None:
        """Subscribe to events, register jobs, and claim taps."""

    async def matches_like(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        resolver, caller = self.services.resolver, caller_of(interaction)
        found = await suggestions.suggest_matches(resolver, caller, str(typed))
        return [Choice(name=name, value=number) for name, number in found]


class Matches(Feature):
    def install(self, router: Router) -> None:
        self._taps = MatchTaps(self.services)
        handlers = self._taps.handlers | SecretTaps(self.services).handlers
        router.add_taps(handlers, "match", [Action.GAMES, BoardAction.PICK, BoardAction.SHUFFLE])

    @app_commands.command(description=phrase("Type a move in your match in this channel."))
    @app_commands.describe(
        move=phrase("Your move. /help shows how each game writes them."), match=MATCH
    )
    async def move(
        self, interaction: Interaction, move: Range[str, 1, 100], match: MatchNumber | None = None
    ) -> None:
        reply, services = InteractionReply.to(interaction), self.services
        named, move = suggestions.read_suggestion(move)
        found = await services.resolver.to_move_in(reply.caller, match or named)
        shown_in = await services.languages.spoken_at(found.place)
        if found.seats.crowds:
            reply.expect_private()
            voted_on, poll = await services.voting.vote(
                found.id, reply.caller, move, None, shown_in=shown_in
            )
            await reply.private(votes.receipt(voted_on.view(), poll))
            return
        played = await services.play.move(
            found.id, interaction.user.id, move, None, shown_in=shown_in
        )
        await services.presenter.answer(reply, played)

    @app_commands.command(description=phrase("List your open matches."))
    async def games(self, interaction: Interaction) -> None:
        await InteractionReply.to(interaction).private(
            await self._taps.games(interaction.user.id, 0)
        )

    @app_commands.command(description=phrase("Post a match's board again, at the bottom."))
    @app_commands.describe(match=MATCH)
    async def board(self, interaction: Interaction, match: MatchNumber | None = None) -> None:
        reply, services = InteractionReply.to(interaction), self.services
        services.allowances.spend(interaction.user.id, REPOSTS)
        found = await services.resolver.meant_or_elsewhere(reply.caller, match)
        # A match moves only out of a dead channel, or it could be hidden from an opponent.
        place = found.place
        if place.channel_id != reply.caller.channel_id and (
            place.guild_id != reply.caller.guild_id
            or not place.in_server
            or not await services.channels.is_dead(place.channel_id)
        ):
            raise errors.BoardElsewhere(found.id, words.link(place))
        found = await services.matches.get_in_time(found.id)
        if place.channel_id != reply.caller.channel_id and found.result is None:
            found = await services.lobby.rehouse(found.id, reply.caller)
        await services.presenter.answer(reply, found)

    @app_commands.command(
        description=phrase("End a match. Your own counts as resigned once both sides have moved.")
    )
    @app_commands.describe(match=MATCH)
    async def stop(self, interaction: Interaction, match: MatchNumber | None = None) -> None:
        reply, services = InteractionReply.to(interaction), self.services
        found = await services.resolver.to_stop(reply.caller, match)
        stopped = await services.play.stop(found.id, reply.caller)
        view = stopped.view()
        if stopped.result is None and stopped.has_begun:
            await reply.private(notices.resign_screen(view))
            return
        note = (await services.drawing.extras(view)).result_note
        await reply.private(
            lines(words.title(view), words.result(view, note) or _("You have left the table."))
        )
        await services.presenter.refresh(reply, stopped)

    @move.autocomplete("move")
    async def _moves(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        caller, named = caller_of(interaction), interaction.namespace.match
        found = await suggestions.suggest_moves(self.services.resolver, caller, typed, named)
        return [Choice(name=name, value=value) for name, value in found]

    @move.autocomplete("match")
    @board.autocomplete("match")
    @stop.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await self.matches_like(interaction, typed)
