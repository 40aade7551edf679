import re

from harness.room import private
from rules import choose_move

DAY = 86_400


async def beat(room, winner, loser, game="tictactoe", **options):
    table = await room.start(game, host=winner, guest=loser, **options)
    await table.until_both_have_moved()
    await table.resign(loser)
    return table


async def rank(room, member):
    """Five games against three people."""
    for other in (room.onlooker, room.onlooker, room.mod, room.mod, room.add("Passer-by")):
        await beat(room, member, other)


async def shown(room, command, **options):
    return (await room.onlooker.slash(room.channel, command, **options)).response.content


async def test_a_result_moves_both_ratings_in_that_game_alone(room):
    assert "No rated game" in await shown(room, "leaderboard")
    table = await beat(room, room.ada, room.bob)
    assert f"Rating: {room.ada.mention} 1605 (+105) · {room.bob.mention} 1395 (-105)" in table.text
    board = await shown(room, "leaderboard", game="tictactoe")
    assert f"- {room.ada.mention} **1605** (provisional: 4 more games) · 1 game played" in board
    assert "No rated game" in await shown(room, "leaderboard", game="mancala")


async def test_ratings_belong_to_their_server(room):
    await beat(room, room.ada, room.bob)
    other = room.env.create_guild("other")
    await room.env.settle()
    visitor, channel = other.add_member(room.ada.user), other.create_text_channel("c")
    assert "No rated game" in (await visitor.slash(channel, "leaderboard")).response.content
    assert "not finished" in (await visitor.slash(channel, "profile")).response.content


async def test_a_place_needs_several_opponents_and_the_others_are_told_what_they_lack(room):
    for _ in range(5):
        await beat(room, room.bob, room.eve)
        await room.wait(10 * DAY)
    await rank(room, room.ada)
    board = await shown(room, "leaderboard", game="tictactoe")
    ranked, provisional = board.split("Not ranked yet:")
    assert re.findall(r"(\d)\. <@(\d+)>", ranked) == [("1", str(room.ada.id))]
    assert re.search(rf"{room.bob.mention} \S+ \(provisional: 2 more opponents\) · 5", provisional)


async def test_places_go_by_what_is_sure_and_not_by_a_lucky_start(room):
    await rank(room, room.ada)
    await rank(room, room.bob)
    await room.rows(f"UPDATE ratings SET mu = 35, sigma = 7 WHERE user_id = {room.ada.id}")
    await room.rows(f"UPDATE ratings SET mu = 30, sigma = 2 WHERE user_id = {room.bob.id}")
    board = await shown(room, "leaderboard", game="tictactoe")
    assert f"1. {room.bob.mention} **1700** · 5 games played\n2. {room.ada.mention}" in board
    assert "**1900**" in board and "counts for less when it comes from few games" in board
    assert "rank 2 of 2" in await shown(room, "profile", user=room.ada)


async def test_a_full_leaderboard_keeps_every_game_and_the_ladder(room):
    for game in ("tictactoe", "battleship", "mancala", "martianchess", "morris", "dots"):
        where = [f"{room.guild.id}, '{game}', {10**18 + number}" for number in range(25)]
        for table, rest in (("ratings", "25, 8, 1"), ("climbs", "8, 0")):
            await room.rows(
                f"INSERT INTO {table} VALUES " + ", ".join(f"({w}, {rest})" for w in where)
            )
    assert (await shown(room, "leaderboard")).count("Ladder") == 6
    assert (await shown(room, "leaderboard", game="dots")).count("rung 8") == 10


async def test_a_game_that_ends_before_both_have_moved_is_unrated_and_uses_up_nothing(room):
    for moves in (0, 1, 0, 1, 0):
        table = await room.start("tictactoe")
        await table.tap_moves(moves)
        assert "Rated once both have moved" in table.text
        await table.resign(room.bob)
        assert "Unrated: it ended before both had moved" in table.text
    assert await room.rows("SELECT * FROM ratings") == []
    assert "(+105)" in (await beat(room, room.ada, room.bob)).text


async def test_one_friend_soon_stops_paying_and_the_challenge_says_so_first(room):
    said, gains = [], []
    for _ in range(6):
        table = await room.open("tictactoe", room.bob)
        said.append(re.search(r"-# ((Un)?[Rr]ated.*)", table.text)[1])
        await table.press(room.bob, "Accept")
        assert said[-1] in table.text
        await table.until_both_have_moved()
        await table.resign(room.bob)
        gains += map(int, re.findall(r"\(\+(\d+)\)", table.text))
    assert ["for less" in words for words in said[:4]] == [False, False, True, True]
    assert all(words.startswith("Unrated: these two") for words in said[4:])
    assert len(gains) == 4 and gains[3] < gains[0] / 5
    await room.wait(31 * DAY)
    assert "Rating:" in (await beat(room, room.ada, room.bob)).text


async def test_games_played_at_once_keep_what_their_boards_promised(room):
    tables = [await room.start("tictactoe") for _ in range(5)]
    await room.restart()
    for table in reversed(tables):
        await table.until_both_have_moved()
        promised = "Unrated" not in table.text
        await table.resign(room.bob)
        assert ("Rating:" in table.text) == promised == (table is not tables[-1])


