"""The commands that start a game."""

from collections.abc import Callable
from typing import Literal, TypeVar

from discord import Interaction, User, app_commands
from discord.app_commands import Choice, Range

from bot.chat.reply import Reply
from bot.cogs.base import ClubCog
from bot.cogs.options import (
    CLOCK,
    CLOCK_CHOICES,
    FIRST,
    GAME_CHOICES,
    LEVEL,
    OPPONENT,
    POSITION,
    LevelName,
    Position,
    opponent_from,
)
from bot.matches.lobbies import First, Terms
from rules import Level
from rules.dots.layouts import LAYOUTS

T = TypeVar("T")
_Side = Range[int, 2, 10]


def _terms(**descriptions: str) -> Callable[[T], T]:
    describe = app_commands.describe(first=FIRST, clock=CLOCK, position=POSITION, **descriptions)
    return lambda command: app_commands.choices(clock=CLOCK_CHOICES)(describe(command))


def _starting(**descriptions: str) -> Callable[[T], T]:
    """Describe the options that every game has, and the game's own."""
    describe: Callable[[T], T] = _terms(opponent=OPPONENT, vs_ai=LEVEL, **descriptions)
    return lambda command: app_commands.rename(vs_ai="vs-ai")(describe(command))


class Games(ClubCog):
    """discord.py reads a command's options from its signature, so each one spells them out."""

    tictactoe = app_commands.Group(name="tictactoe", description="Get three in a row.")

    async def _open(
        self,
        interaction: Interaction,
        game: str,
        opponent: User | None,
        level: LevelName | None,
        first: First,
        clock: str | None,
        position: str | None,
        **options: object,
    ) -> None:
        reply, guest = Reply.to(interaction), opponent_from(interaction, opponent, level)
        terms = Terms(game, guest, first, options, position, clock=clock)
        await self.presenter.post(reply, await self.club.lobbies.open(reply.caller, terms))

    @tictactoe.command(name="vs-ai", description="Play Tic-tac-toe against the AI.")
    @_terms(level="How well the AI plays. Medium unless you say.")
    async def tictactoe_vs_ai(
        self,
        interaction: Interaction,
        level: LevelName = "medium",
        first: First = "random",
        clock: str | None = None,
        position: Position | None = None,
    ) -> None:
        await self._open(interaction, "tictactoe", None, level, first, clock, position)

    @tictactoe.command(name="vs-player", description="Play Tic-tac-toe against a person.")
    @_terms(opponent=OPPONENT)
    async def tictactoe_vs_player(
        self,
        interaction: Interaction,
        opponent: User | None = None,
        first: First = "random",
        clock: str | None = None,
        position: Position | None = None,
    ) -> None:
        await self._open(interaction, "tictactoe", opponent, None, first, clock, position)

    @app_commands.command(description="Hide your fleet, and sink theirs.")
    @_starting(ships="The ships' lengths. 5,4,3,3,2 unless you say.")
    async def battleship(
        self,
        interaction: Interaction,
        opponent: User | None = None,
        vs_ai: LevelName | None = None,
        first: First = "random",
        ships: Range[str, 1, 100] | None = None,
        clock: str | None = None,
        position: Position | None = None,
    ) -> None:
        await self._open(
            interaction, "battleship", opponent, vs_ai, first, clock, position, ships=ships
        )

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
        clock: str | None = None,
        position: Position | None = None,
    ) -> None:
        options = {"seeds": seeds, "empty_capture": empty_capture}
        await self._open(interaction, "mancala", opponent, vs_ai, first, clock, position, **options)

    @app_commands.command(description="Capture across the canal, with pieces that change sides.")
    @_starting(
        quiet_limit="The game ends after this many moves with no capture. 27 unless you say."
    )
    async def martianchess(
        self,
        interaction: Interaction,
        opponent: User | None = None,
        vs_ai: LevelName | None = None,
        first: First = "random",
        quiet_limit: Range[int, 1, 500] | None = None,
        clock: str | None = None,
        position: Position | None = None,
    ) -> None:
        options = {"quiet_limit": quiet_limit}
        await self._open(
            interaction, "martianchess", opponent, vs_ai, first, clock, position, **options
        )

    @app_commands.command(description="Make mills of three, and take their pieces.")
    @_starting(variant="uu has 11 pieces and diagonals; nine is the classic. uu unless you say.")
    async def morris(
        self,
        interaction: Interaction,
        opponent: User | None = None,
        vs_ai: LevelName | None = None,
        first: First = "random",
        variant: Literal["uu", "nine"] | None = None,
        clock: str | None = None,
        position: Position | None = None,
    ) -> None:
        await self._open(
            interaction, "morris", opponent, vs_ai, first, clock, position, variant=variant
        )

    @app_commands.command(description="Draw lines, and close more boxes.")
    @_starting(
        width="Boxes across. 5 unless you say.",
        height="Boxes down. 7 unless you say.",
        layout="Start with some lines already drawn.",
    )
    @app_commands.choices(layout=[Choice(name=name, value=name) for name in LAYOUTS])
    async def dots(
        self,
        interaction: Interaction,
        opponent: User | None = None,
        vs_ai: LevelName | None = None,
        first: First = "random",
        width: _Side | None = None,
        height: _Side | None = None,
        layout: str | None = None,
        clock: str | None = None,
        position: Position | None = None,
    ) -> None:
        options = {"width": width, "height": height, "layout": layout}
        await self._open(interaction, "dots", opponent, vs_ai, first, clock, position, **options)

    @app_commands.command(description="Watch two AIs play.")
    @app_commands.describe(
        game="The game they play.",
        x="The level of the AI that starts. Medium unless you say.",
        o="The level of the other. Medium unless you say.",
        delay="Seconds between moves. 3 unless you say.",
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def watch(
        self,
        interaction: Interaction,
        game: str,
        x: LevelName = "medium",
        o: LevelName = "medium",
        delay: Range[float, 2, 60] = 3,
    ) -> None:
        reply = Reply.to(interaction)
        match = await self.club.lobbies.watch(reply.caller, game, (Level(x), Level(o)), delay)
        await self.presenter.post(reply, match)
