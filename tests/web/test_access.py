"""Links, sign-ins, and what each opens."""

import asyncio
import logging

import pytest

from bot.web.access.model import LINK_LIFE, MOST_SIGN_INS, SIGN_IN_LIFE
from bot.web.live.tab import Farewell
from harness.page import Client, at_the_board, link_for, open_page_room, parts_of
from harness.room import private


@pytest.fixture
async def table(room):
    return await room.start("tictactoe")


async def stored(room):
    return [await room.rows(f"SELECT * FROM {name}") for name in ("sign_ins", "opened_boards")]


async def test_the_link_is_private_and_its_secret_is_in_the_fragment(room, table):
    answer = await table.press(room.ada, "Open board")
    assert "keep it to yourself" in private(answer)
    assert (await link_for(table, room.ada)).startswith(f"{room.web.url}/#")


async def test_a_link_works_once_even_if_opened_twice_at_once(room, table):
    link = await link_for(table, room.ada)
    async with Client(link) as one, Client(link) as other:
        answers = await asyncio.gather(one.sign_in(), other.sign_in())
        assert sorted(answer.status for answer in answers) == [200, 410]


async def test_a_preview_does_not_spend_a_link(room, table):
    link = await link_for(table, room.ada)
    async with Client(link) as ada:
        assert (await ada.http.get(link)).status == 200
        assert (await ada.sign_in()).ok


async def test_an_old_link_is_refused(room, table):
    async with Client(await link_for(table, room.ada)) as ada:
        room.now += LINK_LIFE
        assert (await ada.sign_in()).status == 410


async def test_a_link_is_no_cookie_and_a_cookie_is_no_link(room, table):
    async with at_the_board(await link_for(table, room.ada)) as ada:
        name, _, ada.parts["link"] = ada.headers["Cookie"].partition("=")
        assert (await ada.sign_in()).status == 410
    link = await link_for(table, room.ada)
    async with Client(link, headers={"Cookie": f"{name}={parts_of(link)['link']}"}) as forger:
        assert not await forger.connect()
        assert await forger.closed() == Farewell.SIGNED_OUT


async def test_no_secret_or_name_is_stored_or_logged(room, table, caplog):
    caplog.set_level(logging.INFO)
    spare = parts_of(await link_for(table, room.ada))["link"]
    async with at_the_board(await link_for(table, room.ada)) as ada:
        cookie = ada.headers["Cookie"].partition("=")[2]
        sign_ins, opened = await stored(room)
        assert len(sign_ins) == 2
        for secret in (spare, ada.parts["link"], cookie, "Ada"):
            assert secret not in f"{sign_ins} {opened} {caplog.text}"


@pytest.mark.parametrize("url", ["http://play.example.org", "https://play.example.org"])
async def test_the_cookie_is_hidden_from_scripts_and_other_sites(database, pool, url):
    async with open_page_room(database, {"GAMENIGHT_WEB_URL": url}, pool=pool) as room:
        link = await link_for(await room.start("tictactoe"), room.ada)
        async with Client(link, at=f"http://127.0.0.1:{room.web.port}") as ada:
            [cookie] = (await ada.sign_in()).cookies.values()
            assert await ada.connect()
    assert cookie["httponly"] and cookie["samesite"] == "strict"
    assert bool(cookie["secure"]) == cookie.key.startswith("__Host-") == url.startswith("https")


async def test_a_sign_in_ends_after_a_day_however_much_it_is_used(room, table):
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await room.wait(SIGN_IN_LIFE - 1)
        assert await ada.move("5")
        await room.wait(1)
        assert await ada.closed() == Farewell.SIGNED_OUT
        assert not await ada.connect()
    await room.wait(3600)
    assert await stored(room) == [[], []]


async def test_sign_ins_that_ran_out_while_the_bot_was_down_go_when_it_starts(room, table):
    await link_for(table, room.ada)
    await room.restart(down_for=LINK_LIFE + SIGN_IN_LIFE + 1)
    await room.wait(1)
    assert await stored(room) == [[], []]


async def test_a_member_has_only_so_many_links_waiting(room, table):
    for _ in range(15):
        await link_for(table, room.ada)
    assert "15 times a minute" in private(await table.press(room.ada, "Open board"))
    assert len((await stored(room))[0]) == MOST_SIGN_INS


@pytest.mark.parametrize("where", ["page", "chat", "forget-me"])
async def test_signing_out_closes_every_socket_of_that_member_only(room, table, where):
    unused = await link_for(table, room.ada)
    async with (
        at_the_board(await link_for(table, room.ada)) as phone,
        at_the_board(await link_for(table, room.ada)) as laptop,
        at_the_board(await link_for(table, room.bob)) as bob,
        Client(unused) as late,
    ):
        if where == "page":
            [button] = phone.latest("hello")["menu"]
            await phone.socket.send_json({"type": "tap", "n": 9, "id": button["id"]})
        elif where == "chat":
            answer = (await table.press(room.ada, "Open board")).response
            await room.ada.click(answer, label="Sign out everywhere")
        else:
            question = (await room.ada.slash(room.channel, "forget-me")).response
            await room.ada.click(question, label="Yes, forget me")
        assert await phone.closed() == await laptop.closed() == Farewell.SIGNED_OUT
        assert not await laptop.connect()
        assert (await late.sign_in()).status == 410
        await bob.ping()
    assert str(room.ada.id) not in str(await stored(room))


async def test_a_watcher_sees_the_match_that_they_tapped_and_no_other(room, table):
    other = await room.start("mancala")
    async with at_the_board(await link_for(table, room.eve)) as eve:
        assert eve.match["seat"] is None and eve.labels == []
        assert not await eve.move("5")
        answers = []
        for number in (other.number, 999):
            await eve.ask("open", match=number)
            answers.append((eve.latest("gone")["id"] - number, eve.latest("notice")))
        assert answers[0] == answers[1]
        assert {frame["id"] for frame in eve.all("match")} == {table.number}


async def test_only_what_a_viewer_was_offered_can_be_tapped(room, table):
    finished = await room.start("tictactoe", host=room.mod)
    await finished.type_moves("1 4 2 5 3")
    async with at_the_board(await link_for(table, room.ada)) as ada:
        [off, *_] = [button["id"] for button in ada.match["buttons"] if button["off"]]
        forged = [
            f"g1:review:{finished.number}:0:",
            "g1:forget:0:0:",
            f"g1:resign!:{table.number}:1:",
        ]
        for custom_id in (*forged, f"g1:page:{finished.number}:0:", off, "nonsense"):
            assert not await ada.ask("tap", id=custom_id)
        assert not ada.latest("sheet")
    assert (await table.stored()).result is None


async def test_with_the_page_off_nothing_mentions_it_and_what_it_stored_is_still_erased(
    room, table
):
    await link_for(table, room.ada)
    room.web = None
    await room.restart()
    await table.press(room.ada, "Open board")
    assert not {"Open board", "More"} & set(table.labels)
    question = (await room.ada.slash(room.channel, "forget-me")).response
    await room.ada.click(question, label="Yes, forget me")
    assert await stored(room) == [[], []]
