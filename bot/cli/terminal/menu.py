"""Which game to play, and with which options."""

from contextlib import suppress

from bot.cli.terminal.console import Console
from bot.cli.terminal.prompt import WORDS
from rules import GAMES
from rules.definition import Game
from rules.options import read_options
from rules.phrases import InputError
from rules.registry import find_game

_TITLE = """\
╭───────────────────────╮
│   G A M E N I G H T   │
╰───────────────────────╯
"""


def pick_game(console: Console, named: str | None) -> Game:
    """The game that the command line names, or else one from a menu."""
    if named is not None:
        return find_game(named)
    advice = f"Type a game's number or name, or quit. In a game, these words work:\n{WORDS}"
    return pick_from(console, list(GAMES.values()), advice)


def pick_from(console: Console, games: list[Game], advice: str) -> Game:
    if console.is_typed:
        print(_TITLE)
    by_number = {str(number): game for number, game in enumerate(games, 1)}
    print("\n".join(f"{number}  {game.title}" for number, game in by_number.items()))
    while True:
        line = console.ask("Which game? ")
        with suppress(InputError):
            if (game := by_number.get(line) or find_game(line)) in games:
                return game
        print(advice)


def options_from(flags: list[str]) -> dict[str, object]:
    return dict(read_options(" ".join(flags)))
