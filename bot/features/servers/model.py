"""A server's settings, and why they may refuse."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.servers import Defaults
from bot.ui.refusal import Refusal

AS_ON_DISCORD = "discord"


@dataclass(frozen=True)
class ServerSettings:
    guild_id: int
    channels: frozenset[int] = frozenset()
    """Where games may start. Empty means anywhere."""
    games_off: frozenset[str] = frozenset()
    clock: int | None = None
    threads: bool = False
    pictures: bool = False
    language: str | None = None
    """A catalogue's code, or None to follow the locale that Discord gives the server."""
    zone: str | None = None

    @property
    def defaults(self) -> Defaults:
        return Defaults(self.clock, self.threads, self.pictures)

    def allows_channel(self, channel_id: int) -> bool:
        return not self.channels or channel_id in self.channels


class Activity(NamedTuple):
    players: int
    games: int
    returning: int
    """The players who came back after an earlier visit."""


class ServerRefusal(Refusal): ...


class GameOff(ServerRefusal):
    game: str


class AllGamesOff(ServerRefusal): ...


class WrongChannel(ServerRefusal):
    allowed: list[int]


class UnknownZone(ServerRefusal): ...


class LastChannel(ServerRefusal): ...


class TooManyChannels(ServerRefusal):
    most: int
