"""Databases for one test or one benchmark, and a look into them that bypasses the store."""

import os
import sqlite3
import uuid
from contextlib import asynccontextmanager, closing
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg

from bot.store.location import is_postgres

POSTGRES = os.environ.get("TEST_POSTGRES")
"""The URL of a server on which this user may create databases."""


async def query(location, sql):
    """Run one statement, and give its rows as tuples."""
    if not is_postgres(location):
        with closing(sqlite3.connect(location, timeout=30, isolation_level=None)) as connection:
            return connection.execute(sql).fetchall()
    connection = await asyncpg.connect(location)
    try:
        return [tuple(record) for record in await connection.fetch(sql)]
    finally:
        await connection.close()


@asynccontextmanager
async def new_database(folder, server=None):
    if server is None:
        yield str(Path(folder) / "gamenight.db")
        return
    name = f"gamenight_{uuid.uuid4().hex}"
    await query(server, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        await query(server, f"DROP DATABASE {name} WITH (FORCE)")


@asynccontextmanager
async def locked(location):
    """Another program holds the write lock on the matches."""
    if is_postgres(location):
        connection = await asyncpg.connect(location)
        try:
            await connection.execute("BEGIN; LOCK matches IN EXCLUSIVE MODE")
            yield
        finally:
            await connection.close()
    else:
        with closing(sqlite3.connect(location, timeout=30, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield
