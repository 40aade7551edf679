"""A look at a database that leaves it as it is."""

from contextlib import suppress

from bot.store.location import advising, connected, name_of
from bot.store.schema import migrations, version_of


class _Undo(Exception):
    pass


async def check(location: str) -> str:
    """Say how the database stands, or raise a StoreError if the bot could not use it."""
    with advising(location):
        async with connected(location) as database:
            async with database.session(write=False) as session:
                version = await version_of(session)
            with suppress(_Undo):
                async with database.session(write=True) as session:
                    await session.define("CREATE TABLE checkup (id INTEGER)")
                    raise _Undo
    name, latest = name_of(location), len(migrations())
    if version == latest:
        return f"{name} is writable and up to date"
    plan = f"upgrade it from format {version} to {latest}" if version else "set it up"
    return f"{name} is writable, and the next start will {plan}"
