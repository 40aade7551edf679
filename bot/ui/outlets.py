"""The two ways for a screen to reach Discord. `bot.chat` provides both."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from bot.ui.caller import Caller
from bot.ui.screen import Screen
from bot.ui.tap import Tap

RETRY_DELAYS = (5, 15, 60, 300, 1800, 7200)


class Undeliverable(Exception):
    def __init__(self, reason: str, *, for_good: bool = False, forbidden: bool = False) -> None:
        super().__init__(reason)
        self.for_good = for_good
        self.forbidden = forbidden

    def retry_delay(self, tries: int) -> float | None:
        """How long to wait after this many retries, or None to give up."""
        return None if self.for_good or tries >= len(RETRY_DELAYS) else RETRY_DELAYS[tries]


class Posted(NamedTuple):
    message_id: int
    is_private: bool
    """Discord forces this on a user install whose user lacks Use External Apps."""


class Reply(Protocol):
    """The answer to one interaction. It needs no permission, and lasts 15 minutes."""

    caller: Caller
    may_attach: bool
    largest_file: int
    """In bytes."""
    tapped: int | None
    """The message whose button this is, if it is one."""

    @property
    def tapped_files(self) -> list[str]: ...

    @property
    def tapped_in_private(self) -> bool:
        """Whether the tapped message is one that only this member sees."""

    @property
    def is_private(self) -> bool:
        """Whether the answer has been promised as a private message."""

    def expect_private(self) -> None:
        """If the answer to this tap is slow, show the person that the bot is working on it."""

    async def private(self, screen: Screen | str) -> None: ...

    async def post(self, screen: Screen) -> Posted:
        """Send a new public message."""

    async def update(self, screen: Screen) -> None:
        """Edit the message last posted from here, or else the one whose button was tapped."""

    async def revise_private(self, screen: Screen) -> None:
        """Edit the private message that was the first answer, whatever has been posted since."""


TapHandler = Callable[[Reply, Tap], Awaitable[None]]


class Channels(Protocol):
    """Discord's channels, reached without an interaction."""

    async def send(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Discord drops a repeat of a recent nonce, so a retry after a crash posts once."""

    async def has_sent(self, channel_id: int, custom_id: str, since: float) -> bool | None:
        """Whether a message with this button has arrived, for when its nonce is too old to help.

        None if the channel's history does not tell, as when the bot may not read it.
        """

    async def edit(self, channel_id: int, message_id: int | None, screen: Screen) -> bool:
        """False if only a new message will do."""

    async def still_has(self, channel_id: int, message_id: int, screen: Screen) -> bool:
        """Whether a message is still there. An edit is the only way to ask without a permission."""

    async def delete(self, channel_id: int, message_id: int) -> None:
        """One that is gone already is no failure."""

    async def open_thread(self, channel_id: int, name: str) -> int: ...

    async def archive_thread(self, thread_id: int) -> None: ...

    async def is_dead(self, channel_id: int) -> bool:
        """Whether a channel is gone or locked. People can play in one that the bot cannot see."""

    async def is_public(self, guild_id: int, channel_id: int) -> bool:
        """Whether @everyone may see a channel or a thread. Not if it is gone, or closed to us."""

    def may_attach(self, channel_id: int) -> bool:
        """Unless the last interaction there, as far as this process knows, said otherwise."""


class Listing(NamedTuple):
    """An entry in a server's list of scheduled events."""

    name: str
    description: str
    link: str
    starts_at: float
    ends_at: float


class RoleFacts(NamedTuple):
    has_powers: bool
    """Whether it allows anything, anywhere, that @everyone may not do."""
    is_within_reach: bool
    """Whether the bot may give it."""


class Guilds(Protocol):
    """What a server may let the bot do beyond its channels. None of it is needed to play."""

    async def list_event(self, guild_id: int, listing: Listing) -> int | None:
        """None where the bot may not."""

    async def unlist_event(self, guild_id: int, listing_id: int) -> None: ...

    async def role(self, guild_id: int, role_id: int) -> RoleFacts | None:
        """None if it is gone."""

    async def outranks(self, guild_id: int, user_id: int, role_id: int) -> bool:
        """As in Discord, a member hands out only the roles below their own highest."""

    async def place_to_greet(self, guild_id: int) -> int | None:
        """A channel for games, else the one for welcomes, else the first in which all may talk."""

    async def set_role(self, guild_id: int, user_id: int, role_id: int, holds: bool) -> None:
        """A member or a role that is gone is no failure."""
