import pytest

from bot.core.timing import DAY, HOUR
from harness import reading
from harness.room import private, seen, text
from rules import GAMES, read_record


def edits(room):
    return [r for r in room.env.http_requests if r.method == "PATCH" and "/channels/" in r.path]


async def test_the_majority_s_move_is_played_when_the_time_is_up(room, start):
    table = await start(room, "mancala", "easy")
    assert "The channel to move" in table.text
    await table.press(room.ada, "1 (4)")
    await table.press(room.bob, "1 (4)")
    await table.press(room.eve, "2 (4)")
    receipt = private(await table.press(room.bob, "2 (4)"))
    assert "Your vote for **2** is counted" in receipt
    assert "3 votes: **2** ×2 · **1** ×1" in receipt
    await room.wait(14)
    assert await table.moves() == []
    await room.wait(1)
    assert (await table.moves())[0] == "2"
    assert "No votes yet" in table.text
    assert "The channel to move" in table.text


async def test_a_tie_is_drawn_by_lot_among_the_leaders(room, start):
    firsts = set()
    for _ in range(6):
        table = await start(room, "tictactoe")
        for member, move in ((room.ada, "1"), (room.eve, "9")):
            await table.press(member, "Team 1")
            await table.vote(member, move)
        await room.wait(15)
        firsts.update(await table.moves())
        await room.ada.slash(room.channel, "stop")
    assert firsts == {"1", "9"}


async def test_a_stream_of_votes_is_shown_by_an_edit_every_few_seconds(room, start):
    table = await start(room, "tictactoe", "easy", seconds=60)
    before = len(edits(room))
    for number in range(10):
        await table.press(room.add(f"Voter {number}"), "5")
        await room.wait(1)
    assert "9 votes: **5** ×9" in table.text
    assert len(edits(room)) - before == 3
    assert len(room.channel.history(viewer=room.onlooker)) == 1


async def test_with_no_votes_it_waits_and_the_first_vote_starts_the_clock(room, start):
    table = await start(room, "tictactoe", "easy")
    await room.wait(15)
    assert "The next vote starts the clock" in table.text
    await room.wait(HOUR - 1)
    await table.press(room.eve, "5")
    await room.wait(0)
    assert f"Voting ends <t:{int(room.now) + 15}:R>" in table.text
    await room.wait(14)
    assert await table.moves() == []
    await room.wait(1)
    assert (await table.moves())[0] == "5"


async def test_a_match_in_which_nobody_votes_closes_with_no_result_and_no_ping(room, start):
    table = await start(room, "tictactoe", seconds=DAY)
    for member, move in ((room.ada, "1"), (room.bob, "2")):
        await table.vote(member, move)
        await room.wait(DAY)
    for seconds in (DAY, 3 * DAY - 1):
        await room.wait(seconds)
        assert (await table.stored()).result is None
    await room.wait(1)
    assert "Closed, since nobody voted. No result." in table.text
    assert len(room.channel.history(viewer=room.onlooker)) == 1


@pytest.mark.parametrize("down_for", [12, HOUR])
async def test_downtime_does_not_eat_the_vote(room, start, down_for):
    table = await start(room, "tictactoe", "easy")
    await table.press(room.ada, "1")
    await room.wait(5)
    await room.restart(down_for)
    await room.wait(9)
    assert await table.moves() == []
    for member in (room.bob, room.eve):
        await table.press(member, "5")
    assert "3 votes" in await table.vote(room.eve, "5")
    await room.wait(1)
    assert (await table.moves())[0] == "5"


async def test_a_short_vote_ends_soon_after_the_gateway_is_back(room, start, monkeypatch):
    table = await start(room, "tictactoe", "easy")
    await table.press(room.ada, "1")
    await room.wait(14)
    with monkeypatch.context() as patch:
        patch.setattr(room.bot.services.uptime, "_live_shards", list)
        await room.wait(1)
    assert await table.moves() == []
    await room.wait(1)
    await room.wait(7)
    assert (await table.moves())[0] == "1"


async def test_the_steps_of_a_move_are_each_voter_s_own(room, start):
    table = await start(room, "martianchess", "easy")
    shared = table.seen
    step, other, *_ = (b["custom_id"] for b in buttons(shared) if "crowd-pick" in b["custom_id"])
    ballots = {
        member: (await member.click(table.message, custom_id=tapped)).response
        for member, tapped in ((room.ada, step), (room.bob, other))
    }
    assert table.seen == shared
    for member, ballot in ballots.items():
        assert ballot.ephemeral
        move = next(b["custom_id"] for b in buttons(seen(ballot)) if "move:" in b["custom_id"])
        await member.click(ballot, custom_id=move)
        assert "is counted" in text(ballot)
    await room.wait(3)
    assert table.text.count("×1") == 2


