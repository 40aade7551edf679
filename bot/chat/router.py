"""Leads each command and each tap to its handler, and answers whatever that raises."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat.callers import caller_of
from bot.chat.naming import Naming
from bot.chat.reply import InteractionReply
from bot.chat.taps import tapped_id, touch_of
from bot.ui.caller import Caller
from bot.ui.double_taps import DoubleTapGuard
from bot.ui.outlets import Reply, TapHandler
from bot.ui.refusal import ChangedCommand, UnknownButton
from bot.ui.tap import Tap

log = logging.getLogger(__name__)

_REMEMBERED = 4096


class Router(app_commands.CommandTree[Any]):
    """Commands come through the tree, and taps through the client's `on_interaction` event.

    A view's own callbacks would miss a tap whose button has since left the message.
    """

    explain: Callable[[Reply, BaseException, str], Awaitable[None]]
    """Answers whatever a command or a tap raises. The text says which it was, for the log."""
    attune: Callable[[Caller], Awaitable[None]]
    """Sets the language in which an interaction is answered."""
    double_taps: DoubleTapGuard

    def __init__(self, client: discord.Client, **options: Any) -> None:
        super().__init__(client, **options)
        self.naming = Naming()
        self.on_arrival: list[Callable[[discord.Interaction], None]] = []
        """Each hears of every interaction, once, before it is handled."""
        self._taps: dict[str, tuple[TapHandler, str]] = {}
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._seen = OrderedDict[int, None]()

    def add_taps(
        self, handlers: Mapping[Any, TapHandler], about: str, repeatable: Iterable[str] = ()
    ) -> None:
        """`about` is what the subject of these actions is called in the log."""
        if taken := self._taps.keys() & handlers.keys():
            raise ValueError(f"these actions have a handler already: {taken}")
        self._taps |= {action: (handler, about) for action, handler in handlers.items()}
        self.double_taps.repeatable.update(repeatable)

    def handler_of(self, action: str) -> TapHandler:
        """For a tap that comes from the page."""
        if action not in self._taps:
            raise UnknownButton
        return self._taps[action][0]

    def _admit(self, interaction: discord.Interaction) -> bool:
        """The gateway may deliver an event twice, and a command must not start two games."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        for note in self.on_arrival:
            note(interaction)
        return True

    def _open_reply(self, interaction: discord.Interaction) -> InteractionReply:
        """Starts the reply's clock, and keeps the current task in view until it ends."""
        reply = InteractionReply(interaction, self.naming)
        if task := asyncio.current_task():
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)
            task.add_done_callback(lambda _task: reply.close())
        return reply

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """The tree calls this before each command and each autocomplete."""
        if not self._admit(interaction):
            return False
        if interaction.type is not discord.InteractionType.autocomplete:
            self._open_reply(interaction)
        await self.attune(caller_of(interaction))
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return  # For a command that has changed. Only suggestions could answer it.
        cause: Exception = ChangedCommand()
        if isinstance(error, app_commands.CommandInvokeError):
            cause = error.original
        name = dict(interaction.data or {}).get("name")
        await self.explain(InteractionReply.to(interaction), cause, f"/{name}")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and self._admit(interaction):
            await self._route_tap(interaction)

    async def _route_tap(self, interaction: discord.Interaction) -> None:
        reply, subject = self._open_reply(interaction), "A tap"
        tap = Tap.read(tapped_id(interaction))
        try:
            await self.attune(reply.caller)
            if tap is None or tap.action not in self._taps:
                raise UnknownButton
            handle, about = self._taps[tap.action]
            subject = f"Tapping {tap.action} in {about} {tap.subject}"
            if self.double_taps.catches(reply.caller.user_id, touch := touch_of(interaction)):
                await reply.acknowledge()
                return
            with self.double_taps.answering(reply.caller.user_id, touch):
                await handle(reply, tap)
        except Exception as error:
            await self.explain(reply, error, subject)

    async def drain(self, seconds: float) -> None:
        """Let the interactions in hand finish, and cut short any that take longer."""
        if tasks := self._in_hand.union(self.naming.tasks):
            _, late = await asyncio.wait(tasks, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
