import asyncio
import signal
import socket
import sys

import psutil
import pytest

from bot.cli import main
from bot.ui.catalogues import Catalogues
from harness.process import until


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_the_demo_ends_cleanly_and_leaves_nothing_behind(demo, tmp_path, how):
    async with demo() as (process, _, said):
        assert "simulation" in said
        assert "DISCORD_TOKEN" in said
        process.send_signal(how)
        _, complaints = await asyncio.wait_for(process.communicate(), 30)
    assert (process.returncode, complaints) == (0, b"")
    assert not list(tmp_path.iterdir())


def bot_of(demo_process):
    family = psutil.Process(demo_process.pid).children(recursive=True)
    return next(child for child in family if child.cmdline()[-1] == "run")


async def test_a_demo_that_is_killed_takes_its_bot_and_its_folder_with_it(demo, tmp_path):
    async with demo() as (process, _, _):
        bot = bot_of(process)
        process.kill()
        await process.communicate()
    await until(lambda: not bot.is_running() and not list(tmp_path.iterdir()))


async def test_the_demo_says_so_if_its_bot_stops(demo):
    async with demo() as (process, _, _):
        bot_of(process).kill()
        _, complaints = await process.communicate()
    assert process.returncode == 1
    assert b"bot has stopped" in complaints


async def test_the_demo_leaves_the_real_settings_alone(demo, tmp_path):
    (tmp_path / ".env").write_text("GAMENIGHT_SHARD_COUNT=unreadable")
    with socket.create_server(("127.0.0.1", 0)) as discord:
        address = f"127.0.0.1:{discord.getsockname()[1]}"
        async with demo(
            DISCORD_TOKEN="real.token",
            GAMENIGHT_DATABASE="real.db",
            GAMENIGHT_API_URL=f"http://{address}/api/v10",
            GAMENIGHT_GATEWAY_URL=f"ws://{address}",
            GAMENIGHT_HTTP="unreadable",
        ) as (process, _, _):
            assert not (tmp_path / "real.db").exists()
            family = [psutil.Process(process.pid), bot_of(process)]
            sockets = [each for member in family for each in member.net_connections()]
            assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        discord.setblocking(False)
        with pytest.raises(BlockingIOError):
            discord.accept()


async def test_a_first_run_without_a_token_opens_the_demo_in_the_browser(demo, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text('#!/bin/sh\nprintf %s "$1" > opening && mv opening opened\n')
    browser.chmod(0o755)
    first_run = [sys.executable, "-m", "bot.cli.first_run"]
    async with demo(first_run, BROWSER=str(browser)) as (_, url, said):
        await until(opened.exists)
    assert "No Discord token" in said
    assert opened.read_text() == url


def refusal(capsys, *arguments):
    assert main(["demo", "--no-browser", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is in use" in refusal(capsys, "--port", port)


@pytest.mark.parametrize("port", ["-1", "65536"])
def test_an_impossible_port_is_refused(capsys, port):
    assert "from 0 to 65535" in refusal(capsys, "--port", port)


@pytest.mark.parametrize("language", ["xx", "", "de_", "../de"])
def test_an_unknown_language_is_refused_with_those_that_there_are(capsys, language):
    codes = ", ".join(Catalogues().codes)
    assert f"one of {codes}, not {language!r}" in refusal(capsys, "--language", language)
