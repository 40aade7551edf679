"""`gamenight backup`: a consistent copy of the database, even while the bot runs."""

import asyncio
from argparse import Namespace

from bot.settings import Settings, SetupError
from bot.store import StoreError
from bot.store.transfer import backup


def main(arguments: Namespace) -> int:
    try:
        matches = asyncio.run(backup(Settings.load().database, arguments.file))
    except StoreError as error:
        raise SetupError(error) from None
    print(f"Backed up to {arguments.file}. Matches: {matches:,}.")
    return 0
