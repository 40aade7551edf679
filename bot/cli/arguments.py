"""The command line's grammar. Each command is run by the module of the same name."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from bot import __version__
from bot.cli.terminal import habits
from bot.cli.terminal.contestant import STRENGTHS
from rules import GAMES, Level
from rules.ai.levels import RUNGS
from rules.phrases import InputError
from rules.puzzles import PUZZLE_GAMES
from rules.tournament import DEFAULT_FORMAT, FORMATS
from rules.tournament.format import MINUTES, ROUNDS

HUMAN = "human"
_WHO = f"{HUMAN}, {', '.join(Level)}, or a rung from {RUNGS[0]} to {RUNGS[-1]}"
_LONGEST_DELAY = 3600


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= _LONGEST_DELAY:
        raise ArgumentTypeError(f"must be from 0 to {_LONGEST_DELAY} seconds")
    return seconds


def _who(text: str) -> str:
    if text.lower() not in (HUMAN, *STRENGTHS):
        raise ArgumentTypeError(f"invalid choice: {text!r} (choose from {_WHO})")
    return text.lower()


def _probability(text: str) -> float:
    try:
        return habits.probability(text)
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None


def _add_game(command: ArgumentParser) -> None:
    command.add_argument("game", nargs="?", metavar="GAME", help=", ".join(GAMES))
    command.add_argument(
        "--option", action="append", default=[], metavar="k=v", help="a game option, as seeds=5"
    )
    command.add_argument("--delay", type=_seconds, metavar="S", help="pause before an AI's move")
    command.add_argument("--seed", type=int, metavar="N", help="make the AIs and fleets repeat")


def _add_play(play: ArgumentParser) -> None:
    _add_game(play)
    for flag, seat, default in (("--x", "first", HUMAN), ("--o", "second", Level.MEDIUM)):
        about = f"the {seat} seat: {_WHO} (default: {default})"
        play.add_argument(flag, type=_who, metavar="WHO", help=about)
    play.add_argument(
        "--player",
        action="append",
        default=[],
        type=_who,
        metavar="WHO",
        help="in place of --x and --o, once for each seat in order. The rest get the medium AI",
    )
    play.add_argument("--load", type=Path, metavar="FILE", help="go on from a saved game")
    play.add_argument("--save", type=Path, metavar="FILE", help="write the game here on leaving")
    play.add_argument("--position", metavar="P", help="start from this position")
    group = play.add_argument_group(
        "the probabilities of tic-tac-toe's medium AI",
        "The last three add up to 1. Those of them that are not given share what is left.",
    )
    for name, meaning in habits.MEANINGS.items():
        about = f"that it {meaning} (default: {habits.DEFAULTS[name]})"
        group.add_argument(
            f"--{name.replace('_', '-')}", type=_probability, metavar="P", help=about
        )


def parser() -> ArgumentParser:
    root = ArgumentParser(prog="gamenight", description="Board games for Discord and the terminal.")
    root.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    commands.add_parser("run", help="run the Discord bot")

    demo = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo.add_argument("--port", type=int, default=0, help="the local port (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the page's address")
    demo.add_argument(
        "--language", default="en", metavar="CODE", help="the one to start in, as de (default: en)"
    )

    _add_play(commands.add_parser("play", help="play in the terminal"))

    puzzle = commands.add_parser("puzzle", help="solve today's puzzle in the terminal")
    puzzle.add_argument("game", nargs="?", metavar="GAME", help=", ".join(PUZZLE_GAMES))
    puzzle.add_argument(
        "number", nargs="?", type=int, metavar="NUMBER", help="from 1 up (default: today's)"
    )

    replay = commands.add_parser("replay", help="show how a saved game ended")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--gif", type=Path, metavar="OUT", help="write the game as an animation")
    replay.add_argument(
        "--review", action="store_true", help="show its mistakes, and each player's accuracy"
    )

    tournament = commands.add_parser("tournament", help="play a tournament at one keyboard")
    _add_game(tournament)
    tournament.add_argument(
        "--player",
        action="append",
        default=[],
        metavar="WHO",
        help="a name, an AI level or 'rung 4'. Give it once for each entrant, the top seed first",
    )
    tournament.add_argument("--format", choices=list(FORMATS), default=DEFAULT_FORMAT)
    for measure, about in ((ROUNDS, "of a Swiss"), (MINUTES, "of an arena")):
        about = f"the length {about}, up to {measure.most} (default: {measure.default})"
        tournament.add_argument(f"--{measure.unit}", type=int, metavar="N", help=about)

    commands.add_parser("doctor", help="check the token, the database and the search")

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = commands.add_parser("restore", help="copy a SQLite file into an empty database")
    restore.add_argument("file", type=Path, metavar="FILE")
    return root
