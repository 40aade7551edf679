"""Stands before the loopback Discord: adds each channel's rate limit, archiving and deleting."""

import json
import re
import time
from collections import defaultdict, deque

import aiohttp
from aiohttp import web

_A_WINDOW, _WINDOW = 5, 5.0
"""Messages sent, or edited, in one channel. Discord does not publish this; its headers show it."""


def _json(body, status, headers):
    headers = headers | {"Content-Type": "application/json", "Via": "1.1 frontage"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Frontage:
    def __init__(self, discord):
        self.discord = discord
        self.archived = set()
        self.refused = []
        """When each request that was over a limit came."""
        self.busiest_second = 0
        self._recent = deque()
        self._windows = defaultdict(lambda: (0.0, 0))

    async def __aenter__(self):
        self._behind, _, path = self.discord.settings["GAMENIGHT_API_URL"].partition("/api")
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._session = aiohttp.ClientSession()
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.settings = {"GAMENIGHT_API_URL": f"http://127.0.0.1:{port}/api{path}"}
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()
        await self._session.close()

    async def _serve(self, request):
        try:
            body = await request.read()
        except ConnectionError:  # The bot was killed in the middle of a request.
            return web.Response(status=400)
        found, limits = re.search(r"/channels/(\d+)(/messages)?(?:/(\d+))?$", request.path), {}
        if "/channels/" in request.path:
            self._count()
        if found and found[2]:
            limits, is_over = self._spend(request.method, found[1])
            if is_over:
                self.refused.append(time.perf_counter())
                wait = float(limits["X-RateLimit-Reset-After"])
                return _json({"message": "slow down", "retry_after": wait}, 429, limits)
            if request.method == "DELETE":
                self.discord.messages.pop(int(found[3]), None)
                return web.Response(status=204, headers=limits)
        elif found and request.method == "PATCH" and json.loads(body).get("archived"):
            self.archived.add(int(found[1]))
            return _json(self.discord.channels[int(found[1])], 200, {})
        sent = {k: v for k, v in request.headers.items() if k in ("Authorization", "Content-Type")}
        url = self._behind + request.path_qs
        async with self._session.request(request.method, url, data=body, headers=sent) as answer:
            kept = {k: v for k, v in answer.headers.items() if k in ("Content-Type", "Via")}
            return web.Response(
                body=await answer.read(), status=answer.status, headers=kept | limits
            )

    def refused_despite_knowing(self, kills):
        """A new process cannot know what the one before it had just spent."""
        return [at for at in self.refused if not any(0 < at - kill < _WINDOW for kill in kills)]

    def _count(self):
        self._recent.append(now := time.perf_counter())
        while self._recent[0] <= now - 1:
            self._recent.popleft()
        self.busiest_second = max(self.busiest_second, len(self._recent))

    def _spend(self, method, channel):
        now, (resets_at, used) = time.perf_counter(), self._windows[method, channel]
        if now >= resets_at:
            resets_at, used = now + _WINDOW, 0
        self._windows[method, channel] = resets_at, used + 1
        return {
            "X-RateLimit-Limit": str(_A_WINDOW),
            "X-RateLimit-Remaining": str(max(_A_WINDOW - used - 1, 0)),
            "X-RateLimit-Reset": f"{time.time() + resets_at - now:.3f}",
            "X-RateLimit-Reset-After": f"{resets_at - now + 0.001:.3f}",
            "X-RateLimit-Bucket": method,
        }, used >= _A_WINDOW
