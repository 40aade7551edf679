"""The ways in which a request to Discord can fail."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.ui.outlets import Undeliverable

SEND_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_UNKNOWN_CHANNEL = 10003


@contextmanager
def delivering() -> Iterator[None]:
    """Turns each of them into `Undeliverable`."""
    try:
        yield
    except SEND_FAILURES as error:
        gone = isinstance(error, discord.HTTPException) and error.code == _UNKNOWN_CHANNEL
        forbidden = isinstance(error, discord.Forbidden)
        reason = str(error) or type(error).__name__
        raise Undeliverable(reason, for_good=gone, forbidden=forbidden) from error
