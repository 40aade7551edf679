"""Who is asking, and where."""

from dataclasses import dataclass
from enum import Enum, auto


class Permission(Enum):
    VIEW_CHANNEL = auto()
    SEND_MESSAGES = auto()
    SEND_IN_THREADS = auto()
    MEMBERSHIP = auto()
    """The server added the app's commands without its bot."""


@dataclass(slots=True)
class Caller:
    user_id: int
    guild_id: int
    """0 in a private chat."""
    channel_id: int
    moderates: bool = False
    manages: bool = False
    parent_id: int | None = None
    """The channel that this one is a thread of."""
    installed: bool = True
    """False where only a user has added the app, and not this server or chat."""
    lacks: tuple[Permission, ...] = ()
    """What the bot would need to post here. Answering an interaction needs nothing."""
    may_open_threads: bool = False
    locale: str = ""
    """The member's own, as Discord names it."""
    place_locale: str = ""
    """The server's; or in a private chat, the member's."""
    on_page: bool = False
    """They are on the page, which follows each match by itself and needs no board in reply."""

    @property
    def home_id(self) -> int:
        """The channel, or in a thread the channel that holds it."""
        return self.parent_id or self.channel_id

    @property
    def reachable(self) -> bool:
        """Whether the bot may post here unasked."""
        return self.installed and not self.lacks

    @property
    def in_server(self) -> bool:
        """Whether this is a server that has the app, and so has settings and ratings."""
        return bool(self.guild_id) and self.installed
