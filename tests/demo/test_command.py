import asyncio
import signal
import socket
import sys

import pytest

from bot.cli import main
from tests.support.process import until


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_the_demo_ends_cleanly_and_leaves_nothing_behind(demo, tmp_path, how):
    async with demo() as (process, _, said):
        assert "simulation" in said
        assert "DISCORD_TOKEN" in said
        process.send_signal(how)
        _, complaints = await asyncio.wait_for(process.communicate(), 30)
    assert (process.returncode, complaints) == (0, b"")
    assert not list(tmp_path.iterdir())


async def test_the_demo_leaves_the_real_settings_alone(demo, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as discord:
        address = f"127.0.0.1:{discord.getsockname()[1]}"
        async with demo(
            DISCORD_TOKEN="real.token",
            GAMENIGHT_DATABASE="real.db",
            GAMENIGHT_API_URL=f"http://{address}/api/v10",
            GAMENIGHT_GATEWAY_URL=f"ws://{address}",
        ):
            assert not (tmp_path / "real.db").exists()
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


def test_without_the_extra_the_error_says_how_to_get_it(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert "pip install '.[demo]'" in refusal(capsys)
