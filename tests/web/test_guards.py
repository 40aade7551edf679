"""What makes the server safe on the open internet."""

import asyncio
import gzip
import logging
from contextlib import AsyncExitStack
from importlib.resources import files
from ipaddress import ip_network

import aiohttp
import pytest

from bot.core.allowances import Limit
from bot.web.access import limits
from bot.web.live import requests
from bot.web.live.tab import Farewell
from harness.page import Client, at_the_board, link_for, open_page_room


@pytest.fixture
async def table(room):
    return await room.start("tictactoe")


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


async def test_another_origin_can_neither_sign_in_nor_open_a_socket(room, table):
    async with Client(await link_for(table, room.ada)) as ada:
        own = ada.headers["Origin"]
        for origin in ("https://evil.example", "null", f"{own}0", ""):
            ada.headers["Origin"] = origin
            assert (await ada.sign_in()).status == 403
        ada.headers["Origin"] = own
        assert (await ada.sign_in()).ok
        ada.headers["Origin"] = "https://evil.example"
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await ada.connect()


async def test_only_the_page_is_served_and_every_answer_has_a_strict_policy(room, http):
    paths = {"": 200, "main.js": 200, "metrics": 404, "healthz": 404, "1": 404, "..%2Fcog.py": 404}
    for path, status in paths.items():
        async with http.get(f"{room.web.url}/{path}") as answer:
            policy = answer.headers["Content-Security-Policy"]
            assert answer.status == status
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "*" not in policy


async def test_a_file_is_sent_zipped_and_only_once(room, http):
    async with http.get(f"{room.web.url}/main.js") as first:
        assert first.headers["Content-Encoding"] == "gzip"
    again = {"If-None-Match": first.headers["ETag"]}
    assert (await http.get(f"{room.web.url}/main.js", headers=again)).status == 304


def test_the_whole_page_is_under_60_kb_zipped():
    served = [f for f in (files("bot.web") / "static").iterdir() if not f.name.endswith(".ts")]
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in served) < 60_000


async def test_a_long_body_is_refused(room, http):
    headers = {"Origin": room.web.url}
    answer = await http.post(f"{room.web.url}/sign-in", data=b"x" * 2000, headers=headers)
    assert answer.status == 413


@pytest.mark.parametrize(
    "headers",
    [
        f"Cookie: member=secret{'x' * 9000}",
        "Cookie : member=secret",
        "Content-Length: secret",
        "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Protocol: secret",
    ],
    ids=["too long", "misspelt", "no number", "another protocol"],
)
async def test_a_malformed_request_is_refused_and_logs_no_header_or_address(room, caplog, headers):
    caplog.set_level(logging.INFO)
    caplog.clear()
    reader, writer = await asyncio.open_connection(room.web.host, room.web.port)
    request = f"GET /socket HTTP/1.1\r\nHost: x\r\nOrigin: {room.web.url}\r\n{headers}\r\n\r\n"
    writer.write(request.encode())
    status = await reader.readline()
    writer.close()
    assert b" 400 " in status
    assert not caplog.text


