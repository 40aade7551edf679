"""The door that every interaction comes through, and the one way its errors go out."""

import asyncio
from collections import OrderedDict
from typing import Any

import discord
from discord import app_commands

from bot.boards.tap import Action, Tap
from bot.chat.errors import explain
from bot.chat.reply import Reply, is_installed, is_member
from bot.cogs.base import TapHandler
from bot.matches.club import Club
from bot.matches.refusal import Refusal

_REMEMBERED = 4096


def _field(interaction: discord.Interaction, name: str) -> str:
    return str(dict(interaction.data or {}).get(name))


class Router(app_commands.CommandTree[Any]):
    club: Club

    def __init__(self, client: discord.Client, **options: Any) -> None:
        super().__init__(client, **options)
        self.tap_handlers: dict[Action, TapHandler] = {}
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._seen = OrderedDict[int, None]()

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
        reply = Reply.to(interaction)
        if interaction.guild_id and is_installed(interaction) and not is_member(interaction):
            self.club.retention.note_use(interaction.guild_id)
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
        cause: Exception = Refusal("That command has changed. Restart Discord to get the new one.")
        if isinstance(error, app_commands.CommandInvokeError):
            cause = error.original
        await explain(self.club, Reply.to(interaction), cause, f"/{_field(interaction, 'name')}")

    async def route_tap(self, interaction: discord.Interaction) -> None:
        if self._is_repeat(interaction):
            return
        reply = self._admit(interaction)
        tap = Tap.read(_field(interaction, "custom_id"))
        try:
            if tap is None:
                raise Refusal("I don't know this button. `/board` posts a fresh board.")
            await self.tap_handlers[tap.action](reply, tap, interaction.user.id)
        except Exception as error:
            about = f"Tapping {tap.action} in {tap.about}" if tap else "A tap"
            await explain(self.club, reply, error, about)

    async def drain(self, seconds: float) -> None:
        """Let the interactions in hand finish, and cut short any that take longer."""
        if self._in_hand:
            _, late = await asyncio.wait(self._in_hand, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
