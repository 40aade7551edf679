"""Looks for ids in a database's files, as someone who held the disk would."""

from pathlib import Path

from bot.db.location import is_postgres
from harness.databases import query

_RELATIONS = (
    "SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class WHERE relkind IN"
    " ('r', 'i', 't') AND (relnamespace = 'public'::regnamespace OR relname = 'pg_statistic')"
)


async def traces(location, *ids):
    """Those that are there, as a number or as text. PostgreSQL's write-ahead log is left out."""
    if is_postgres(location):
        await query(location, "CHECKPOINT")
        data, order = b"".join(file for (file,) in await query(location, _RELATIONS)), "little"
    else:
        data, order = _file_and_log(location), "big"
    return [id for id in ids if id.to_bytes(8, order) in data or str(id).encode() in data]


def _file_and_log(location):
    return Path(location).read_bytes() + Path(f"{location}-wal").read_bytes()
