"""`gamenight backup`: a consistent copy of the database, even while the bot runs."""

import asyncio
from argparse import Namespace

from bot.db import StoreError
from bot.db.transfer import backup
from bot.settings import Settings, SetupError


def main(arguments: Namespace) -> int:
    try:
        matches = asyncio.run(backup(Settings.load().database, arguments.file))
    except StoreError as error:
        raise SetupError(error) from None
    print(f"Backed up to {arguments.file}. Matches: {matches:,}.")
    return 0
