from random import Random

import pytest

from bot.match.clock.timing import LOBBY_LIFE
from harness.reading import start_command
from harness.room import Table, private
from tests.support.games import DUELS

every_game = pytest.mark.parametrize("game", DUELS)


async def challenge(room, game, opponent):
    name, options = start_command(game, opponent)
    return await room.ada.slash(room.channel, name, **options)


@every_game
async def test_challenging_yourself_or_another_bot_gets_a_private_reason(room, game):
    robot = room.guild.add_member(room.env.create_user("robot", bot=True))
    assert "yourself" in private(await challenge(room, game, room.ada))
    assert "Other bots" in private(await challenge(room, game, robot))


@every_game
async def test_challenging_this_bot_starts_a_game_against_the_ai(room, game):
    table = room.table(await challenge(room, game, room.this_bot))
    assert "Medium AI" in table.text
    assert "Resign" in table.labels


async def test_an_opponent_and_an_ai_at_once_are_refused(room):
    both = await room.ada.slash(room.channel, "mancala", opponent=room.bob, **{"vs-ai": "easy"})
    assert "not both" in private(both)


@every_game
async def test_a_third_person_cannot_answer_a_challenge(room, game):
    table = await room.open(game, room.bob)
    for label in ("Accept", "Decline"):
        assert f"is for {room.bob.mention}" in private(await table.press(room.eve, label))
    assert "can cancel" in private(await table.press(room.eve, "Cancel"))
    assert "You opened" in private(await table.press(room.ada, "Accept"))
    await table.press(room.bob, "Accept")
    assert "Resign" in table.labels


@pytest.mark.parametrize(("who", "label"), [("bob", "Decline"), ("ada", "Cancel")])
async def test_a_challenge_can_be_declined_or_cancelled(room, who, label):
    table = await room.open("mancala", room.bob)
    await table.press(getattr(room, who), label)
    assert label.lower() in table.text.lower()
    assert table.labels == []


async def test_only_the_host_may_seat_an_ai_at_an_open_table(room):
    table = await room.open("mancala", first="opponent")
    assert "can pick an AI" in private(await table.press(room.bob, "Hard AI"))
    await table.press(room.ada, "Hard AI")
    assert table.mover is room.ada
    assert await table.moves()


@every_game
async def test_a_challenge_expires_and_blocks_nobody(room, game):
    table = await room.open(game, room.bob, clock="5 minutes")
    other = await room.start(game, host=room.bob, guest=room.eve)
    move = (await other.stored()).state.legal_moves()[0]
    await room.bob.slash(room.channel, "move", move=move)
    assert await other.moves() == [move]
    await room.wait(LOBBY_LIFE - 1)
    assert "Accept" in table.labels
    await room.wait(2)
    await room.restart()
    await room.wait(60)
    assert "expired" in table.text
    assert table.labels == []


@every_game
async def test_no_click_or_typed_move_lands_in_the_wrong_match(room, game):
    first = await room.start(game)
    second = await room.start(game, guest=room.eve)
    third = await room.start(game, host=room.mod, guest=room.bob)
    move = (await first.stored()).state.legal_moves()[0]
    assert "Which match" in private(await room.ada.slash(room.channel, "move", move=move))
    stranger = await room.ada.slash(room.channel, "move", move=move, match=third.number)
    assert "not playing" in private(stranger)

    suggestions = await room.ada.autocomplete(room.channel, "move", "move", move)
    chosen = next(s["value"] for s in suggestions if s["value"] == f"#{second.number} {move}")
    await room.ada.slash(room.channel, "move", move=chosen)
    await third.tap_moves()
    assert [len(await table.moves()) for table in (first, second, third)] == [0, 1, 1]


async def test_a_typed_move_stays_in_its_channel(room):
    table, elsewhere = await room.start("mancala"), room.guild.create_text_channel("chat")
    assert "no match" in private(await room.ada.slash(elsewhere, "move", move="1"))
    named = await room.ada.slash(elsewhere, "move", move="1", match=table.number)
    assert room.channel.mention in private(named)


@pytest.mark.parametrize(("first", "mover"), [("me", "ada"), ("opponent", "bob")])
async def test_first_says_who_starts(room, first, mover):
    assert (await room.start("mancala", first=first)).mover is getattr(room, mover)


async def test_a_random_start_goes_both_ways(room):
    movers = {(await room.start("tictactoe", first="random")).mover.id for _ in range(8)}
    assert movers == {room.ada.id, room.bob.id}


@every_game
async def test_a_rematch_waits_for_both_alternates_the_start_and_keeps_score(room, game):
    table = await room.start(game)
    await table.resign(room.bob)
    assert "not playing" in private(await table.press(room.eve, "Rematch"))
    await table.press(room.ada, "Rematch")
    assert f"{room.ada.mention} wants a rematch" in table.text
    following = Table(room, (await table.press(room.bob, "Rematch")).followups[0], room.channel)
    assert "Rematch" not in table.labels
    await following.get_ready(room.ada, room.bob)
    assert following.mover is room.bob
    await following.resign(room.bob)
    ada, bob = room.ada.mention, room.bob.mention
    assert f"{ada} 2–0 {bob}" in following.text or f"{bob} 0–2 {ada}" in following.text


async def test_in_a_tictactoe_series_each_player_keeps_their_mark(room):
    table = await room.start("tictactoe", level="hard")
    await table.resign(room.ada)
    following = Table(room, (await table.press(room.ada, "Rematch")).followups[0], room.channel)
    assert f"❌ {room.ada.mention}" in following.text
    assert (await following.stored()).state.cells.replace(".", "") == "o"


async def test_a_fleet_that_cannot_fit_is_refused_with_the_reason(room):
    refused = await room.ada.slash(room.channel, "battleship", ships="11")
    assert "from 2 to 10" in private(refused)


async def test_a_challenge_is_not_taken_for_the_match_that_its_target_means(room):
    await (await room.start("tictactoe")).play_out()
    show = room.table(await room.ada.slash(room.channel, "watch", game="dots"))
    challenge = await room.open("mancala", room.ada, host=room.eve)
    assert "Dots and Boxes" in private(await room.ada.slash(room.channel, "save"))
    await room.ada.slash(room.channel, "stop")
    assert "Stopped" in show.text
    assert "Accept" in challenge.labels


async def test_a_rematch_never_reuses_a_fleet(room):
    table = await room.start("battleship", level="easy", position="B2C5,I8R2/F2C5,A1C2")
    await table.resign(room.ada)
    following = room.table_of((await table.press(room.ada, "Rematch")).followups[0])
    assert "not ready" in following.text
    assert (await following.stored()).position.start != (await table.stored()).position.start


async def test_our_own_value_error_is_logged_and_not_blamed_on_the_player(room):
    class BrokenDice(Random):
        def getrandbits(self, bits):
            raise ValueError("the dice are lost")

    table = await room.open("battleship", level="easy")
    fleet = (await table.press(room.ada, "My fleet")).response
    room.bot.services.matches.rng = BrokenDice()
    assert "on my side" in private(await room.ada.click(fleet, label="Shuffle"))
    assert "the dice are lost" in room.errors.pop()
