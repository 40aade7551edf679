"""`gamenight demo` as a process of its own."""

import asyncio
import re
from contextlib import asynccontextmanager

from harness.process import command, environment


@asynccontextmanager
async def running_demo(folder, arguments=None, **settings):
    """Gives the process, its address and what it has printed."""
    process = await asyncio.create_subprocess_exec(
        *(arguments or [*command(), "demo", "--no-browser"]),
        env=environment(TMPDIR=str(folder), **settings),
        cwd=folder,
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
