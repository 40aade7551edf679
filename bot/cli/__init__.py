"""The `gamenight` command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.cli.arguments import parser
from bot.settings import SetupError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parser().parse_args(argv)
    # Imported on demand: search workers load this module too, and need none of Discord.
    command = import_module(f"bot.cli.{arguments.command}")
    try:
        return int(command.main(arguments))
    except SetupError as error:
        print(f"gamenight: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
