"""`gamenight run` as a process of its own, pointed at a loopback Discord."""

import asyncio
import os
import re
import shlex
import signal
import socket
import sys
import time
from pathlib import Path

import rules
from harness.forked import Forked

ROOT = Path(__file__).parents[1]
_SOURCE = os.pathsep.join([str(Path(rules.__file__).parents[1]), str(ROOT)])
"""A process gets the same `rules` as the tests, which under `make test` is a compiled copy."""


async def until(condition, patience=30):
    """Wait for something to become true, and give it."""
    give_up = time.perf_counter() + patience
    while not (value := condition()):
        assert time.perf_counter() < give_up, "gave up waiting"
        await asyncio.sleep(0.005)
    return value


def command():
    """This checkout, unless TEST_GAMENIGHT names an installed command to test in its place."""
    installed = os.environ.get("TEST_GAMENIGHT")
    return shlex.split(installed) if installed else [sys.executable, "-m", "bot"]


def environment(**settings):
    """None of the developer's own settings get in, so no test can reach a real Discord."""
    ours = ("DISCORD_", "GAMENIGHT_", "PYTHONPATH", "NO_COLOR")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    source = {} if os.environ.get("TEST_GAMENIGHT") else {"PYTHONPATH": _SOURCE}
    # Nothing here speaks TLS, and aiohttp would spend a tenth of each start reading certificates.
    return inherited | {"SSL_CERT_FILE": os.devnull} | source | settings


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


async def run_command(folder, *arguments, program=None, **settings):
    """Run a `gamenight` command to its end, and give its exit status and all that it printed."""
    process = await asyncio.create_subprocess_exec(
        *(program or command()),
        *arguments,
        env=environment(**settings),
        cwd=folder,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


class BotProcess:
    def __init__(self, discord, folder, database, name="bot", **settings):
        self.discord = discord
        self.folder = Path(folder)
        self.settings = discord.settings | {"GAMENIGHT_DATABASE": database} | settings
        self.arguments = [*command(), "run"]
        self.process = None
        self.may_fork = False
        self._log = self.folder / f"{name}.log"
        self._log.touch()

    @property
    def log(self):
        return self._log.read_text()

    def forget_log(self):
        """For a test that expects the tracebacks in it."""
        self._log.write_text("")

    @property
    def tracebacks(self):
        """Not that of a worker whose bot was killed while starting it: none of our code ran."""
        found = re.findall(r"Traceback \(most recent call last\):\n?((?:  .*\n)*)", self.log)
        ours = re.compile(r'File "[^"]*/(bot|rules)/')
        return [frames for frames in found if "spawn_main" not in frames or ours.search(frames)]

    async def launch(self):
        is_this_checkout = "PYTHONPATH" not in self.settings and "TEST_GAMENIGHT" not in os.environ
        if self.may_fork and is_this_checkout:
            self.process = Forked(environment(**self.settings), self.folder, self._log)
            return
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.arguments,
                env=environment(**self.settings),
                cwd=self.folder,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        identifies = self.discord.gateway.identifies
        before = len(identifies)
        await self.launch()
        await until(lambda: len(identifies) > before or self.process.returncode is not None)
        assert self.process.returncode is None, self.log

    async def stop(self, how=signal.SIGTERM):
        if self.process and self.process.returncode is None:
            self.process.send_signal(how)
            return await asyncio.wait_for(self.process.wait(), 30)
        return None

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def crash_and_restart(self):
        await self.kill()
        await self.start()
