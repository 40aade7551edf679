"""What /metrics reports. It watches from outside, so the move path knows nothing of it."""

import asyncio
import logging
import math
import time
from contextlib import suppress

import aiohttp
import discord
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.app import GameNight
from bot.db import StoreError
from bot.match.storage.repository import MatchRepository

_ANSWER_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)
_GIVEN_UP_AFTER = 10


class _LogCounter(logging.Handler):
    def __init__(self, counter: Counter) -> None:
        super().__init__(logging.WARNING)
        self._counter = counter

    def emit(self, record: logging.LogRecord) -> None:
        self._counter.labels(record.levelname.lower()).inc()


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self._answers = Histogram(
            "gamenight_answer_seconds",
            "From an interaction's arrival until Discord took its first answer",
            buckets=_ANSWER_BUCKETS,
            registry=self.registry,
        )
        self._unanswered = self._counter("unanswered", "Interactions that got no answer")
        self._requests = self._counter("discord_requests", "Requests to Discord", "status")
        self._logged = self._counter("log_messages", "Warnings and errors logged", "level")
        self._open = self._gauge("open_matches", "Open matches, of all processes")
        self._overdue = self._gauge("overdue", "Work that waits for a sweep, of all processes")
        self._waiting: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._request_ended)
        self.trace.on_request_exception.append(self._request_failed)

    def _counter(self, name: str, about: str, *labels: str) -> Counter:
        return Counter(f"gamenight_{name}", about, labels, registry=self.registry)

    def _gauge(self, name: str, about: str) -> Gauge:
        return Gauge(f"gamenight_{name}", about, registry=self.registry)

    def watch(self, bot: GameNight) -> None:
        bot.router.on_arrival.append(self._arrived)
        logging.getLogger().addHandler(_LogCounter(self._logged))
        for name, about, read in (
            ("shards_connected", "Connected gateways", lambda: len(bot.live_shards())),
            ("gateway_latency_seconds", "Mean heartbeat round trip", lambda: bot.latency),
            ("servers", "Servers on this process's shards", lambda: len(bot.guilds)),
            ("ai_turns", "AI turns being searched or queued", lambda: len(bot.services.ai.tasks)),
        ):
            self._gauge(name, about).set_function(read)

    async def count_matches(self, bot: GameNight) -> None:
        counts = math.nan, math.nan
        with suppress(StoreError):
            async with bot.services.store.reading() as tx:
                still_open = await MatchRepository(tx).count_open()
            counts = still_open, await bot.services.scheduler.overdue()
        self._open.set(counts[0])
        self._overdue.set(counts[1])

    def _arrived(self, interaction: discord.Interaction) -> None:
        key = str(interaction.id)
        timer = asyncio.get_running_loop().call_later(_GIVEN_UP_AFTER, self._give_up, key)
        self._waiting[key] = time.perf_counter(), timer

    def _give_up(self, key: str) -> None:
        del self._waiting[key]
        self._unanswered.inc()

    async def _request_ended(
        self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        self._requests.labels(request.response.status).inc()
        key = request.url.raw_path.partition("/interactions/")[2].partition("/")[0]
        if request.response.ok and key in self._waiting:
            arrived_at, timer = self._waiting.pop(key)
            timer.cancel()
            self._answers.observe(time.perf_counter() - arrived_at)

    async def _request_failed(self, _session: object, _context: object, _request: object) -> None:
        self._requests.labels("none").inc()
