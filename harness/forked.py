"""`gamenight run`, forked from a process that has done its imports. Those are most of a start."""

import asyncio
import multiprocessing
import os
import sys
from multiprocessing import forkserver
from unittest.mock import patch

from bot.cli import main


def _run(environment, folder, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(output, stream)
    sys.exit(main(["run"]))


class Forked:
    """It can be signalled and waited for like a process of asyncio's."""

    def __init__(self, environment, folder, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["bot.cli.run", __name__])
        with patch.dict(os.environ, PYTHONPATH=environment["PYTHONPATH"]):
            forkserver.ensure_running()
        self._process = context.Process(target=_run, args=(environment, folder, log))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return self.returncode
