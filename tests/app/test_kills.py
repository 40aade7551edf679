from harness.audit import problems
from harness.crowd import Crowd
from harness.databases import query
from harness.kills import endure
from harness.witness import Witness


async def test_no_move_that_was_shown_is_lost_or_doubled_by_kills(bot):
    witness, shows, _ = await endure(bot, kills=6, seed=1)
    assert await problems(bot, witness) == []
    assert await shows.faults() == []
    assert witness.moves_shown


async def test_the_audit_notices_a_lost_a_doubled_and_a_changed_move(bot, database):
    await bot.start()
    witness = Witness()
    crowd = Crowd(bot.discord, witness=witness)
    for _ in range(3):
        await crowd.play(await crowd.open(), taps=4)
    assert await problems(bot, witness) == []
    for damage in (
        "DELETE FROM moves WHERE match_id = 1 AND ply = 4",
        "INSERT INTO moves (match_id, ply, move) SELECT 2, 5, move FROM moves"
        " WHERE match_id = 2 AND ply = 4",
        "UPDATE matches SET start = '5,3,4,4,4,4,0/4,4,4,4,4,4,0 0' WHERE id = 3",
    ):
        await query(database, damage)
    assert set(await witness.audit(database)) >= {
        "match 1: move 4 was shown, and is lost",
        "match 2: move 5 is stored, but nobody tapped it",
        "match 3: move 0 was shown otherwise than it is stored",
    }
