"""Who is asking, and where."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Caller:
    user_id: int
    guild_id: int
    """0 in a private chat."""
    channel_id: int
    moderates: bool = False
