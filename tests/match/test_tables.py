"""Matches of three and more, with plug-ins that have no code for the bot."""

import pytest

from bot.core.timing import MINUTE
from harness import reading
from harness.room import LastingPool, open_room, private, seen, text
from rules import GAMES, read_record
from tests.support import guess, three


@pytest.fixture
async def room(database, pool, monkeypatch):
    monkeypatch.setitem(GAMES, "coins", three.GAME)
    monkeypatch.setitem(GAMES, "guess", guess.GAME)
    async with open_room(database, pool=pool) as room:
        yield room


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    """Its workers find the two games installed."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(three.install(tmp_path_factory.mktemp("games")))
        yield LastingPool()


async def opened(room, game="coins", **options):
    return room.table(await room.ada.slash(room.channel, game, **{"first": "me"} | options))


async def of_three(room, **options):
    table = await opened(room, **options)
    for guest in (room.bob, room.eve):
        await table.press(guest, "Join")
    return table


async def places(table):
    return (await table.stored()).result.places


async def test_a_table_begins_when_it_is_full_and_ends_in_places(room):
    table = await opened(room)
    await table.press(room.bob, "Join")
    assert "free" in table.text
    assert "have a seat" in private(await table.press(room.bob, "Join"))
    await table.press(room.eve, "Join")
    for mover, label in zip([room.ada, room.bob, room.eve] * 2, "22221", strict=False):
        assert table.mover is mover
        await table.press(mover, label)
    assert await places(table) == (2, 1, 3)
    assert table.text.splitlines()[1] == f"🥇 O {room.bob.mention} · **16**"
    assert f"{room.bob.mention} wins: all coins are taken, with the score at 16–13–4" in table.text


async def test_only_the_host_starts_early_and_ais_fill_the_empty_seats(room):
    table = await opened(room, players=4)
    await table.press(room.bob, "Join")
    assert "Only" in private(await table.press(room.bob, "Start"))
    await table.press(room.ada, "Start")
    assert (await table.stored()).seats.ais == {2, 3}
    await table.play_out()
    assert len(await places(table)) == 4


async def test_a_guest_can_leave_a_table_before_it_begins_and_it_stays_open(room):
    table = await opened(room, opponent=room.bob)
    assert "(invited)" in table.text
    await table.press(room.eve, "Join")
    assert "is for" in private(await table.press(room.mod, "Join"))
    await table.press(room.bob, "Leave")
    await room.eve.slash(room.channel, "stop")
    assert (await table.stored()).seats.empty == [1, 2]
    assert "Join" in table.labels


async def test_whoever_resigns_places_last_even_when_ahead_and_an_ai_finishes(room):
    table = await of_three(room)
    await table.type_moves("2 2")
    await table.resign(room.bob)
    assert "have left" in private(await table.press(room.bob, "1"))
    assert "no open matches" in private(await room.bob.slash(room.channel, "games"))
    await table.type_moves("2 2")
    assert await places(table) == (1, 3, 2)


async def test_whoever_runs_out_of_time_places_last_and_the_others_play_on(room):
    table = await of_three(room, clock="1 minute")
    await table.type_moves("1")
    await room.wait(MINUTE)
    await room.wait(1)
    assert table.mover is room.eve and "an AI plays on" in table.text
    await table.play_out()
    assert (await places(table))[1] == 3


async def test_the_last_person_left_wins_and_nobody_plays_on_for_ais_alone(room):
    table = await of_three(room)
    for leaver in (room.ada, room.bob):
        await table.resign(leaver)
    assert await places(table) == (2, 2, 1)
    alone = await opened(room, **{"vs-ai": "easy"})
    await alone.resign(room.ada)
    assert (await places(alone))[0] == 3 and await alone.moves() == []


async def test_a_draw_or_a_takeback_needs_everyone(room):
    table = await of_three(room)
    await table.type_moves("1 1")
    await table.press(room.bob, "Take back")
    await table.press(room.ada, "Accept takeback")
    assert await table.moves() == ["1", "1"] and f"for {room.eve.mention} to" in table.text
    await table.press(room.eve, "Accept takeback")
    assert await table.moves() == ["1"]
    await table.press(room.ada, "Offer draw")
    await table.press(room.bob, "Accept draw")
    await table.press(room.eve, "Decline")
    assert f"{room.eve.mention} declined the draw" in table.text
    await table.press(room.ada, "Offer draw")
    for player in (room.eve, room.bob):
        assert not reading.is_over(table.seen)
        await table.press(player, "Accept draw")
    assert await places(table) == (1, 1, 1)


async def test_a_slow_table_pings_whoever_is_next(room):
    table = await of_three(room, clock="1 day")
    await table.type_moves("1 1")
    await room.wait(1)
    assert [user.id for user in room.said("Your turn")[-1].mentions] == [room.eve.id]


async def test_tables_are_rated_by_places_apart_from_duels(room):
    table = await of_three(room)
    await table.type_moves("2 2 2 2 1")
    rows = await room.rows("SELECT game, user_id FROM ratings ORDER BY mu DESC")
    assert rows == [("coins/tables", who.id) for who in (room.bob, room.ada, room.eve)]
    assert "Coins, three or more" in text(
        (await room.ada.slash(room.channel, "leaderboard")).response
    )
    assert "Place 2 of 3" in text((await room.ada.slash(room.channel, "profile")).response)


async def test_the_same_people_at_a_table_soon_stop_paying(room):
    for _ in range(5):
        table = await of_three(room)
        await table.type_moves("2 2 2 2 1")
    assert "Unrated" in table.text
    assert await room.rows("SELECT DISTINCT games FROM ratings") == [(4,)]


async def test_a_rematch_needs_everyone_and_the_next_player_opens(room):
    table = await of_three(room)
    await table.type_moves("2 2 2 2 1")
    for player in (room.ada, room.bob):
        assert not (await table.press(player, "Rematch")).followups
    following = room.table_of((await table.press(room.eve, "Rematch")).followups[0])
    assert following.mover is room.bob
    assert f"Series: {room.bob.mention} 1 · {room.eve.mention} 0" in following.text


async def test_a_table_is_saved_loaded_and_reviewed(room):
    table = await of_three(room)
    await table.type_moves("1 1")
    data = await (await room.eve.slash(room.channel, "save")).response.attachments[0].read()
    assert read_record(data).players == ["Ada", "Bob", "Eve"]
    loaded = room.table(await room.bob.slash(room.channel, "load", file=("game.txt", data)))
    assert (await loaded.stored()).seats.of(room.bob.id) == 1
    await table.play_out()
    review = (await table.press(room.eve, "Review")).response
    for label in ("−5", "Next", "Next"):
        if label in reading.labels(seen(review)):
            await room.eve.click(review, label=label)
    assert "**Move" in text(review)


async def test_forget_me_at_a_table_leaves_the_others_their_game(room):
    table = await of_three(room)
    await table.type_moves("2")
    question = (await room.bob.slash(room.channel, "forget-me")).response
    await room.bob.click(question, label="Yes, forget me")
    await room.wait(10)
    assert table.mover is room.eve and room.bob.mention not in table.text
    await table.play_out()
    assert (await places(table))[1] == 3
    assert str(room.bob.id) not in str(await room.rows("SELECT * FROM matches, match_people"))


async def test_a_game_has_secrets_without_a_set_up(room):
    table = await opened(room, "guess", opponent=room.bob)
    await table.press(room.bob, "Accept")
    assert table.mover is room.ada and "Guessed: nothing" in table.text and "Rated" in table.text
    hand = (await table.stored()).state.hands[1]
    assert "Your card" not in table.text
    assert f"Your card: {hand}" in private(await table.press(room.bob, "My side"))
    assert "hidden pieces" in private(await room.ada.slash(room.channel, "save"))
    await table.play_out()


class ShyHand(guess.Hand):
    def legal_moves(self):
        return super().legal_moves() if self.own else []


class ShyGuess(guess.Guess):
    def view(self, seat):
        return ShyHand(**vars(super().view(seat)))

    def legal_moves(self):
        return super().view(None).legal_moves()


async def test_moves_that_only_their_player_knows_are_offered_in_private(room, monkeypatch):
    monkeypatch.setitem(GAMES, "guess", guess.guess(ShyGuess))
    table = await opened(room, "guess", opponent=room.bob, position="6 12 -")
    await table.press(room.bob, "Accept")
    assert not reading.move_buttons(table.seen) and "press **My side**" in table.text
    side = (await table.press(room.ada, "My side")).response
    await room.ada.click(side, label="3")
    assert table.mover is room.bob and "Guessed: 3" in text(side)
    assert not reading.move_buttons(seen(side))
