"""Brings a database up to date with the numbered files in `migrations`."""

from importlib.resources import files

from bot.db.database import Database, Session, StoreError

_MIGRATING = 1


class NewerSchema(StoreError):
    pass


def migrations() -> list[str]:
    """The scripts in order. A database at version n has run the first n."""
    folder = files("bot.db") / "migrations"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".sql"))
    return [(folder / name).read_text(encoding="utf-8") for name in names]


async def version_of(session: Session) -> int:
    """0 for a database that gamenight has never used."""
    known = len(migrations())
    if not await session.has_table("schema_version"):
        return 0
    [row] = await session.fetch("SELECT MAX(version) AS version FROM schema_version")
    version: int = row["version"] or 0
    if version > known:
        raise NewerSchema(
            f"its format is version {version}, and this gamenight knows up to {known}"
        )
    return version


async def migrate(database: Database, up_to: int | None = None) -> None:
    scripts = migrations()[:up_to]
    async with database.session(write=False) as session:
        await version_of(session)
    await database.prepare()
    async with database.session(write=True) as session:
        await session.exclude(_MIGRATING)
        version = await version_of(session)
        await session.define("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        for script in scripts[version:]:
            await session.define(script)
        # Written even when unchanged, so that a read-only database fails now and not mid-game.
        await session.execute("DELETE FROM schema_version")
        await session.execute("INSERT INTO schema_version (version) VALUES (?)", len(scripts))
