"""Which game to play, and with which options."""

from bot.cli.terminal.console import Console
from bot.cli.terminal.prompt import WORDS
from rules import GAMES
from rules.definition import Game
from rules.options import read_options
from rules.phrases import InputError
from rules.registry import find_game


def pick_game(console: Console, named: str | None) -> Game:
    """The game that the command line names, or else one from a menu."""
    if named is not None:
        return find_game(named)
    by_number = {str(number): game for number, game in enumerate(GAMES.values(), 1)}
    print("\n".join(f"{number}  {game.title}" for number, game in by_number.items()))
    while True:
        line = console.ask("Which game? ")
        try:
            return by_number.get(line) or find_game(line)
        except InputError:
            print(f"Type a game's number or name, or quit. In a game, these words work:\n{WORDS}")


def options_from(flags: list[str]) -> dict[str, object]:
    return dict(read_options(" ".join(flags)))
