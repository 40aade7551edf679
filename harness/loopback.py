"""The loopback Discord, with what tests add: faults, limit checks and counters."""

import asyncio
import re
import time
from collections import Counter, deque
from dataclasses import dataclass

from bot.demo.loopback import payloads, server
from bot.demo.loopback.refusals import Malformed, Refused
from bot.demo.loopback.routes import ENTRY_POINT
from bot.demo.loopback.server import API, TOKEN
from harness.limits import check_request

__all__ = ["API", "ENTRY_POINT", "TOKEN", "Fault", "Loopback"]

_REQUESTS_A_SECOND, _ANSWER_WITHIN = 50, 3


@dataclass
class Fault:
    pattern: str
    status: int = 0
    code: int = 0
    delay: float = 0
    times: float = 1
    linger: float = 0
    """Seconds between carrying out the request and saying so."""
    retry_after: float = 0.2


class Loopback(server.Loopback):
    def __init__(self, guilds=(payloads.GUILD,), takes_emojis=False):
        super().__init__(guilds)
        self.faults, self.violations = [], []
        self.calls = Counter()
        self.upload_seconds = 0
        self.takes_emojis = takes_emojis
        """Off, so that a board does not change its look in the middle of a test."""
        self._recent_requests = deque(maxlen=_REQUESTS_A_SECOND)

    async def _respond(self, route, request):
        name = f"{request.method} {request.path.removeprefix(API)}"
        self.calls[re.sub(r"(token)?\d+", "*", name)] += 1
        if server.needs_bot_token(request):
            self._count_against_the_global_limit(name)
        body = await self._read_body(request)
        uploads = request.content_type == "multipart/form-data"
        if uploads:
            await asyncio.sleep(self.upload_seconds)
        linger = await self._inject_fault(name)
        self._authorize(request)
        if name.endswith("/emojis") and not self.takes_emojis:
            raise Refused(404, 0)
        try:
            _check_limits(request.path, body)
            # Only an upload is held to the limit, since a busy test machine may itself be slow.
            if uploads and name.endswith("/callback") and self.upload_seconds > _ANSWER_WITHIN:
                raise Refused(404, 10062)
            response = self._run(route, request, body)
        except Malformed as error:
            self.violations.append(f"{name}: {error} in {body}")
            raise
        if linger:
            await asyncio.sleep(linger)
        return response

    def _count_against_the_global_limit(self, name):
        now, recent = time.perf_counter(), self._recent_requests
        if len(recent) == recent.maxlen and now - recent[0] < 1:
            self.violations.append(f"{name}: more than {recent.maxlen} requests in a second")
            raise Refused(429, 0)
        recent.append(now)

    async def _inject_fault(self, name):
        for fault in self.faults:
            if fault.times > 0 and re.search(fault.pattern, name):
                fault.times -= 1
                await asyncio.sleep(fault.delay)
                if fault.status:
                    raise Refused(fault.status, fault.code, fault.retry_after)
                return fault.linger
        return 0


def _check_limits(path, body):
    try:
        check_request(path, body)
    except AssertionError as error:
        raise Malformed(repr(error)) from error
