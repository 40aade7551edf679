"""Databases for one test or one benchmark, and a look into them that bypasses the store."""

import asyncio
import os
import sqlite3
import uuid
from contextlib import asynccontextmanager, closing
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg

from bot.db import Store
from bot.db.location import is_postgres
from bot.match.model import Match
from bot.match.parts import Place, Player, Seats
from bot.match.storage.repository import MatchRepository
from bot.match.storage.rows import players_in
from rules import new_game

POSTGRES = os.environ.get("TEST_POSTGRES") or None
"""The URL of a server on which this user may create databases."""
_blank = {}


async def prepare(location):
    """Gives a new SQLite file its tables, by copying the first one instead of migrating again."""
    if is_postgres(location) or (file := Path(location)).exists():
        return
    if not _blank:
        await (await Store.open(location)).close()
        _blank["file"] = file.read_bytes()  # noqa: ASYNC240
    file.write_bytes(_blank["file"])  # noqa: ASYNC240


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


async def with_players(location, columns, where="1 = 1"):
    """Rows of `matches`, each led by its players."""
    rows = await query(location, f"SELECT players, {columns} FROM matches WHERE {where}")
    return [(players_in(players), *rest) for players, *rest in rows]


def is_writable(file, patience=0):
    """Whether this SQLite file's write lock is free, or comes free within so many seconds."""
    with closing(sqlite3.connect(file, timeout=patience, isolation_level=None)) as connection:
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


async def until_stored(database, sql):
    async with asyncio.timeout(30):
        while not await query(database, sql):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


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
    """Another program holds the write lock."""
    if is_postgres(location):
        connection = await asyncpg.connect(location)
        try:
            await connection.execute("BEGIN; LOCK matches, meta IN EXCLUSIVE MODE")
            yield
        finally:
            await connection.close()
    else:
        with closing(sqlite3.connect(location, timeout=30, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


async def cut_connections(location):
    """What a restart of PostgreSQL does to its clients."""
    await query(
        location,
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND application_name = 'gamenight'",
    )


async def add_matches(store, guilds, deadline=None):
    """Store a Mancala lobby in each server, and give their ids."""
    start, seats = new_game("mancala"), Seats((Player(101), Player(102)))
    matches = [Match.starting(start, seats, Place(guild, 1), 0.5) for guild in guilds]
    async with store.writing() as tx:
        for match in matches:
            match.clock.deadline = deadline
            await MatchRepository(tx).add(match)
    return [match.id for match in matches]
