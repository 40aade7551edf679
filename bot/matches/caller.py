"""Who is asking, and where."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Caller:
    user_id: int
    guild_id: int
    """0 in a private chat."""
    channel_id: int
    moderates: bool = False
    manages: bool = False
    parent_id: int | None = None
    """The channel that this one is a thread of."""
    reachable: bool = True
    """False where only the user has installed the app, so that the bot can only answer."""

    @property
    def home_id(self) -> int:
        """The channel, or in a thread the channel that holds it."""
        return self.parent_id or self.channel_id

    @property
    def in_club(self) -> bool:
        """Whether this is a server that has the bot, and so has settings and ratings."""
        return bool(self.guild_id) and self.reachable
