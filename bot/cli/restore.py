"""`gamenight restore`: a SQLite file into an empty database, which may be PostgreSQL."""

import asyncio
from argparse import Namespace

from bot.db import StoreError
from bot.db.location import name_of
from bot.db.transfer import restore
from bot.settings import Settings, SetupError


def main(arguments: Namespace) -> int:
    location = Settings.load().database
    try:
        matches = asyncio.run(restore(arguments.file, location))
    except StoreError as error:
        raise SetupError(error) from None
    print(f"Restored into {name_of(location)}. Matches: {matches:,}.")
    return 0
