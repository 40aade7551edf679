"""Copies whole databases: to a file, and from a file into an empty database of either kind."""

# Only one-off commands run this, so nothing waits while it touches the disk.
# ruff: noqa: ASYNC240

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.db.database import CopySource, CopyTarget, Session, StoreError
from bot.db.location import advising, connected, doubting_the_tables, is_postgres, name_of
from bot.db.meta import COMMANDS_KEY
from bot.db.schema import migrate, version_of

_BOOKKEEPING = ("schema_version", "meta", "pulses", "outages")
"""Tables that a bot fills merely by starting. A database with nothing else counts as empty."""
_IDS_SINCE_THE_BACKUP = 100_000
"""Skipped, since matches that the backup lacks have left buttons that carry their ids."""


@dataclass(frozen=True)
class _Layout:
    table: str
    columns: list[str]
    gives_ids: bool


async def backup(location: str, file: Path) -> int:
    """Write the database as of one moment to a new SQLite file. Gives the number of matches."""
    if os.path.lexists(file):
        raise StoreError(f"{file} already exists. Name a new file.")
    with _draft_in(file.parent) as draft:
        await _to_file(location, draft)
        async with connected(str(draft)) as copy, copy.snapshot() as session:
            matches = await _count_matches(session)
        # Only a whole copy gets the name, and only once it is on the disk.
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.rename(file)
    return matches


async def restore(file: Path, location: str) -> int:
    """Fill an empty database from a SQLite file, all or nothing. Gives the number of matches."""
    with _draft_in(Path(tempfile.gettempdir())) as draft:
        # An older backup is brought up to date as a draft, so that the file stays as it is.
        await _to_file(str(file), draft)
        async with connected(str(draft)) as source:
            with _copying(str(file)):
                await migrate(source)
            async with source.snapshot() as reading:
                if await reading.fetch("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
                    raise StoreError(f"{file} is damaged: it refers to rows that are missing.")
                await _fill(location, reading)
                return await _count_matches(reading)


async def _fill(location: str, reading: CopySource) -> None:
    layouts = await _layouts(reading)
    with advising(location):
        async with connected(location) as target:
            await migrate(target)
            async with target.session(write=True) as writing:
                if await _is_empty(writing, layouts):
                    await _copy(reading, writing, layouts, _IDS_SINCE_THE_BACKUP)
                    # Discord may hold a later version's commands, so the next start syncs them.
                    await writing.execute("DELETE FROM meta WHERE name LIKE ?", f"{COMMANDS_KEY}%")
                    return
    raise StoreError(
        f"The database {name_of(location)} is not empty. Set GAMENIGHT_DATABASE to a new one."
    )


async def _to_file(location: str, draft: Path) -> None:
    with _copying(location):
        if not is_postgres(location) and not os.path.isfile(location):
            raise StoreError("there is no such file")
        async with connected(location) as source:
            async with source.snapshot() as reading:
                if not (version := await version_of(reading)):
                    raise StoreError("it is not a gamenight database")
                if is_postgres(location):
                    async with connected(str(draft)) as target:
                        await migrate(target, up_to=version)
                        async with target.session(write=True) as writing:
                            await _copy(reading, writing, await _layouts(writing))
                    return
            async with source.session(write=False) as session:
                await session.execute("VACUUM INTO ?", str(draft))


@contextmanager
def _copying(location: str) -> Iterator[None]:
    try:
        with doubting_the_tables():
            yield
    except StoreError as error:
        raise StoreError(f"Cannot copy {name_of(location)}: {error}.") from error


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner may read, gone afterwards with all that SQLite adds."""
    try:
        with tempfile.TemporaryDirectory(prefix=".gamenight-", dir=folder) as private:
            draft = Path(private).absolute() / "draft.db"
            draft.touch(mode=0o600)
            yield draft
    except OSError as error:
        raise StoreError(f"Cannot write in {folder}: {error.strerror}.") from error


async def _layouts(sqlite: Session) -> list[_Layout]:
    """One side of every copy is SQLite, and both have run the same migrations."""
    layouts = []
    for table in await sqlite.fetch(
        "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    ):
        columns = await sqlite.fetch("SELECT name FROM pragma_table_info(?)", table["name"])
        names = [column["name"] for column in columns]
        layouts.append(_Layout(table["name"], names, "AUTOINCREMENT" in table["sql"]))
    return layouts


async def _is_empty(session: Session, layouts: list[_Layout]) -> bool:
    tables = [layout.table for layout in layouts if layout.table not in _BOOKKEEPING]
    return not any([await session.fetch(f"SELECT 1 FROM {table} LIMIT 1") for table in tables])


async def _copy(
    source: CopySource, target: CopyTarget, layouts: list[_Layout], skipped_ids: int = 0
) -> None:
    async with target.in_any_order([layout.table for layout in layouts]):
        for layout in layouts:
            await target.execute(f"DELETE FROM {layout.table}")
        for layout in layouts:
            columns, marks = ", ".join(layout.columns), ", ".join("?" * len(layout.columns))
            insert = f"INSERT INTO {layout.table} ({columns}) VALUES ({marks})"
            async for rows in source.batches(f"SELECT {columns} FROM {layout.table}"):
                await target.execute_many(insert, rows)
            # The ids of deleted rows stay used, so that an old button cannot reach a new match.
            if layout.gives_ids and (last := await source.last_id(layout.table) + skipped_ids):
                await target.set_last_id(layout.table, last)


async def _count_matches(session: Session) -> int:
    [row] = await session.fetch("SELECT COUNT(*) AS matches FROM matches")
    return int(row["matches"])
