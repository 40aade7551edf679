"""A feature's screens on the page, with a feature that only these tests have."""

import pytest

from bot.match.cog import Feature
from bot.ui.screen import File, PageBoard, Screen
from bot.ui.tap import Controls
from harness.page import at_the_board, link_for, open_page_room
from harness.room import WITHOUT_EMOJIS
from rules import GAMES

START = GAMES["tictactoe"].new({})


class Sampler(Feature):
    def install(self, router):
        self.taps = {"Who": self.who, "Big": self.big, "Try": self.position, "Share": self.share}
        router.add_taps(self.taps, about="sample")
        self.services.drawing.contributors.append(self.add_to_board)

    async def add_to_board(self, match, extras):
        if match.result:
            extras.buttons += [Controls().button(name, name) for name in self.taps]

    async def who(self, reply, _tap):
        await reply.private(f"{reply.caller.channel_id} {reply.caller.moderates}")

    async def big(self, reply, _tap):
        await reply.private(Screen("Big", file=File("big.txt", bytes(300_000))))

    async def position(self, reply, tap):
        state = START.step(tap.detail).state if tap.detail else START
        board = PageBoard(
            "tictactoe",
            state,
            0,
            f"After {tap.detail}",
            move_id=lambda move: Controls().button("", "Try", move).custom_id,
        )
        await reply.update(Screen("For chat", on_page=board))

    async def share(self, reply, _tap):
        await reply.post(Screen("Look at this"))


@pytest.fixture
async def room(database, pool):
    async with open_page_room(database, pool=pool, features=[*WITHOUT_EMOJIS, Sampler]) as room:
        yield room


@pytest.fixture
async def table(room):
    table = await room.start("tictactoe")
    await table.type_moves("1 4 2 5 3")
    return table


async def test_a_tap_is_made_in_its_matchs_channel_and_with_no_moderators_powers(room, table):
    elsewhere = await room.start("tictactoe", channel=room.guild.create_text_channel("other"))
    await link_for(table, room.mod)
    async with at_the_board(await link_for(elsewhere, room.mod)) as mod:
        await mod.open(table.number)
        await mod.press("Who")
        assert mod.latest("notice")["text"] == f"{room.channel.id} False"


async def test_a_screens_board_is_played_by_its_legal_moves_only(room, table):
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await ada.press("Try")
        first = ada.latest("position")["revision"]
        assert await ada.ask("move", revision=first, move="5")
        assert ada.latest("position")["status"] == "After 5"
        assert not await ada.ask("move", revision=first, move="1")
        assert not await ada.ask("move", revision=ada.latest("position")["revision"], move="5")


async def test_a_public_answer_goes_to_the_channel(room, table):
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await ada.press("Share")
    assert len(room.said("Look at this")) == 1


async def test_a_reader_that_stops_is_dropped_and_delays_nobody(room, table):
    link = await link_for(table, room.eve)
    async with at_the_board(link) as eve, at_the_board(await link_for(table, room.ada)) as ada:
        stuck = await eve.http.ws_connect(f"{eve.at}/socket", headers=eve.headers)
        await stuck.send_json({"type": "open", "n": 0, "match": table.number})
        while (await stuck.receive_json())["type"] != "match":
            pass
        with pytest.raises(ConnectionError):
            for n in range(200):
                await stuck.send_json({"type": "tap", "n": n, "id": "g1:Big:0:0:"})
                await ada.ping()
        await ada.press("Rematch")
        await eve.sees(lambda match: "wants a rematch" in match["news"])
