"""What `make run` starts: the bot if there is a token, and the demo if there is not."""

import sys
from contextlib import suppress

from bot.cli import main
from bot.settings import Settings, SetupError


def _command() -> list[str]:
    with suppress(SetupError):  # `run` reports it.
        if Settings.load().token is None:
            print("No Discord token is set, so here is the demo.")
            return ["demo"]
    return ["run"]


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:] or _command()))
