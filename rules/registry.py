"""The games by name, and the two entry points that work for all of them."""

import math
import re
from random import Random

from rules import battleship, dots, mancala, martianchess, morris, tictactoe
from rules.ai.levels import Level
from rules.definition import Game
from rules.game import State, quoted
from rules.phrases import InputError
from rules.tictactoe.ai import HumanLike

_BY_STATE: dict[type[State], Game] = {
    tictactoe.TicTacToeState: tictactoe.GAME,
    battleship.BattleshipState: battleship.GAME,
    mancala.MancalaState: mancala.GAME,
    martianchess.MartianChessState: martianchess.GAME,
    morris.MorrisState: morris.GAME,
    dots.DotsState: dots.GAME,
}
GAMES: dict[str, Game] = {game.name: game for game in _BY_STATE.values()}


def find_game(name: str) -> Game:
    """A game by its name, its title or one of its aliases, in any letter case."""
    wanted = _letters(str(name))
    for game in GAMES.values():
        if wanted in map(_letters, (game.name, game.title, *game.aliases)):
            return game
    raise InputError(f"there is no game {quoted(name)}; the games are {', '.join(GAMES)}")


def implied_options(name: str) -> dict[str, object]:
    """What a name says about the rules, as Nine Men's Morris names a variant."""
    aliases = {_letters(alias): options for alias, options in find_game(name).aliases.items()}
    return dict(aliases.get(_letters(str(name)), {}))


def _letters(name: str) -> str:
    return re.sub(r"[\s_'’-]", "", name.lower())


def game_of(state: State) -> Game:
    return _BY_STATE[type(state)]


def new_game(
    name: str, *, position: str | None = None, rng: Random | None = None, **options: object
) -> State:
    """The start of a game, or the state that `position` describes."""
    return find_game(name).new(implied_options(name) | options, position, rng)


def choose_move(
    state: State,
    level: str | HumanLike,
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
    return game_of(state).choose(state.view(state.to_move), Level.named(level), rng, seconds)
