"""What `doctor` says of the page's address."""

import socket
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiohttp import web

from bot.cli import page_check
from harness.page import open_page_room, page_settings
from harness.process import run_command


@pytest.fixture
async def page(database, pool):
    async with open_page_room(database, pool=pool) as room:
        yield room.web


@asynccontextmanager
async def a_site(kind):
    async def answer(_request):
        return web.Response(text="Hello", content_type=kind)

    runner = web.ServerRunner(web.Server(answer))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    await runner.cleanup()


async def said(page, **changes):
    finding, *_advice = await page_check.findings(replace(page, **changes))
    return f"{finding.verdict} {finding.text}"


async def test_doctor_speaks_of_the_page_only_when_it_is_on(bot):
    _status, output = await run_command(bot.folder, "doctor", **bot.settings)
    assert "page" not in output.replace(str(bot.folder), "")
    bot.settings |= page_settings()
    await bot.start()
    status, output = await run_command(bot.folder, "doctor", **bot.settings)
    assert f"ok    page: http://{bot.settings['GAMENIGHT_WEB']} serves it" in output
    assert status == 0


@pytest.mark.parametrize(
    ("kind", "fault"),
    [("text/html", "but not with the page"), ("text/javascript", "refuses the page's socket")],
)
async def test_an_address_that_leads_elsewhere_or_has_no_sockets_fails(page, kind, fault):
    async with a_site(kind) as url:
        verdict = await said(page, url=url)
    assert verdict.startswith("FAIL")
    assert fault in verdict


async def test_an_address_that_the_running_bot_does_not_know_fails(page):
    verdict = await said(page, url=f"http://localhost:{page.port}")
    assert "has another GAMENIGHT_WEB_URL" in verdict


async def test_a_dead_address_fails_only_while_the_bot_runs(page):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        url = f"http://127.0.0.1:{port}"
        assert (await said(page, url=url)).startswith(f"FAIL {url} cannot be reached")
        assert (await said(page, url=url, port=port)).startswith("note no bot listens")
