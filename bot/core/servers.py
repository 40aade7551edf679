"""What the bot asks of a server's settings. The `servers` feature answers."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from bot.core.reach import require_server
from bot.db import Transaction
from bot.ui.caller import Caller
from bot.ui.refusal import Refusal, wording
from bot.ui.screen import Button
from bot.ui.words import _


class Defaults(NamedTuple):
    """What a new match gets unless its host says otherwise."""

    clock: int | None = None
    threads: bool = False
    pictures: bool = False


class Locales(NamedTuple):
    on_discord: str = "en-US"
    chosen: str | None = None


class ServerRules(Protocol):
    async def admit(self, tx: Transaction, caller: Caller, game: str) -> Defaults:
        """For what will be stored: `require`, and then `enrol`."""

    async def require(self, tx: Transaction, caller: Caller, game: str) -> Defaults:
        """Refuses if this member is banned, or may not start this game here. It only reads."""

    async def games_for(self, tx: Transaction, caller: Caller) -> list[str]:
        """Those that this member may start here. Refuses if there are none."""

    async def allows(self, tx: Transaction, guild_id: int, channel_id: int, game: str) -> bool:
        """For what the bot starts by itself. A thread goes by the channel that holds it."""

    async def defaults(self, tx: Transaction, guild_id: int) -> Defaults: ...

    async def zone(self, tx: Transaction, guild_id: int) -> str | None:
        """None until a manager sets one, which is not the same as choosing UTC."""

    async def enrol(self, tx: Transaction, guild_id: int) -> None:
        """Something is stored for this server, which must be erased after it removes the bot."""

    async def locales(self, tx: Transaction, guild_id: int) -> Locales: ...

    async def note_locale(self, tx: Transaction, guild_id: int, locale: str) -> None: ...


class Section(NamedTuple):
    """Another feature's part of /settings: how things stand, and the way to its own page."""

    summary: str
    button: Button


SectionOf = Callable[[Transaction, int], Awaitable[Section]]
"""For a server's id."""


class NotAManager(Refusal): ...


@wording.register
def _not_a_manager(_refusal: NotAManager) -> str:
    return _("Only those who may manage this server can change its settings.")


def require_manager(caller: Caller) -> None:
    require_server(caller)
    if not caller.manages:
        raise NotAManager
