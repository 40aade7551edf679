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


async def test_a_result_does_not_show_a_leavers_score_which_earned_no_place(room):
    table = await of_three(room)
    await table.type_moves("2 2")
    await table.resign(room.bob)
    await table.type_moves("2 2")
    ada, bob, eve = (await table.stored()).state.scores
    assert bob > ada > eve
    assert (
        f"{room.ada.mention} wins: all coins are taken, with the score at {ada}–{eve}."
        in table.text
    )
    assert table.text.splitlines()[3] == f"🥉 O {room.bob.mention} · left"


async def time_out(room):
    await room.wait(MINUTE)
    await room.wait(1)


async def test_a_missed_turn_is_played_for_you_and_gains_you_no_rating(room):
    table = await of_three(room, coins=24)
    assert f"Next up: O {room.bob.mention}" in table.text
    await table.type_moves("1")
    await time_out(room)
    assert table.mover is room.eve and "missed a turn" in table.text
    while not reading.is_over(table.seen):
        is_last_coin = len((await table.stored()).state.legal_moves()) == 1
        await table.type_moves("2" if table.mover is room.bob and not is_last_coin else "1")
    assert (await places(table))[1] == 1
    assert await room.rows("SELECT gain FROM rating_changes WHERE seat = 1") == [(0,)]


async def walked_away(room):
    table = await of_three(room, coins=24)
    await table.type_moves("1 2 1")
    for _ in range(2):
        await table.type_moves("1")
        await time_out(room)
        await table.type_moves("1")
    return table


async def test_two_missed_turns_hand_the_seat_to_an_ai_and_whoever_stays_away_places_last(room):
    table = await walked_away(room)
    assert "away, so an AI plays" in table.text
    await table.type_moves("1")
    assert table.mover is room.eve
    await table.play_out()
    assert (await places(table))[1] == 3


@pytest.mark.parametrize("label", ["I'm back", "1"])
async def test_any_tap_takes_the_seat_back_and_makes_no_move(room, label):
    table = await walked_away(room)
    moves = await table.moves()
    await table.press(room.bob, label)
    assert await table.moves() == moves and "away" not in table.text
    await table.type_moves("1")
    assert table.mover is room.bob


async def test_a_quick_table_pings_only_someone_who_seems_to_be_away(room):
    table = await of_three(room, coins=24)
    for _ in range(4):
        await room.wait(30)
        await table.type_moves("1")
    assert not room.pinged()
    await room.wait(45)
    [ping] = room.said("Your turn")
    assert ping.content.startswith(room.bob.mention)


async def test_a_ping_stands_until_its_turn_is_over_whether_played_or_missed(room):
    table = await of_three(room, coins=24)
    await room.wait(45)
    await room.wait(5)
    assert len(room.said("Your turn")) == 1
    await table.type_moves("1")
    await room.wait(1)
    assert not room.said("Your turn")
    await room.wait(45)
    assert len(room.said("Your turn")) == 1
    await time_out(room)
    assert not room.said("Your turn")


async def test_a_ping_that_a_restart_or_a_moderator_has_come_between_holds_up_nothing(room):
    table = await of_three(room, coins=24)
    await room.wait(45)
    await room.restart()
    await table.type_moves("1")
    await room.wait(45)
    await room.mod.delete(room.said("Your turn")[-1])
    await table.type_moves("1")
    await room.wait(45)
    assert room.said("Your turn")[-1].content.startswith(room.eve.mention)


async def test_a_table_that_everyone_has_walked_away_from_ends(room):
    table = await of_three(room, coins=24)
    for _ in range(6):
        await time_out(room)
    assert (await table.stored()).result and len(await table.moves()) == 5
    assert await room.rows("SELECT * FROM ratings") == []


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


async def test_whoever_is_away_when_the_others_agree_a_draw_places_last(room):
    table = await of_three(room, coins=24)
    for _ in range(2):
        await table.type_moves("1 1")
        await time_out(room)
    await table.press(room.ada, "Offer draw")
    await table.press(room.bob, "Accept draw")
    assert await places(table) == (1, 1, 3)


@pytest.mark.parametrize(("players", "moves"), [(3, ""), (3, "1 1 1"), (4, "")])
async def test_a_table_that_all_have_left_or_nobody_came_to_has_no_result(room, players, moves):
    table = await of_three(room, coins=24, players=players)
    if players == 4:
        await table.press(room.ada, "Start")
    await table.type_moves(moves)
    for _ in range(6):
        await time_out(room)
    assert await places(table) == ()
    assert "no result" in table.text and "🥇" not in table.text


async def with_ada_away(room):
    table = await of_three(room, coins=24)
    for moves in ("1 1", "1"):
        await time_out(room)
        await table.type_moves(moves)
    assert "away" in table.text
    return table


async def test_whoever_is_away_can_come_back_while_an_offer_stands(room):
    table = await with_ada_away(room)
    assert "**away" in private(await room.ada.slash(room.channel, "games"))
    await table.press(room.bob, "Offer draw")
    await table.press(room.ada, "I'm back")
    assert "away" not in table.text and "offers a draw" in table.text


@pytest.mark.parametrize("offerer", ["ada", "bob"])
async def test_whoever_offers_or_accepts_a_draw_is_back_and_shares_it(room, offerer):
    table = await with_ada_away(room)
    await table.press(getattr(room, offerer), "Offer draw")
    for member in (room.ada, room.bob, room.eve):
        if member is not getattr(room, offerer):
            await table.press(member, "Accept draw")
    assert await places(table) == (1, 1, 1)


async def test_the_first_to_move_at_a_quick_table_is_pinged_before_their_time_is_up(room):
    await of_three(room)
    await room.wait(45)
    [ping] = room.said("Your turn")
    assert ping.content.startswith(room.ada.mention)


async def test_a_full_table_whose_host_has_gone_passes_to_a_guest(room):
    table = await opened(room)
    await room.wait(6 * MINUTE)
    for guest in (room.bob, room.eve):
        await table.press(guest, "Join")
    await room.wait(10 * MINUTE)
    assert room.ada.mention not in table.text
    await table.press(room.bob, "Start")
    assert (await table.stored()).seats.people == {1: room.bob.id, 2: room.eve.id}
    assert (await table.stored()).has_begun