async def test_a_new_account_cannot_feed_a_ranked_player(room):
    await rank(room, room.ada)
    own = f"SELECT mu, sigma, games FROM ratings WHERE user_id = {room.ada.id}"
    before, table = await room.rows(own), await room.start("tictactoe")
    assert f"only {room.bob.mention}'s rating can change" in table.text
    await table.until_both_have_moved()
    await table.resign(room.bob)
    assert await room.rows(own) == before
    assert re.search(rf"Rating: {room.bob.mention} \d+ \(-\d+\)$", table.text)


async def test_a_friend_who_is_forgotten_does_not_come_back_as_another_opponent(room):
    for _ in range(3):
        await beat(room, room.ada, room.bob)
        await beat(room, room.ada, room.bob)
        question = (await room.bob.slash(room.channel, "forget-me")).response
        await room.bob.click(question, label="Yes, forget me")
        await room.wait(60)
    assert "(provisional: 3 more opponents) · 5 games" in await shown(room, "leaderboard")


async def test_after_five_games_a_fresh_account_pays_nothing(room):
    for _ in range(4):
        await beat(room, room.ada, room.bob)
    await beat(room, room.ada, room.eve)
    table = await beat(room, room.ada, room.mod)
    assert re.search(rf"Rating: {room.mod.mention} \d+ \(-\d+\)$", table.text, re.MULTILINE)


async def test_a_friend_who_has_nothing_to_lose_gives_little_the_second_time(room):
    await rank(room, room.ada)
    await beat(room, room.bob, room.ada)
    assert "counts for less" in (await room.start("tictactoe")).text


async def test_a_place_outlasts_an_opponent_who_is_forgotten(room):
    await rank(room, room.ada)
    question = (await room.mod.slash(room.channel, "forget-me")).response
    await room.mod.click(question, label="Yes, forget me")
    assert f"1. {room.ada.mention}" in await shown(room, "leaderboard")
    assert not await room.rows(
        f"SELECT * FROM meetings WHERE {room.mod.id} IN (user_id, opponent_id)"
    )


async def test_a_takeback_says_first_that_it_unrates_the_game(room):
    table = await room.start("tictactoe")
    await table.until_both_have_moved()
    await table.press(room.bob, "Take back")
    assert "Rated, but unrated if the takeback is accepted" in table.text
    await table.press(room.ada, "Accept takeback")
    assert "-# Unrated" in table.text


async def test_custom_and_loaded_games_are_unrated(room):
    await beat(room, room.ada, room.bob, position=".../.../... x")
    file = ("g.txt", b"Game: mancala")
    loaded = room.table(await room.ada.slash(room.channel, "load", file=file, **{"vs-ai": "easy"}))
    await loaded.resign(room.ada)
    assert await room.rows("SELECT * FROM ratings") == []


async def test_a_result_is_not_stored_unless_its_rating_is(room):
    table = await room.start("tictactoe")
    await table.until_both_have_moved()
    await room.rows("ALTER TABLE ratings RENAME TO mislaid")
    assert "on my side" in private(await table.resign(room.ada))
    assert (await table.stored()).result is None
    [error] = room.errors
    assert "ratings" in error.splitlines()[-1]
    room.errors.clear()
    await room.rows("ALTER TABLE mislaid RENAME TO ratings")
    await table.resign(room.ada)
    assert "Rating:" in table.text


async def test_a_profile_names_a_private_channels_game_only_there(room):
    staff, lounge = room.private_channel(), room.guild.create_text_channel("lounge")
    await beat(room, room.ada, room.bob)
    table = await room.start("tictactoe", guest=room.eve, channel=staff)
    await table.until_both_have_moved()
    await table.resign(room.eve)
    for channel, beaten in ((lounge, [room.bob]), (staff, [room.eve, room.bob])):
        answer = (await room.ada.slash(channel, "profile")).response
        assert re.findall(r"- Beat (.*) at ", answer.content) == [who.mention for who in beaten]


async def test_a_profile_has_the_record_the_streak_the_change_a_chart_and_recent_games(room):
    await beat(room, room.bob, room.ada)
    await beat(room, room.ada, room.eve)
    table = await room.start("tictactoe", level="hard", position="xx./oo./...")
    await table.type_moves(choose_move((await table.stored()).state, "expert"))
    answer = (await room.onlooker.slash(room.channel, "profile", user=room.ada)).response
    assert "Record: 2 wins, 1 loss, 0 draws\nStreak: 2 wins" in answer.content
    [(mu,)] = await room.rows(f"SELECT mu FROM ratings WHERE user_id = {room.ada.id}")
    assert f"▁▇ {round(40 * mu) - 1000:+} in the last 2 games" in answer.content
    assert [file.filename for file in answer.attachments] == ["rating.png"]
    assert re.findall(r"- (.*) at ", answer.content) == [
        "Beat Hard AI",
        f"Beat {room.eve.mention}",
        f"Lost to {room.bob.mention}",
    ]


async def test_no_game_against_the_ai_is_rated(room):
    table = await room.start("tictactoe", level="expert")
    assert "Unrated" in table.text
    while (match := await table.stored()).result is None:
        await table.type_moves(choose_move(match.state, "expert"))
    assert "Unrated" in table.text
    assert await room.rows("SELECT * FROM ratings") == []


async def test_a_leaderboard_says_how_many_it_leaves_out(room):
    for host, guest in ((room.ada, room.bob), (room.eve, room.mod)):
        table = await room.start("tictactoe", host=host, guest=guest)
        await table.type_moves("1 4 2 5 3")
    assert "and 1 more" in (await room.ada.slash(room.channel, "leaderboard")).response.content
