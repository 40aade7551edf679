"""What `make run` starts: the bot if there is a token, and something to try if there is not."""

from contextlib import suppress

from bot.cli import main
from bot.settings import HOW_TO_GET_A_TOKEN, Settings, SetupError


def _command() -> list[str]:
    with suppress(SetupError):  # `run` reports it.
        if Settings.load().token is None:
            print(f"No Discord token is set. To go live, {HOW_TO_GET_A_TOKEN}")
            print("Until then, here is a game in the terminal.\n")
            return ["play"]
    return ["run"]


if __name__ == "__main__":
    raise SystemExit(main(_command()))