async def test_a_failure_of_ours_is_logged_without_the_address(room, http, caplog, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_OF_AN_ADDRESS", None)
    assert (await http.get(room.web.url)).status == 500
    assert "Traceback" in caplog.text and room.web.host not in caplog.text
    room.errors.clear()


async def test_the_sockets_own_pings_count_as_frames(room, table, monkeypatch):
    monkeypatch.setattr(limits, "FRAMES_OF_A_MEMBER", Limit(20))
    async with at_the_board(await link_for(table, room.ada)) as ada:
        await ada.socket.ping()
        await ada.socket.pong()
        await ada.ping()
        for _ in range(20):
            await ada.socket.pong()
        assert await ada.closed() == Farewell.TOO_FAST


async def test_a_frame_that_no_page_would_send_closes_its_socket(room, table):
    move = '{"type": "move", "n": 1, "match": 1, "move": "5", "revision": %s}'
    frames = ["{", "[]", "{}", '{"type": "x", "n": 1}', '{"type": "open", "n": 1, "match": 1e30}']
    async with at_the_board(await link_for(table, room.ada)) as ada:
        for frame in (*frames, move % "null", move % "true", move % '"1"', move % 2**63):
            await ada.socket.send_str(frame)
            assert await ada.closed() == Farewell.BAD_FRAME, frame
            await ada.connect()
            await ada.open(table.number)
        await ada.socket.send_str(" " * 2 * limits.LONGEST_FRAME)
        assert await ada.closed() == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert await table.moves() == []


@pytest.mark.parametrize("limit", ["FRAMES_OF_A_MEMBER", "FRAMES_OF_AN_ADDRESS"])
async def test_a_flood_of_frames_is_stopped_for_a_minute(room, table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, Limit(20))
    async with at_the_board(await link_for(table, room.ada)) as ada:
        for _ in range(20):
            await ada.socket.send_json({"type": "ping"})
        assert await ada.closed() == Farewell.TOO_FAST
        room.now += 60
        await ada.connect()
        await ada.ping()


async def test_a_socket_has_only_so_many_requests_in_hand(room, table):
    async with at_the_board(await link_for(table, room.ada)) as ada:
        for n in range(30):
            await ada.socket.send_json({"type": "open", "n": n, "match": table.number})
        assert await ada.closed() == Farewell.TOO_FAST


async def test_a_member_opens_only_so_many_matches_a_minute(room, table, monkeypatch):
    monkeypatch.setattr(requests, "_OPENINGS", Limit(2))
    async with at_the_board(await link_for(table, room.ada)) as ada:
        assert [await ada.ask("open", match=table.number) for _ in range(2)] == [True, False]
        assert "a minute" in ada.latest("notice")["text"]


async def test_a_members_oldest_socket_makes_room_for_one_too_many(room, table):
    link = await link_for(table, room.ada)
    async with at_the_board(link) as oldest, AsyncExitStack() as stack:
        for _ in range(limits.SOCKETS_OF_A_MEMBER):
            await oldest.ping()
            newer = await stack.enter_async_context(Client(link, headers=oldest.headers))
            assert await newer.connect()
        assert await oldest.closed() == Farewell.TOO_MANY_TABS


@pytest.mark.parametrize(
    ("limit", "value"), [("SOCKETS_OF_AN_ADDRESS", 1), ("VISITS_OF_A_MEMBER", Limit(1))]
)
async def test_one_socket_too_many_is_told_so(room, table, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    link = await link_for(table, room.ada)
    async with at_the_board(link) as first, Client(link, headers=first.headers) as second:
        assert not await second.connect()
        assert await second.closed() == Farewell.TOO_FAST
        await first.ping()


@pytest.mark.parametrize("limit", ["REQUESTS_OF_AN_ADDRESS", "SIGN_INS_OF_AN_ADDRESS"])
@pytest.mark.parametrize(("proxies", "last"), [("", 429), ("127.0.0.1", 410)])
async def test_a_forwarded_address_counts_only_from_a_named_proxy(
    database, pool, http, monkeypatch, limit, proxies, last
):
    monkeypatch.setattr(limits, limit, Limit(1))
    async with open_page_room(database, {"GAMENIGHT_WEB_PROXIES": proxies}, pool=pool) as room:
        statuses = []
        for address in ("192.0.2.1", "192.0.2.1", "192.0.2.2"):
            headers = {"Origin": room.web.url, "X-Forwarded-For": address}
            async with http.post(
                f"{room.web.url}/sign-in", data="guess", headers=headers
            ) as answer:
                statuses.append(answer.status)
    assert statuses == [410, 429, last]


@pytest.mark.parametrize(
    ("peer", "forwarded", "same_as"),
    [
        ("10.0.0.1", ["192.0.2.9, 192.0.2.1"], "192.0.2.1"),
        ("10.0.0.1", ["192.0.2.9", "192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["192.0.2.9, nonsense"], "10.0.0.1"),
        ("::ffff:10.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("2001:db8::1", ["192.0.2.1"], "2001:db8::2"),
    ],
)
def test_an_address_is_the_nearest_hop_that_is_no_proxy(peer, forwarded, same_as):
    found = limits.address_of(peer, forwarded, [ip_network("10.0.0.0/8")])
    assert found == limits.address_of(same_as, [], []) != limits.address_of("192.0.2.9", [], [])
