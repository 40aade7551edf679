import re

from rules import choose_move
from tests.support.room import private


async def beat(room, winner, loser, game="tictactoe", **options):
    table = await room.start(game, host=winner, guest=loser, **options)
    await table.resign(loser)
    return table


async def shown(room, command, **options):
    return (await room.onlooker.slash(room.channel, command, **options)).response.content


async def test_a_result_moves_both_ratings_in_that_game_alone(room):
    assert "No rated game" in await shown(room, "leaderboard")
    table = await beat(room, room.ada, room.bob)
    assert "Rating: ❌ 1605 (+105) · ⭕ 1395 (-105)" in table.text
    board = await shown(room, "leaderboard", game="tictactoe")
    assert f"1. {room.ada.mention} **1605?** · 1 game\n2. {room.bob.mention}" in board
    assert "No rated game" in await shown(room, "leaderboard", game="mancala")


async def test_ratings_belong_to_their_server(room):
    await beat(room, room.ada, room.bob)
    other = room.env.create_guild("other")
    await room.env.settle()
    visitor, channel = other.add_member(room.ada.user), other.create_text_channel("c")
    assert "No rated game" in (await visitor.slash(channel, "leaderboard")).response.content
    assert "not finished" in (await visitor.slash(channel, "profile")).response.content


async def test_a_settled_rating_stands_above_a_provisional_one(room):
    for _ in range(5):
        await beat(room, room.ada, room.bob)
    await beat(room, room.eve, room.ada)
    order = re.findall(r"<@(\d+)>", await shown(room, "leaderboard"))
    assert list(map(int, order)) == [room.ada.id, room.bob.id, room.eve.id]


async def test_custom_and_loaded_games_are_unrated(room):
    await beat(room, room.ada, room.bob, position=".../.../... x")
    file = ("g.txt", b"Game: mancala")
    loaded = room.table(await room.ada.slash(room.channel, "load", file=file, **{"vs-ai": "easy"}))
    await loaded.resign(room.ada)
    assert await room.rows("SELECT * FROM ratings") == []


async def test_a_result_is_not_stored_unless_its_rating_is(room):
    table = await room.start("tictactoe")
    await room.rows("ALTER TABLE ratings RENAME TO mislaid")
    assert "on my side" in private(await table.resign(room.ada))
    assert (await table.stored()).result is None
    [error] = room.errors
    assert "ratings" in error.splitlines()[-1]
    room.errors.clear()
    await room.rows("ALTER TABLE mislaid RENAME TO ratings")
    await table.resign(room.ada)
    assert "Rating:" in table.text


async def test_a_profile_has_the_record_the_streak_the_best_ai_and_recent_games(room):
    await beat(room, room.bob, room.ada)
    for level, position in (("hard", {"position": "xx./oo./..."}), ("easy", {})):
        table = await room.start("tictactoe", level=level, **position)
        while not (result := (await table.stored()).result) or result.winner != 0:
            if result:
                await room.rows(f"DELETE FROM matches WHERE id = {table.number}")
                table = await room.start("tictactoe", level=level)
            await table.type_moves(choose_move((await table.stored()).state, "expert"))
    profile = await shown(room, "profile", user=room.ada)
    assert "Record: 2 wins, 1 loss, 0 draws\nStreak: 2 wins" in profile
    assert "Best AI beaten: easy in Tic-tac-toe" in profile
    assert re.findall(r"- (.*) at ", profile) == [
        "Beat Easy AI",
        "Beat Hard AI",
        f"Lost to {room.bob.mention}",
    ]


async def test_options_that_leave_it_to_luck_are_unrated_against_the_ai(room):
    table = await room.start("martianchess", level="expert", quiet_limit=1)
    await table.tap_moves()
    assert "Unrated" in table.text
    assert await room.rows("SELECT * FROM ratings") == []
    assert "Rating" in (await beat(room, room.ada, room.bob, "dots", width=2, height=2)).text


async def test_a_draw_with_perfect_tic_tac_toe_gains_a_newcomer_nothing(room):
    table = await room.start("tictactoe", level="expert")
    while (match := await table.stored()).result is None:
        await table.type_moves(choose_move(match.state, "expert"))
    assert "1500 (+0)" in table.text
