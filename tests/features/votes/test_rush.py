import pytest

from harness.voting import rush


@pytest.mark.parametrize("kill_after", [None, 0.1], ids=["undisturbed", "killed at the deadline"])
async def test_200_votes_are_each_answered_and_make_one_move(bot, kill_after):
    result = await rush(bot, members=200, within=4, kill_after=kill_after, hurry=True)
    assert result.faults == []
    assert len(result.waits) == 200
    assert 1 <= result.tally_edits <= 4
