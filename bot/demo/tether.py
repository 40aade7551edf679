"""Runs `gamenight run` in a temporary folder, for as long as standard input stays open.

A demo that is killed cannot stop its bot, but its end of the pipe closes all the same.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from tempfile import TemporaryDirectory

_SECONDS_TO_STOP = 8


def _stop_at_end_of_input(bot: subprocess.Popen[bytes]) -> None:
    # With no goodbye, the bot's Discord has gone too, and there is nothing to wind down for.
    if os.read(sys.stdin.fileno(), 1):
        bot.terminate()
        with suppress(subprocess.TimeoutExpired):
            bot.wait(_SECONDS_TO_STOP)
    bot.kill()


def main() -> int:
    with TemporaryDirectory(prefix="gamenight-demo-", ignore_cleanup_errors=True) as folder:
        bot = subprocess.Popen(
            [sys.executable, "-m", "bot", "run"],
            cwd=folder,
            env=os.environ | {"GAMENIGHT_DATABASE": os.path.join(folder, "demo.db")},
            stdin=subprocess.DEVNULL,
        )
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: bot.terminate())
        threading.Thread(target=_stop_at_end_of_input, args=(bot,), daemon=True).start()
        return bot.wait()


if __name__ == "__main__":
    raise SystemExit(main())
