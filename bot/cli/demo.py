"""`gamenight demo`: the bot in a browser page, with no token."""

import asyncio
import signal
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from bot.demo.server import open_demo
from bot.settings import HOW_TO_GET_A_TOKEN, SetupError

_PORTS = range(65536)


def main(arguments: Namespace) -> int:
    if arguments.port not in _PORTS:
        raise SetupError(f"--port must be from 0 to {_PORTS[-1]}, not {arguments.port}.")
    asyncio.run(_serve(arguments.port, browse=not arguments.no_browser))
    return 0


async def _serve(port: int, browse: bool) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with open_demo(port) as demo:
        print("This is a simulation: the real bot in a page on this computer, not on Discord.")
        print(f"To go live, {HOW_TO_GET_A_TOKEN}")
        print(f"\n    {demo.url}\n\nCtrl-C ends the demo and forgets its games.", flush=True)
        if browse:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(demo.url,), daemon=True).start()
        await demo.wait_for(stop)
