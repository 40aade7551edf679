import pytest

from bot.match.clock.timing import IDLE_LIMIT
from harness.room import private
from tests.support.games import DUELS

every_game = pytest.mark.parametrize("game", DUELS)


@every_game
async def test_resigning_asks_first_and_loses(room, game):
    table = await room.start(game)
    assert "counts as a loss" in private(await table.press(room.ada, "Resign"))
    assert table.mover is room.ada
    await table.resign(room.ada)
    assert f"{room.bob.mention} wins: {room.ada.mention} resigned" in table.text


async def test_resigning_loses_even_when_ahead(room):
    table = await room.start("mancala")
    await table.type_moves("3 6")
    assert (await table.stored()).state.scores == (2, 0)
    await table.resign(room.ada)
    assert f"{room.bob.mention} wins" in table.text


@every_game
async def test_a_finished_game_stays_finished(room, game):
    table = await room.start(game)
    await table.until_both_have_moved()
    late = (await table.press(room.bob, "Resign")).response
    await table.resign(room.ada)
    final = table.text
    assert "is over" in private(await room.bob.click(late, label="Yes, resign"))
    assert "is over" in private(await room.mod.slash(room.channel, "stop", match=table.number))
    await room.wait(2 * IDLE_LIMIT)
    assert table.text == final
    assert (await table.stored()).result.winner == 1


@every_game
async def test_a_match_that_is_walked_away_from_ends_once(room, game):
    table = await room.start(game)
    await table.until_both_have_moved()
    stayed = table.waiter
    await room.wait(IDLE_LIMIT - 1)
    assert "Resign" in table.labels
    for _ in range(3):
        await room.wait(60)
    await room.restart()
    await room.wait(IDLE_LIMIT)
    assert f"{stayed.mention} wins" in table.text
    assert "Last:" in table.text
    assert len(room.said("has ended")) == 1


@every_game
async def test_a_match_that_never_got_going_has_no_loser(room, game):
    table = await room.open(game, room.bob)
    await table.press(room.bob, "Accept")
    await room.wait(IDLE_LIMIT)
    assert "Aborted" in table.text


@every_game
async def test_a_moderator_can_stop_a_match_and_a_bystander_cannot(room, game):
    table = await room.start(game)
    await table.until_both_have_moved()
    assert "moderator" in private(await room.eve.slash(room.channel, "stop"))
    assert "Resign" in table.labels
    await room.mod.slash(room.channel, "stop")
    assert "Stopped, with no result" in table.text


async def test_a_moderator_of_another_server_cannot_stop_it(room):
    table = await room.start("mancala")
    other = room.env.create_guild("other", owner=room.eve.user)
    await room.env.settle()
    owner = other.add_member(room.eve.user)
    result = await owner.slash(other.create_text_channel("c"), "stop", match=table.number)
    assert "no match" in private(result)


@pytest.mark.parametrize("other", ["her watch", "her table", "a game that she moderates"])
async def test_a_bare_stop_asks_which_when_it_could_mean_two(room, other):
    player = room.mod if "moderates" in other else room.ada
    table = await room.start("mancala", host=player)
    await table.until_both_have_moved()
    if other == "her watch":
        await player.slash(room.channel, "watch", game="dots")
    else:
        await room.open("dots", host=room.ada)
    assert "Which match?" in private(await player.slash(room.channel, "stop"))
    assert "Resign" in table.labels


async def test_other_peoples_matches_do_not_get_in_the_way_of_a_bare_stop(room):
    table = await room.start("mancala")
    await room.open("dots", room.ada, host=room.eve)
    await room.ada.slash(room.channel, "stop")
    assert "Stopped" in table.text


async def test_stopping_your_own_game_cannot_dodge_a_loss(room):
    table = await room.start("mancala", host=room.mod)
    await table.type_moves("1 1")
    question = (await room.mod.slash(room.channel, "stop")).response
    assert "It counts as a loss" in question.content
    assert table.mover is room.mod
    await room.mod.click(question, label="Yes, resign")
    assert f"{room.bob.mention} wins" in table.text
