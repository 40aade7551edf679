"""The app's own emojis, over the wire."""

import re

import pytest

from bot.games import Scene
from bot.games.pad import Played
from bot.games.registry import board_of
from harness.limits import EMOJI, text_of
from harness.loopback import Fault
from harness.process import until
from harness.wire import Wire
from rules import GAMES
from tests.support.games import random_game

UPLOAD = "POST /applications/*/emojis"


async def test_a_board_is_plain_until_its_tiles_are_there_and_they_are_sent_once(discord, bot):
    discord.takes_emojis = True
    discord.faults.append(hold := Fault("POST .*/emojis", delay=1, times=float("inf")))
    await bot.start()
    wire = Wire(discord, bot)
    board = await wire.start("martianchess")
    assert "```" in text_of(board)
    hold.times = 0
    tiles = sum(len(board_of(game).tiles()) for game in GAMES)
    await until(lambda: len(discord.emojis) == tiles, 60)
    await wire.tap_move(board)
    assert "<:martianchess_" in text_of(board)
    await bot.kill()
    await bot.start()
    await until(lambda: discord.calls["GET /applications/*/emojis"] == 2)
    for _ in range(2):
        await wire.tap_move(board)
    assert "<:martianchess_" in text_of(board)
    assert discord.calls[UPLOAD] == tiles


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("martianchess", {}),
        ("martianchess", {"players": 4}),
        ("dots", {"players": 6, "width": 7, "height": 8}),
        ("connectfour", {}),
        ("morris", {}),
        ("morris", {"variant": "nine"}),
        *(("dots", {"width": side, "height": 7}) for side in (2, 5, 7, 10)),
    ],
)
def test_every_position_has_its_tiles_and_fits_a_message(game, options):
    board, last = board_of(game), []
    emojis = {tile: f"<:{game}_{tile}:{'9' * 19}>" for tile in board.tiles()}
    assert all(re.fullmatch(r"\w{2,32}", f"{game}_{tile}") for tile in emojis)
    for state, move in random_game(game, 2, **options):
        drawn = board.draw(state, Scene(state.to_move, "", last, emojis))
        assert len(drawn) < 3000
        assert len(EMOJI.findall(drawn)) < 90
        last = [Played(state.to_move, move, "")]
