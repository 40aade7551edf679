"""Gives an arena a past of any length, which would take hours to play."""

from bot.match.parts import Ending
from harness.databases import query

_FIRST_ID = 1_000_000


async def add_history(database, games, entrants, like_match):
    """For tournament 1, before it starts. Each game's match is a copy of that finished one."""
    numbers = (
        f"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {games - 1})"
    )
    other = f"(i + 1 + i / {entrants} % {entrants - 1}) % {entrants}"
    for sql in (
        f"CREATE TABLE copies AS {numbers} SELECT * FROM matches, n WHERE id = {like_match}",
        f"UPDATE copies SET id = {_FIRST_ID} + i, winner = NULLIF(i * 7 % 11 % 3, 2)",
        f"UPDATE copies SET ending = '{Ending.AGREED}' WHERE winner IS NULL",
        "ALTER TABLE copies DROP COLUMN i",
        "INSERT INTO matches SELECT * FROM copies",
        "DROP TABLE copies",
        "INSERT INTO tournament_games (tournament_id, number, round, entrant0, entrant1, match_id)"
        f" {numbers} SELECT 1, i, 0, i % {entrants}, {other}, {_FIRST_ID} + i FROM n",
    ):
        await query(database, sql)
