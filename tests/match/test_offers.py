from harness.limits import buttons_of
from harness.room import private


async def test_a_draw_needs_the_other_player(room):
    table = await room.start("morris")
    await table.tap_moves(2)
    await table.press(room.ada, "Offer draw")
    assert f"{room.ada.mention} offers a draw" in table.text
    assert "your opponent" in private(await table.press(room.ada, "Accept draw"))
    assert "not playing" in private(await table.press(room.eve, "Accept draw"))
    await table.tap_moves()
    await room.restart()
    await table.press(room.bob, "Accept draw")
    assert "**Draw**: by agreement" in table.text


async def test_an_offer_is_declined_by_its_button_or_by_a_move(room):
    table = await room.start("morris")
    await table.tap_moves(2)
    await table.press(room.bob, "Offer draw")
    await table.press(room.ada, "Decline")
    assert "offers" not in table.text
    assert f"{room.ada.mention} declined the draw" in table.text
    await table.press(room.bob, "Offer draw")
    await table.tap_moves()
    assert "Accept draw" not in table.labels


async def test_a_takeback_by_consent_names_the_moves_and_returns_to_the_askers_last(room):
    table = await room.start("mancala")
    await table.type_moves("3")
    assert "no move" in private(await table.press(room.bob, "Take back"))
    before = table.text.split("```")[1]
    await table.type_moves("6 1")
    await table.press(room.ada, "Take back")
    assert f"{room.ada.mention} asks to take back **6** · **1**." in table.text
    assert await table.moves() == ["3", "6", "1"]
    await table.press(room.bob, "Accept takeback")
    assert (await table.moves(), table.text.split("```")[1]) == (["3"], before)
    assert f"{room.ada.mention} took back **6** · **1**." in table.text
    assert "-# Unrated" in table.text
    await table.type_moves("1")
    await table.resign(room.bob)
    assert "Rating" not in table.text


async def test_the_ai_grants_a_takeback_at_once(room):
    table = await room.start("martianchess", level="easy")
    start = table.text.split("```")[1]
    await table.tap_moves()
    await table.press(room.ada, "Take back")
    assert (await table.moves(), table.text.split("```")[1]) == ([], start)


async def test_the_ai_is_offered_no_draw_in_a_game_that_cannot_stall(room):
    assert "Offer draw" not in (await room.start("mancala", level="easy")).labels


async def test_the_ai_plays_on_early_and_takes_a_draw_in_a_dead_game(room):
    table = await room.start("morris", level="medium", variant="nine")
    await table.tap_moves()
    await table.press(room.ada, "Offer draw")
    assert "Medium AI plays on" in table.text
    level = "b../w.b/b.w/....../b.w/w.b/..w b 0/0"
    table = await room.start("morris", level="medium", variant="nine", position=level)
    for _ in range(15):
        for move in ("a7-d7", "g1-d1", "d7-a7", "d1-g1"):
            async with room.bot.services.matches.changing(table.number) as change:
                await change.play(move)
    await room.wait(60)
    await table.press(room.ada, "Offer draw")
    assert "**Draw**: by agreement" in table.text


async def test_battleship_has_no_takeback(room):
    table = await room.start("battleship")
    await table.tap_moves(2)
    assert table.labels[-5:] == ["↻", "My fleet", "Offer draw", "Resign", "Picture"]


async def test_a_player_may_ask_three_times(room):
    table = await room.start("mancala")
    await table.until_both_have_moved()
    for label in ("Offer draw", "Take back", "Offer draw"):
        await table.press(room.ada, label)
        await table.press(room.bob, "Decline")
    await room.restart()
    assert "3" in private(await table.press(room.ada, "Offer draw"))
    await table.press(room.bob, "Offer draw")
    assert "Accept draw" in table.labels


async def test_controls_keep_their_places_through_a_game_and_its_offers(room):
    table = await room.start("mancala")

    def labels():
        return [button["label"] for button in buttons_of(table.seen)][6:]

    usual = labels()
    assert usual == ["Offer draw", "Take back", "Resign", "Picture"]
    await table.until_both_have_moved()
    assert labels() == usual
    await table.press(room.ada, "Take back")
    assert labels() == ["Offer draw", "Accept takeback", "Resign", "Picture", "Decline"]
    assert "Offer draw" not in table.labels
    await table.press(room.bob, "Decline")
    await table.press(room.ada, "Offer draw")
    assert labels() == ["Accept draw", "Take back", "Resign", "Picture", "Decline"]


async def test_a_takeback_in_dots_undoes_a_whole_run(room):
    table = await room.start("dots", width=5, height=3)
    await table.type_moves("b1d c1d d1d a1d")
    await table.press(room.ada, "All but two")
    await table.press(room.ada, "Take back")
    assert "asks to take back **a1→** · **b1→** · **c1→** · **e1↓**." in table.text
    await table.press(room.bob, "Accept takeback")
    assert len(await table.moves()) == 4


async def test_a_double_tap_takes_back_one_turn(room):
    table = await room.start("martianchess", level="easy")
    await table.tap_moves(3)
    room.between_taps = 0.2
    for _ in range(2):
        await table.press(room.ada, "Take back")
    assert len(await table.moves()) == 4
    room.between_taps = 1
    await table.press(room.ada, "Take back")
    await room.wait(1)
    await table.press(room.ada, "Take back")
    assert await table.moves() == []
