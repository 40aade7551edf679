"""The commands that start a game, each made from its game's description, and /help."""

import logging
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from discord import Interaction, User, app_commands
from discord.app_commands import Command, Group, Range

from bot.chat.options import LevelName, choices
from bot.chat.reply import InteractionReply
from bot.chat.router import Router
from bot.features.catalogue.screens import help_screen
from bot.games.registry import BOARDS, board_of
from bot.match.cog import (
    CLOCK,
    CLOCK_CHOICES,
    LADDER,
    LEVEL,
    OPPONENT,
    Feature,
    LevelChoice,
    opponent_from,
)
from bot.match.play.lobby import First, Request
from bot.pictures.picture import PICTURES
from rules import GAMES, Game, Level, Option
from rules.phrases import phrase
from rules.position import LONGEST_POSITION
from rules.registry import broken

log = logging.getLogger(__name__)

_MOST_OPTIONS, _MOST_COMMANDS = 25, 100


class _Field(NamedTuple):
    name: str
    kind: Any
    about: str
    default: object = None
    choices: list[app_commands.Choice[str]] | None = None


_OPPONENT = _Field("opponent", User, OPPONENT)
_VS_AI = _Field("vs-ai", LevelChoice, LEVEL)
_LEVEL = _Field(
    "level",
    LevelChoice,
    phrase("How well the AI plays: medium unless you say. Ladder is your next unbeaten rung."),
    "medium",
)
_FIRST = _Field("first", First, phrase("Who moves first. Random unless you say."), "random")
_CLOCK = _Field("clock", str, CLOCK, choices=CLOCK_CHOICES)
_RATED = _Field(
    "rated", bool, phrase("Whether it counts for ratings. It does unless you say."), True
)
_POSITION = _Field(
    "position",
    Range[str, 1, LONGEST_POSITION],
    phrase("Start from this position. /help shows how each game writes one."),
)


def _field_for(option: Option) -> _Field:
    if option.choices:
        return _Field(option.name, str, option.about, choices=choices(option.choices))
    ranged: Any = Range
    kind = ranged[option.kind, *option.bounds] if option.bounds else option.kind
    return _Field(option.name, kind, option.about)


class Catalogue(Feature):
    """It comes last in the wiring, so that no game can take the name of another command."""

    def install(self, router: Router) -> None:
        for kind, causes in {
            "game": broken(),
            "board": BOARDS.broken(),
            "picture": PICTURES.broken(),
        }.items():
            for name, cause in causes.items():
                log.warning("The %s %r is skipped: %r", kind, name, cause)
        own = {command.name for command in self.get_app_commands()}
        for game in list(GAMES.values()):
            try:
                if game.name in own or len(router.get_commands()) + len(own) >= _MOST_COMMANDS:
                    raise ValueError("its name is taken, or there is no room for another command")
                router.add_command(self._command_for(game))
            except (ValueError, TypeError, app_commands.AppCommandError) as error:
                log.warning("The game %r is skipped: %r", game.name, str(error))
                del GAMES[game.name]

    def _command_for(self, game: Game) -> Command[Any, ..., None] | Group:
        own = [_field_for(option) for option in game.options if option.offered]
        rest = [_FIRST, *own, _CLOCK, _RATED, _POSITION]
        if not board_of(game.name).has_subcommands:
            return self._starting(game, game.name, game.summary, [_OPPONENT, _VS_AI, *rest])
        group = Group(name=game.name, description=game.summary)
        against_ai = phrase("Play {game} against the AI.", game=game.title)
        against_person = phrase("Play {game} against a person.", game=game.title)
        group.add_command(self._starting(game, "vs-ai", against_ai, [_LEVEL, *rest]))
        group.add_command(self._starting(game, "vs-player", against_person, [_OPPONENT, *rest]))
        return group

    def _starting(
        self, game: Game, name: str, about: str, fields: list[_Field]
    ) -> Command[Any, ..., None]:
        """discord.py reads a command's options from its signature, so one is made for it."""
        if (
            len({field.name for field in fields} | {"game"}) <= len(fields)
            or len(fields) > _MOST_OPTIONS
        ):
            raise ValueError("it has too many options, or one with the name of one of ours")
        by_key = {f"option{number}": field for number, field in enumerate(fields)}

        async def start(interaction: Interaction, **given: Any) -> None:
            await self._open(
                interaction, game, {by_key[key].name: value for key, value in given.items()}
            )

        named = Parameter.POSITIONAL_OR_KEYWORD
        parameters = [
            Parameter(key, named, default=f.default, annotation=f.kind) for key, f in by_key.items()
        ]
        vars(start)["__signature__"] = Signature([Parameter("interaction", named), *parameters])
        app_commands.rename(**{key: field.name for key, field in by_key.items()})(start)
        app_commands.describe(**{k: app_commands.locale_str(f.about) for k, f in by_key.items()})(
            start
        )
        app_commands.choices(**{key: f.choices for key, f in by_key.items() if f.choices})(start)
        return Command(name=name, description=about, callback=start)

    async def _open(self, interaction: Interaction, game: Game, given: dict[str, Any]) -> None:
        reply = InteractionReply.to(interaction)
        options = {option.name: given[option.name] for option in game.options if option.offered}
        level = given.get("vs-ai") if "vs-ai" in given else given.get("level")
        guest = opponent_from(interaction, given.get("opponent"), level)
        request = Request(
            game.name,
            guest,
            given["first"],
            options,
            given["position"],
            clock=given["clock"],
            ladder=level == LADDER,
            rated=given["rated"],
        )
        match = await self.services.lobby.open(reply.caller, request)
        await self.services.presenter.answer(reply, match)

    @app_commands.command(description=phrase("Watch two AIs play."))
    @app_commands.describe(
        game=phrase("The game they play."),
        x=phrase("The level of the AI that starts. Medium unless you say."),
        o=phrase("The level of the other. Medium unless you say."),
        delay=phrase("Seconds between moves. 3 unless you say."),
    )
    async def watch(
        self,
        interaction: Interaction,
        game: str,
        x: LevelName = "medium",
        o: LevelName = "medium",
        delay: Range[float, 2, 60] = 3,
    ) -> None:
        reply = InteractionReply.to(interaction)
        match = await self.services.lobby.watch(reply.caller, game, (Level(x), Level(o)), delay)
        await self.services.presenter.answer(reply, match)

    @app_commands.command(description=phrase("See the commands, or the rules of a game."))
    @app_commands.describe(game=phrase("The game whose rules you want."))
    async def help(self, interaction: Interaction, game: str | None = None) -> None:
        await InteractionReply.to(interaction).private(help_screen(game))
