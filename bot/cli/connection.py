"""What to tell the operator when Discord or the database says no."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.db import StoreError
from bot.settings import HOW_TO_GET_A_TOKEN, SetupError


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise SetupError(error) from None
    except discord.LoginFailure:
        raise SetupError(f"Discord refused the token: {HOW_TO_GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        advice = "check the token and the shard settings"
        raise SetupError(f"Discord closed the gateway with code {error.code}: {advice}.") from None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        advice = "check the network, and GAMENIGHT_API_URL if it is set"
        raise SetupError(f"Cannot talk to Discord ({cause}): {advice}.") from None
