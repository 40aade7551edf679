from bot.db.location import connected
from bot.db.schema import migrate
from harness.databases import query


async def test_an_attempt_and_where_it_was_shared_outlive_the_upgrade(database):
    async with connected(database) as old:
        await migrate(old, up_to=14)
    await query(
        database,
        "INSERT INTO puzzle_attempts (id, user_id, game, day, guild_id, number, closes_at, offer,"
        " moves, mistakes, score, shared_in) VALUES (1, 5, 'mancala', 9, 0, 1, 0, '[[], false]',"
        " '3', '[]', 3, 77), (2, 5, 'dots', 9, 0, 1, 0, '[[], false]', '', '[]', NULL, NULL)",
    )
    async with connected(database) as new:
        await migrate(new)
    kept = await query(database, "SELECT id, moves, score FROM puzzle_attempts ORDER BY id")
    assert kept == [(1, "3", 3), (2, "", None)]
    assert await query(database, "SELECT * FROM puzzle_shares") == [(1, 77)]
