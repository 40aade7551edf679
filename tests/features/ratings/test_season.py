from harness.season import MEMBERS, Season

FARMER, FRIEND, SECOND_ACCOUNT = 30, 31, 100


async def test_a_season_ranks_its_members_rightly_and_no_trick_gains_a_place(room):
    season = Season(room, seed=1)
    await season.play_rounds(24)
    assert len(honest := await season.table()) == MEMBERS
    assert await season.agreement() > 0.9
    for _ in range(5):
        await season.beat_easy(FARMER)
        await season.beat(FARMER, FRIEND, moves=())
        await season.beat(FARMER, FRIEND, moves=("1",))
    for account in range(SECOND_ACCOUNT, SECOND_ACCOUNT + 3):
        for _ in range(6):
            await season.beat(FARMER, account)
    assert [(r.user_id, r.mu, r.sigma) for r in await season.table()] == [
        (r.user_id, r.mu, r.sigma) for r in honest
    ]
    # The first games that a ranked friend throws look like any others; the rest pay nothing.
    for _ in range(4):
        await season.beat(FARMER, FRIEND)
    after_four = await season.table()
    for _ in range(10):
        await season.beat(FARMER, FRIEND)
    assert await season.table() == after_four
