"""A look at a database that leaves it as it is."""

import os
from contextlib import suppress
from pathlib import Path

from bot.db.database import Session, StoreError
from bot.db.location import advising, connected, is_postgres, name_of
from bot.db.schema import migrations, version_of


class _Undo(Exception):
    pass


async def check(location: str) -> str:
    """Say how the database stands, or raise a StoreError if the bot could not use it."""
    with advising(location):
        if not is_postgres(location) and not os.path.lexists(location):  # noqa: ASYNC240
            return _check_folder(Path(location))
        async with connected(location) as database:
            async with database.session(write=False) as session:
                version = await version_of(session)
                if not is_postgres(location):
                    await _check_pages(session)
            with suppress(_Undo):
                async with database.session(write=True) as session:
                    await session.define("CREATE TABLE checkup (id INTEGER)")
                    raise _Undo
    name, latest = name_of(location), len(migrations())
    if version == latest:
        return f"{name} is writable and up to date"
    plan = f"upgrade it from format {version} to {latest}" if version else "set it up"
    return f"{name} is writable, and the next start will {plan}"


def _check_folder(file: Path) -> str:
    folder = next(parent for parent in file.absolute().parents if os.path.exists(parent))
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise StoreError(f"it cannot be created in {folder}")
    return f"{file} does not exist yet, and the next start will create it empty"


async def _check_pages(sqlite: Session) -> None:
    if await sqlite.fetch("PRAGMA quick_check(1)") != [{"quick_check": "ok"}]:
        raise StoreError("it is malformed")
