"""A screen's controls, as they reach Discord."""

import pytest

from bot.ui.screen import Button, LinkButton, Screen, controls_in, switched_off
from harness import reading
from harness.room import seen

ADDRESS = "https://example.invalid/board#secret"
ROW = [Button("Go", "g1:move:1:1:a"), LinkButton("Open", ADDRESS)]


@pytest.mark.parametrize("roomy", [False, True])
async def test_a_link_button_stands_in_a_row_and_can_be_switched_off(room, roomy):
    channels = room.bot.services.channels
    sent = await channels.send(room.channel.id, Screen("Here", [ROW], roomy=roomy), "1")
    shown = seen(room.said("Here")[0])
    assert reading.labels(shown) == ["Go", "Open"]
    assert reading.links(shown) == {"Open": ADDRESS}
    assert [button["label"] for button in reading.move_buttons(shown)] == ["Go"]
    await channels.edit(room.channel.id, sent, Screen("Here", switched_off([ROW]), roomy=roomy))
    assert not reading.labels(seen(room.said("Here")[0]))


def test_a_link_is_no_control_for_the_bot_to_hear():
    assert controls_in([ROW]) == ROW[:1]


async def test_the_library_keeps_no_view(room):
    await (await room.start("morris")).tap_moves(2)
    await (await room.start("mancala")).tap_moves(2)
    assert not room.bot.persistent_views
