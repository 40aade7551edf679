"""The commands that start a game."""

from collections.abc import Callable
from typing import TypeVar

from discord import Interaction, User, app_commands
from discord.app_commands import Range

from bot.chat.reply import Reply
from bot.cogs.base import ClubCog
from bot.cogs.options import FIRST, LEVEL, OPPONENT, LevelName, opponent_from
from bot.matches.lobbies import First, Terms

T = TypeVar("T")


def _starting(**descriptions: str) -> Callable[[T], T]:
    """Describe the options that every game has, and the game's own."""
    describe = app_commands.describe(opponent=OPPONENT, vs_ai=LEVEL, first=FIRST, **descriptions)
    return lambda command: app_commands.rename(vs_ai="vs-ai")(describe(command))


class Games(ClubCog):
    tictactoe = app_commands.Group(name="tictactoe", description="Get three in a row.")

    async def _open(
        self,
        interaction: Interaction,
        game: str,
        opponent: User | None,
        level: LevelName | None,
        first: First,
        **options: object,
    ) -> None:
        reply = Reply.to(interaction)
        terms = Terms(game, opponent_from(interaction, opponent, level), first, options)
        await self.presenter.post(reply, await self.club.lobbies.open(reply.caller, terms))

    @tictactoe.command(name="vs-ai", description="Play Tic-tac-toe against the AI.")
    @app_commands.describe(level="How well the AI plays. Medium unless you say.", first=FIRST)
    async def tictactoe_vs_ai(
        self, interaction: Interaction, level: LevelName = "medium", first: First = "random"
    ) -> None:
        await self._open(interaction, "tictactoe", None, level, first)

    @tictactoe.command(name="vs-player", description="Play Tic-tac-toe against a person.")
    @app_commands.describe(opponent=OPPONENT, first=FIRST)
    async def tictactoe_vs_player(
        self, interaction: Interaction, opponent: User | None = None, first: First = "random"
    ) -> None:
        await self._open(interaction, "tictactoe", opponent, None, first)

    @app_commands.command(description="Hide your fleet, and sink theirs.")
    @_starting(ships="The ships' lengths. 5,4,3,3,2 unless you say.")
    async def battleship(
        self,
        interaction: Interaction,
        opponent: User | None = None,
        vs_ai: LevelName | None = None,
        first: First = "random",
        ships: Range[str, 1, 100] | None = None,
    ) -> None:
        await self._open(interaction, "battleship", opponent, vs_ai, first, ships=ships)

    @app_commands.command(description="Sow seeds, and fill your store.")
    @_starting(
        seeds="Seeds in each pit. 4 unless you say.",
        empty_capture="Capture even when the facing pit is empty. True unless you say.",
    )
    async def mancala(
        self,
        interaction: Interaction,
        opponent: User | None = None,
        vs_ai: LevelName | None = None,
        first: First = "random",
        seeds: Range[int, 3, 6] | None = None,
        empty_capture: bool | None = None,
    ) -> None:
        await self._open(
            interaction, "mancala", opponent, vs_ai, first, seeds=seeds, empty_capture=empty_capture
        )
