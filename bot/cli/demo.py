"""`gamenight demo`: the bot in a browser page, with no token."""

import asyncio
import signal
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from bot.demo.languages import offered_languages
from bot.demo.server import open_demo
from bot.settings import HOW_TO_GET_A_TOKEN, SetupError
from bot.ui.catalogues import Catalogues

_PORTS = range(65536)


def main(arguments: Namespace) -> int:
    if arguments.port not in _PORTS:
        raise SetupError(f"--port must be from 0 to {_PORTS[-1]}, not {arguments.port}.")
    asyncio.run(
        _serve(arguments.port, _locale_of(arguments.language), browse=not arguments.no_browser)
    )
    return 0


def _locale_of(wanted: str) -> str:
    """`pt_BR`, `pt-br` and `pt` are all the same."""
    catalogues = Catalogues()
    offers = offered_languages(catalogues)
    for offer in offers:
        if offer.code == catalogues.find(wanted):
            return offer.locale
    codes = ", ".join(offer.code for offer in offers)
    raise SetupError(f"--language must be one of {codes}, not {wanted!r}.")


async def _serve(port: int, locale: str, browse: bool) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with open_demo(port, locale) as demo:
        print("This is a simulation: the real bot in a page on this computer, not on Discord.")
        print(f"To go live, {HOW_TO_GET_A_TOKEN}")
        print(f"\n    {demo.url}\n\nCtrl-C ends the demo and forgets its games.", flush=True)
        if browse:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(demo.url,), daemon=True).start()
        await demo.wait_for(stop)
