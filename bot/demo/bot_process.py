"""The unchanged bot, as a process that ends with the demo."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

_USERS_SETTINGS = ("DISCORD_", "GAMENIGHT_")
_ROUTINE = re.compile(r"\b(DEBUG|INFO)\b")
_PACKAGES = Path(__file__).parents[2]


def _environment(settings: Mapping[str, str]) -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if not k.upper().startswith(_USERS_SETTINGS)}
    # From its own folder, the bot might otherwise find another copy of gamenight, or none.
    path = os.pathsep.join(filter(None, (str(_PACKAGES), kept.get("PYTHONPATH"))))
    return {**kept, **settings, "PYTHONPATH": path}


async def _pass_on_complaints(log: asyncio.StreamReader) -> None:
    async for raw in log:
        if not _ROUTINE.search(line := raw.decode(errors="replace")):
            print(line, end="", file=sys.stderr)


@asynccontextmanager
async def running_bot(settings: Mapping[str, str]) -> AsyncIterator[asyncio.Task[int]]:
    """Gives a task that is done when the bot has ended."""
    tether = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot.demo.tether"),
        env=_environment(settings),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,  # Ctrl-C is for the demo, which then stops the bot in order.
    )
    assert tether.stdin and tether.stdout
    complaints = asyncio.create_task(_pass_on_complaints(tether.stdout))
    try:
        yield asyncio.create_task(tether.wait())
    finally:
        tether.stdin.write(b"goodbye")
        tether.stdin.close()
        await tether.wait()
        await complaints