def buttons(message):
    return [button for button in reading.buttons_of(message) if not button.get("disabled")]


async def test_the_shared_window_follows_the_shot_that_won(room, start):
    table = await start(room, "battleship", "easy")
    ballot = (await table.press(room.eve, "↻")).response
    assert "A1" in table.labels
    await room.eve.click(ballot, label="A6")
    await room.wait(15)
    assert (await table.moves())[0] == "A6"
    assert "A7" in table.labels


async def test_a_short_cut_of_several_moves_is_one_vote(room, start):
    table = await start(room, "dots")
    for move in ("a1d", "b1d", "b1r"):
        await table.play((room.ada, room.bob)[(await table.stored()).to_move], move)
    voter = (room.ada, room.bob)[(await table.stored()).to_move]
    assert "is counted" in private(await table.press(voter, "Take 2"))
    await room.wait(15)
    assert max((await table.stored()).state.scores) == 2


async def test_a_tap_for_a_turn_that_is_over_says_so_and_offers_the_new_one(room, start):
    table = await start(room, "tictactoe", "easy")
    receipt = (await table.press(room.eve, "5")).response
    await room.eve.click(receipt, label="Change my vote")
    await room.wait(15)
    await room.eve.click(receipt, label="1")
    assert "was not counted" in text(receipt)
    assert "No votes yet" in text(receipt)
    assert "5" not in reading.labels(seen(receipt))


async def test_a_typed_vote_needs_no_match_number_and_must_be_legal(room, start):
    await start(room, "tictactoe", "easy")
    assert "can't be played" in private(await room.eve.slash(room.channel, "move", move="10"))
    assert "1 vote: **5**" in private(await room.eve.slash(room.channel, "move", move=" ５"))


@pytest.mark.parametrize("level", ["easy", None])
@pytest.mark.parametrize("game", [name for name in GAMES if 2 in GAMES[name].seat_counts])
async def test_every_game_for_two_can_be_voted_on(room, start, game, level):
    table = await start(room, game, level)
    move = (await table.stored()).state.legal_moves()[0]
    await table.play(room.ada, move)
    assert (await table.moves())[0] == move
    assert "Unrated" in table.text
    assert "Hint" not in table.labels


async def test_the_end_names_the_best_voter_and_the_match_is_like_any_other(room, start):
    table = await start(room, "tictactoe")
    await table.press(room.eve, "Team 2")
    await table.press(room.mod, "Team 2")
    # Eve is right three times, and outvoted. Ada's second and third moves are mistakes.
    for adas, eves, played in (("1", "5", "2"), ("3", "5", "9"), ("4", "7", "8")):
        await table.play(room.ada, adas)
        await table.vote(room.eve, eves)
        await table.vote(room.mod, played)
        await table.play(room.bob, played)
    await table.play(room.ada, "7")
    for _ in range(2):
        await room.wait(1)
    assert "Team 1 wins" in table.text
    assert f"Voted for the best move most often: {room.eve.mention} (3 votes)" in table.text
    assert await room.rows("SELECT * FROM votes") == []

    [file] = (await room.eve.slash(room.channel, "save")).response.attachments
    record = read_record(await file.read())
    assert (record.moves, list(record.players)) == (list("1239487"), ["Team 1", "Team 2"])
    assert "Team 2" in private(await table.press(room.eve, "Review"))
    assert (await table.press(room.eve, "Replay")).response.attachments
    assert "Rematch" not in table.labels
    for counted in ("ratings", "climbs"):
        assert await room.rows(f"SELECT * FROM {counted}") == []


async def test_anyone_may_post_the_board_again_but_only_its_host_or_a_moderator_stop_it(
    room, start
):
    table = await start(room, "mancala", "easy")
    await room.start("dots", "easy", room.eve, channel=room.guild.create_text_channel("other"))
    await table.press(room.bob, "1 (4)")
    assert "1 vote" in text((await room.eve.slash(room.channel, "board")).response)
    assert "Only whoever started it" in private(await room.bob.slash(room.channel, "stop"))
    await room.ada.slash(room.channel, "stop")
    assert "Stopped" in table.text
    assert await room.rows("SELECT * FROM votes") == []


async def test_the_ai_gives_a_voter_no_help_with_the_position(room, start):
    table = await start(room, "mancala")
    await table.play(room.ada, "1")
    options = {"vs-ai": "expert", "position": (await table.stored()).state.position()}
    refusal = private(await room.bob.slash(room.channel, "mancala", **options))
    assert f"too like match {table.number}, in which you vote" in refusal
    await room.ada.slash(room.channel, "stop")
    assert not (await room.bob.slash(room.channel, "mancala", **options)).response.ephemeral
