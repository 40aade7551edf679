"""The page through a real Caddy, with the project's Caddyfile and Caddy's own authority."""

import asyncio
import os
import shutil
import ssl
from contextlib import asynccontextmanager

import aiohttp
import pytest
import pytest_asyncio

from bot.cli import page_check
from bot.web.access.limits import SIGN_INS_OF_AN_ADDRESS
from harness.databases import POSTGRES, new_database
from harness.page import link_for, on_a_phone, open_page_room
from harness.process import ROOT, free_address, until

pytestmark = [
    pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed"),
    pytest.mark.asyncio(loop_scope="session"),
]
ON_LOOPBACK_ALONE = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
}
"""


@asynccontextmanager
async def running_caddy(folder, domain, upstream):
    """Gives the certificate of its authority."""
    config, log = folder / "Caddyfile", folder / "caddy.log"
    config.write_text(ON_LOOPBACK_ALONE + (ROOT / "Caddyfile").read_text())
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with log.open("w") as output:
        caddy = await asyncio.create_subprocess_exec(
            *("caddy", "run", "--config", config),
            env=homes
            | {"PATH": os.environ["PATH"], "WEB_DOMAIN": domain, "WEB_UPSTREAM": upstream},
            stderr=output,
        )
    try:
        await until(lambda: "certificate obtained" in log.read_text() or caddy.returncode)
        assert caddy.returncode is None, log.read_text()
        yield folder / "caddy/pki/authorities/local/root.crt"
    finally:
        if caddy.returncode is None:
            caddy.kill()
        await caddy.wait()


@pytest_asyncio.fixture(loop_scope="session")
async def room(tmp_path, pool):
    domain = free_address()
    settings = {"GAMENIGHT_WEB_URL": f"https://{domain}", "GAMENIGHT_WEB_PROXIES": "127.0.0.1"}
    async with (
        new_database(tmp_path, POSTGRES) as database,
        open_page_room(database, settings, pool=pool) as room,
        running_caddy(tmp_path, domain, f"{room.web.host}:{room.web.port}") as room.authority,
    ):
        yield room


async def test_a_member_signs_in_and_plays_over_https_also_after_a_restart(browser, room):
    table = await room.start("tictactoe")
    link = await link_for(table, room.ada)
    async with on_a_phone(browser, link, ignore_https_errors=True) as phone:
        await phone.tap("5")
        await phone.says("Bob to move")
        [cookie] = await phone.page.context.cookies()
        assert cookie["name"].startswith("__Host-")
        assert cookie["secure"]
        await room.restart()
        await table.type_moves("1")
        await phone.says("Your turn")


async def test_each_visitor_has_their_own_limit_whatever_they_claim(room):
    trusting = ssl.create_default_context(cafile=room.authority)

    async def statuses(source, count):
        connector = aiohttp.TCPConnector(ssl=trusting, local_addr=(source, 0))
        async with aiohttp.ClientSession(room.web.url, connector=connector) as http:
            for number in range(count):
                headers = {"Origin": room.web.url, "X-Forwarded-For": f"203.0.113.{number}"}
                async with http.post("/sign-in", data="spent", headers=headers) as answer:
                    yield answer.status

    most = SIGN_INS_OF_AN_ADDRESS.a_minute
    assert [status async for status in statuses("127.0.0.2", most + 1)] == [410] * most + [429]
    assert [status async for status in statuses("127.0.0.3", 1)] == [410]


async def test_doctor_refuses_a_certificate_that_no_browser_trusts(room):
    finding, *_advice = await page_check.findings(room.web)
    assert finding.verdict == "FAIL"
    assert "no certificate that a browser would trust" in finding.text
