import asyncio
import os
import re
from contextlib import asynccontextmanager

import pytest

from tests.demo.visitor import find_chromium, visit
from tests.support.process import command, environment


@pytest.fixture
def demo(tmp_path):
    """Starts `gamenight demo`, and gives the process, its address and what it has printed."""

    @asynccontextmanager
    async def running(arguments=None, **settings):
        process = await asyncio.create_subprocess_exec(
            *(arguments or [*command(), "demo", "--no-browser"]),
            env=environment(TMPDIR=str(tmp_path), **settings),
            cwd=tmp_path,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        try:
            said = (await process.stdout.readuntil(b"Ctrl-C")).decode()
            yield process, re.search(r"http://127\.0\.0\.1:\S+", said)[0], said
        finally:
            if process.returncode is None:
                process.terminate()
                await process.communicate()

    return running


@pytest.fixture
async def visitor(demo):
    if not find_chromium():
        assert os.environ.get("TEST_NEEDS_BROWSER") != "1", "chromium is not on PATH"
        pytest.skip("needs chromium on PATH")
    async with demo() as (process, url, _), visit(url) as visitor:
        yield visitor
        process.terminate()
        _, complaints = await process.communicate()
    assert complaints == b""
