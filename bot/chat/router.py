"""The door that every interaction comes through, and the one way its errors go out."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat.reply import InteractionReply
from bot.ui.outlets import Reply, TapHandler
from bot.ui.refusal import ChangedCommand, UnknownButton
from bot.ui.tap import Tap

_REMEMBERED = 4096


def _tapped_id(data: Any) -> str:
    custom_id: str = data.get("custom_id", "")
    picked: str = (data.get("values") or [""])[0]
    if picked and data.get("component_type") == discord.ComponentType.user_select.value:
        is_bot = data["resolved"]["users"][picked].get("bot", False)
        return f"{custom_id} {picked}{' bot' * is_bot}"
    return picked or custom_id


class Router(app_commands.CommandTree[Any]):
    explain: Callable[[Reply, BaseException, str], Awaitable[None]]
    """Answers whatever a command or a tap raises. The text says which it was, for the log."""

    def __init__(self, client: discord.Client, **options: Any) -> None:
        super().__init__(client, **options)
        self.on_arrival: list[Callable[[discord.Interaction], None]] = []
        self._taps: dict[str, tuple[TapHandler, str]] = {}
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._seen = OrderedDict[int, None]()

    def add_taps(self, handlers: Mapping[Any, TapHandler], about: str) -> None:
        """`about` is what the subject of these actions is called in the log."""
        if taken := self._taps.keys() & handlers.keys():
            raise ValueError(f"these actions have a handler already: {taken}")
        self._taps |= {action: (handler, about) for action, handler in handlers.items()}

    def _is_repeat(self, interaction: discord.Interaction) -> bool:
        """The gateway may deliver an event twice, and a command must not start two games."""
        if interaction.id in self._seen:
            return True
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def _admit(self, interaction: discord.Interaction) -> Reply:
        """Start the interaction's clock, and keep its task in view until it ends."""
        reply = InteractionReply.to(interaction)
        for note in self.on_arrival:
            note(interaction)
        if task := asyncio.current_task():
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)
            task.add_done_callback(lambda _task: reply.close())
        return reply

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if self._is_repeat(interaction):
            return False
        if interaction.type is not discord.InteractionType.autocomplete:
            self._admit(interaction)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        cause: Exception = ChangedCommand()
        if isinstance(error, app_commands.CommandInvokeError):
            cause = error.original
        name = dict(interaction.data or {}).get("name")
        await self.explain(InteractionReply.to(interaction), cause, f"/{name}")

    async def route_tap(self, interaction: discord.Interaction) -> None:
        if self._is_repeat(interaction):
            return
        reply = self._admit(interaction)
        tap = Tap.read(_tapped_id(interaction.data or {}))
        if tap is None or tap.action not in self._taps:
            await self.explain(reply, UnknownButton(), "A tap")
            return
        handle, about = self._taps[tap.action]
        try:
            await handle(reply, tap)
        except Exception as error:
            await self.explain(reply, error, f"Tapping {tap.action} in {about} {tap.subject}")

    async def drain(self, seconds: float) -> None:
        """Let the interactions in hand finish, and cut short any that take longer."""
        if self._in_hand:
            _, late = await asyncio.wait(self._in_hand, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
