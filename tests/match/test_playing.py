import re

import pytest

from bot.games.registry import BOARDS
from harness.room import private, seen
from rules import GAMES, new_game
from tests.support.games import DUELS

every_game = pytest.mark.parametrize("game", DUELS)


@every_game
@pytest.mark.parametrize("level", [None, "medium"])
async def test_a_whole_game_can_be_played_by_tapping(room, game, level):
    table = await room.start(game, level)
    await table.play_out()
    match = await table.stored()
    state = new_game(game, position=match.position.start)
    for move in await table.moves():
        state = state.play(move)
    assert state == match.state
    assert state.outcome.winner == match.result.winner
    assert state.outcome.reason.value in table.text


@every_game
async def test_spectators_and_the_waiting_player_get_a_private_reason(room, game):
    table = await room.start(game)
    label = table.labels[0]
    assert "not your turn" in private(await table.press(room.bob, label))
    for control in (label, "Resign"):
        assert "not playing" in private(await table.press(room.eve, control))
    assert await table.moves() == []


@every_game
async def test_a_click_on_an_old_copy_changes_nothing(room, game):
    table = await room.start(game)
    custom_id, old = await table.tap_to_last_step(), table.message
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001, times=None)
    await room.ada.slash(room.channel, "board")
    await table.tap_moves(2)
    before = await table.moves(), table.text
    assert "moved on" in private(await room.ada.click(old, custom_id=custom_id))
    assert (await table.moves(), table.text) == before


async def test_a_board_that_is_posted_again_replaces_the_old_one(room):
    table = await room.start("mancala")
    await room.eve.slash(room.channel, "board")
    [old] = room.said("continues at")
    assert old.content.endswith(str(table.message.id))
    assert not old.components


@every_game
async def test_a_deleted_board_comes_back(room, game):
    table = await room.start(game)
    await room.mod.delete(table.message)
    await room.bob.slash(room.channel, "board")
    await table.tap_moves()
    mover = table.mover
    await room.mod.delete(table.message)
    await mover.slash(room.channel, "move", move=(await table.stored()).state.legal_moves()[0])
    await table.tap_moves()
    assert len(await table.moves()) == 3


@every_game
async def test_a_match_outlasts_its_interaction_tokens_and_a_restart(room, game):
    table = await room.start(game, level="easy")
    await room.stop()
    await room.env.advance_time(16 * 60)
    await room.env.restart_bot(await room.new_bot())
    await table.tap_moves()
    await table.resign(room.ada)
    assert "Easy AI wins" in table.text


@every_game
@pytest.mark.parametrize("name", ["@everyone", "**x**", "a```b"])
async def test_a_name_or_a_typed_move_pings_nobody_and_breaks_nothing(room, game, name):
    odd = room.add(name)
    table = await room.start(game, host=odd)
    assert name not in table.text
    refusal = private(await odd.slash(room.channel, "move", move=name))
    assert name not in refusal
    assert name in refusal.replace("\\", "").replace("\u200b", "")


async def test_a_challenge_pings_only_the_person_challenged(room):
    await room.open("mancala", room.bob)
    [sent] = (call for call in room.env.http_requests if call.path.endswith("/callback"))
    allowed = sent.json["data"]["allowed_mentions"]
    assert allowed["parse"] == []
    assert [int(user) for user in allowed["users"]] == [room.bob.id]


@every_game
async def test_the_sides_differ_in_shape(room, game):
    table = await room.start(game)
    first, second, *_ = BOARDS[game].marks(GAMES[game])
    assert first != second
    assert not set(first + second) & set("🔴🔵🟢🟡🟠🟣🟥🟦🟩🟨🟧🟪")
    assert f"{first} {room.ada.mention}" in table.text
    assert f"{second} {room.bob.mention}" in table.text


async def test_the_board_shows_the_turn_the_last_moves_and_the_score(room):
    table = await room.start("mancala")
    await table.type_moves("3")
    assert "**3** (extra turn)" in table.text
    await table.type_moves("6")
    assert "**3**, **6**" in table.text
    assert f"{room.ada.mention} · **2**" in table.text
    assert table.mover is room.bob
    assert [label[0] for label in table.labels[:6]] == list("654321")  # As his pits are drawn.


async def test_an_illegal_typed_move_names_the_rule(room):
    table = await room.start("mancala")
    await table.type_moves("3")
    assert "pit 3 is empty" in private(await room.ada.slash(room.channel, "move", move="3"))


async def test_autocomplete_offers_only_legal_moves_to_the_player_on_turn(room):
    table = await room.start("battleship")
    await table.type_moves("B1 A1")
    offered = await room.ada.autocomplete(room.channel, "move", "move", "b1")
    assert [choice["value"] for choice in offered] == ["B10"]
    assert len(await room.ada.autocomplete(room.channel, "move", "move", "")) == 25
    assert await room.bob.autocomplete(room.channel, "move", "move", "") == []
    [match] = await room.ada.autocomplete(room.channel, "board", "match", "")
    assert match["value"] == table.number


async def test_games_lists_those_that_wait_for_me_first(room):
    assert "no open matches" in private(await room.bob.slash(room.channel, "games"))
    waiting = await room.start("mancala")
    my_turn = await room.start("tictactoe", first="opponent")
    listing = private(await room.bob.slash(room.channel, "games"))
    assert re.findall(r" (\d+)\]", listing) == [str(my_turn.number), str(waiting.number)]


async def test_help_has_every_game_with_rules_and_an_example(room):
    overview = private(await room.ada.slash(room.channel, "help"))
    for name, game in GAMES.items():
        page = private(await room.ada.slash(room.channel, "help", game=name))
        assert f"/{name}" in overview
        assert game.rules in page
        assert game.example in page


async def test_the_picker_can_go_back(room):
    table = await room.start("martianchess")
    rows = seen(table.message)
    await table.press(room.ada, "D d3")
    assert table.labels[:2] == ["d4", "d5"]
    await table.press(room.ada, "Back")
    assert seen(table.message) == rows


async def test_autocomplete_knows_the_short_way_to_type_a_move(room):
    await room.start("martianchess")
    offered = await room.ada.autocomplete(room.channel, "move", "move", "c3-d")
    assert [choice["value"] for choice in offered] == ["3cPd4"]
