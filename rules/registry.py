"""The games by name, and the two entry points that work for all of them."""

import math
import re
from random import Random

from rules import battleship, dots, hunt, mancala, martianchess, morris, tictactoe
from rules.ai.levels import rung_of
from rules.definition import Game
from rules.game import State, quoted
from rules.phrases import InputError, Several, phrase
from rules.plugins import Plugins, Unfit
from rules.tictactoe.ai import HumanLike
from rules.vetting import vetted

GROUP = "gamenight.games"
# Named here as well as in the package's metadata, which a bare checkout lacks and has no order.
_BUILT_IN = {
    module.GAME.name: f"{module.__name__}:GAME"
    for module in (tictactoe, battleship, mancala, martianchess, morris, dots, hunt)
} | {"connectfour": "rules.connectfour:GAME"}  # Like any plug-in, it imports this package.
OUR_GAMES = tuple(_BUILT_IN)


def _admitted(name: str, found: object) -> Game:
    game = vetted(found)
    if game.name != name:
        raise Unfit(f"the game is named {game.name!r}, but its entry point {name!r}")
    for other in GAMES.values():
        if _goes_by(other, name):
            raise Unfit(f"the name {name!r} is taken by the game {other.name!r}")
        if other.state_type is game.state_type:
            raise Unfit(f"its state_type is that of {other.title}; give it a subclass")
    return game


GAMES: Plugins[Game] = Plugins(GROUP, _admitted, _BUILT_IN)


def broken() -> dict[str, str]:
    """Why each game that was skipped did not load, by its entry point's name."""
    return GAMES.broken()


def find_game(name: str) -> Game:
    """A game by its name, its title or one of its aliases, in any letter case."""
    for game in GAMES.values():
        if _goes_by(game, str(name)):
            return game
    raise InputError(
        phrase(
            "there is no game {name}; the games are {games}",
            name=quoted(name),
            games=Several(GAMES),
        )
    )


def implied_options(name: str) -> dict[str, object]:
    """What a name says about the rules, as Nine Men's Morris names a variant."""
    aliases = {_letters(alias): options for alias, options in find_game(name).aliases.items()}
    return dict(aliases.get(_letters(str(name)), {}))


def _goes_by(game: Game, name: str) -> bool:
    return _letters(name) in map(_letters, (game.name, game.title, *game.aliases))


def _letters(name: str) -> str:
    return re.sub(r"[\s_'’-]", "", name.lower())


def game_of(state: State) -> Game:
    for state_type in type(state).__mro__:
        for game in GAMES.values():
            if game.state_type is state_type:
                return game
    raise KeyError(f"no installed game has the state_type {type(state).__name__}")


def new_game(
    name: str, *, position: str | None = None, rng: Random | None = None, **options: object
) -> State:
    """The start of a game, or the state that `position` describes."""
    return find_game(name).new(implied_options(name) | options, position, rng)


def choose_move(
    state: State,
    level: str | int | HumanLike,
    rng: Random | None = None,
    seconds: float | None = None,
) -> str:
    """A legal move. Without `seconds` the effort is counted in nodes, so a seed repeats it."""
    if state.outcome is not None:
        raise ValueError("the game is over, so there is no move to choose")
    if seconds is not None and not 0 <= seconds < math.inf:
        raise ValueError(f"seconds must be a finite number, 0 or more, not {seconds}")
    rng = rng or Random()
    if isinstance(level, HumanLike):
        return level.choose(state, rng)
    return game_of(state).choose_at(state.view(state.to_move), rung_of(level), rng, seconds)
