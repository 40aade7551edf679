from harness.audit import problems
from harness.crowd import Crowd
from harness.databases import query
from harness.kills import endure
from harness.witness import Witness


async def test_no_move_vote_or_result_that_was_shown_is_lost_or_doubled_by_kills(bot, database):
    load = await endure(bot, kills=6, seed=1)
    assert await load.faults(bot) == []
    played = await load.played(bot)
    assert all(played[kind]["moves"] for kind in ("duels", "tables of three or more", "votes"))
    assert load.tabs.counts["moves"]
    assert await query(database, "SELECT 1 FROM rating_changes")


async def test_the_audit_notices_lost_doubled_and_changed_moves_and_results(wire, bot, database):
    witness = Witness()
    crowd = Crowd(bot.discord, witness=witness)
    for _ in range(3):
        await crowd.play(await crowd.open(), taps=4)
    await crowd.play(await crowd.open_table(3))
    assert await problems(bot, witness) == []
    [(rated,)] = await query(database, "SELECT MIN(user_id) FROM ratings")
    for damage in (
        "DELETE FROM moves WHERE match_id = 1 AND ply = 4",
        "INSERT INTO moves (match_id, ply, move) SELECT 2, 5, move FROM moves"
        " WHERE match_id = 2 AND ply = 4",
        "UPDATE matches SET start = '5,3,4,4,4,4,0/4,4,4,4,4,4,0 0' WHERE id = 3",
        "UPDATE matches SET places = NULL WHERE id = 4",
        "UPDATE ratings SET games = 2",
        "UPDATE rating_changes SET points = points + 1",
    ):
        await query(database, damage)
    assert set(await witness.audit(database)) >= {
        "match 1: move 4 was shown, and is lost",
        "match 2: move 5 is stored, but nobody tapped it",
        "match 3: move 0 was shown otherwise than it is stored",
        "match 4: its result is not that of its moves",
        "match 4: its result was shown otherwise than it is stored",
        "match 4: its series does not count its result once",
        "match 4: not exactly its players were rated",
        f"match 4: {rated}'s rating was shown otherwise than it is stored",
        f"{rated}'s rating is not the sum of their games",
    }
