"""Those in this process who want to hear what transactions announce."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

log = logging.getLogger(__name__)


class Announcement(NamedTuple):
    topic: str
    number: int


class Announcing:
    """The part of a session that keeps its announcements until the commit."""

    def __init__(self, may_announce: bool) -> None:
        self._may_announce = may_announce
        self.announcements: list[Announcement] = []

    def announce(self, topic: str, number: int) -> None:
        if not self._may_announce:
            raise RuntimeError("Only a write transaction can announce")
        if (announcement := Announcement(topic, number)) not in self.announcements:
            self.announcements.append(announcement)


class Listeners:
    def __init__(self) -> None:
        self._callbacks: defaultdict[str, list[Callable[[int], object]]] = defaultdict(list)
        self._on_gap: list[Callable[[], object]] = []

    def add(
        self, topic: str, callback: Callable[[int], object], on_gap: Callable[[], object] | None
    ) -> None:
        self._callbacks[topic].append(callback)
        if on_gap:
            self._on_gap.append(on_gap)

    def tell(self, announcements: Iterable[Announcement]) -> None:
        for topic, number in announcements:
            for callback in self._callbacks[topic]:
                try:
                    callback(number)
                except Exception:
                    log.exception("A listener failed on %s %d", topic, number)

    def tell_of_gap(self) -> None:
        for on_gap in self._on_gap:
            try:
                on_gap()
            except Exception:
                log.exception("A listener failed to catch up")
