"""What the bot asks about bans and blocks. The `moderation` feature answers."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from bot.db import Transaction
from bot.ui.caller import Caller


class Block(NamedTuple):
    blocker: int
    blocked: int


class Conduct(Protocol):
    async def require_unbanned(self, tx: Transaction, caller: Caller) -> None:
        """`ServerRules` asks this for whatever is started or joined."""

    async def banned_among(
        self, tx: Transaction, guild_id: int, people: Collection[int]
    ) -> set[int]: ...

    async def blocks_between(
        self, tx: Transaction, few: Collection[int], others: Collection[int]
    ) -> set[Block]:
        """In either direction."""


async def kept_from(
    conduct: Conduct, tx: Transaction, few: Collection[int], others: Collection[int]
) -> set[int]:
    """Those of the others who have a block with one of the few, in either direction."""
    blocks = await conduct.blocks_between(tx, few, others)
    return {a for block in blocks for a, b in (block, block[::-1]) if a in others and b in few}
