"""The command line's grammar. Each command is run by the module of the same name."""

from argparse import ArgumentParser

from rules import GAMES, Level

HUMAN = "human"
_WHO = (HUMAN, *map(str, Level))


def parser() -> ArgumentParser:
    root = ArgumentParser(prog="gamenight", description="Board games for Discord and the terminal.")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    commands.add_parser("run", help="run the Discord bot")

    play = commands.add_parser("play", help="play in the terminal")
    play.add_argument("game", nargs="?", default="tictactoe", help=", ".join(GAMES))
    who = f"{', '.join(_WHO)} (default: %(default)s)"
    play.add_argument("--x", type=str.lower, choices=_WHO, default=HUMAN, metavar="WHO", help=who)
    play.add_argument(
        "--o", type=str.lower, choices=_WHO, default="medium", metavar="WHO", help=who
    )
    return root
