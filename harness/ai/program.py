"""A player's own process, which answers in lines."""

import os
import re
import select
import subprocess
from collections.abc import Mapping, Sequence

import psutil

_PATIENCE = 600.0


class Program:
    def __init__(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> None:
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, env=env
        )
        self._unread = b""

    def say(self, line: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(f"{line}\n".encode())

    def expect(self, word: str) -> str:
        """The rest of the next line that holds this word."""
        assert self._process.stdout
        while not (found := re.search(rf"{word}(.*)\n".encode(), self._unread)):
            if not select.select([self._process.stdout], [], [], _PATIENCE)[0]:
                raise RuntimeError(f"the engine did not say {word!r}")
            if not (more := os.read(self._process.stdout.fileno(), 1 << 16)):
                raise RuntimeError(f"the engine ended before it said {word!r}")
            self._unread += more
        self._unread = self._unread[found.end() :]
        return found[1].decode().strip()

    def cpu_seconds(self) -> float:
        times = psutil.Process(self._process.pid).cpu_times()
        return float(times.user + times.system)

    def close(self) -> None:
        with self._process:
            self._process.kill()
