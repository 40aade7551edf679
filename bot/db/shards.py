"""The part of Discord that one process serves."""

from dataclasses import dataclass

HANDOVER = 10
"""Seconds that work stays overdue before a process with other shards takes it over."""


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def condition(self) -> str:
        """SQL for the rows whose server is on these shards, by Discord's own formula."""
        return f"(guild_id >> 22) % {self.count} IN ({', '.join(map(str, self.ids))})"
