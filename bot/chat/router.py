"""The door that every interaction comes through, and the one way its errors go out."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat.arrival import Arrival, arrival_of
from bot.chat.naming import Naming
from bot.chat.reply import InteractionReply
from bot.ui.caller import Caller
from bot.ui.double_taps import DoubleTapGuard
from bot.ui.outlets import Reply, TapHandler
from bot.ui.refusal import ChangedCommand, UnknownButton
from bot.ui.tap import Tap

log = logging.getLogger(__name__)

_REMEMBERED = 4096
_COMMAND, _TAP, _AUTOCOMPLETE = 2, 3, 4


class Router(app_commands.CommandTree[Any]):
    explain: Callable[[Reply, BaseException, str], Awaitable[None]]
    """Answers whatever a command or a tap raises. The text says which it was, for the log."""
    attune: Callable[[Caller], Awaitable[None]]
    """Sets the language in which an interaction is answered."""
    double_taps: DoubleTapGuard

    def __init__(self, client: discord.Client, **options: Any) -> None:
        super().__init__(client, **options)
        self.naming = Naming()
        self.on_arrival: list[Callable[[Arrival], None]] = []
        self._taps: dict[str, tuple[TapHandler, str]] = {}
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._seen = OrderedDict[str, None]()
        client._connection.parsers["INTERACTION_CREATE"] = self._receive

    def add_taps(
        self, handlers: Mapping[Any, TapHandler], about: str, repeatable: Iterable[str] = ()
    ) -> None:
        """`about` is what the subject of these actions is called in the log."""
        if taken := self._taps.keys() & handlers.keys():
            raise ValueError(f"these actions have a handler already: {taken}")
        self._taps |= {action: (handler, about) for action, handler in handlers.items()}
        self.double_taps.repeatable.update(repeatable)

    def _is_repeat(self, interaction_id: str) -> bool:
        """The gateway may deliver an event twice, and a command must not start two games."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def _receive(self, data: Any) -> None:
        try:
            self._admit(data)
        except Exception:  # It would end the gateway's loop, and the bot with it.
            log.exception("An interaction could not be read")

    def _admit(self, data: Any) -> None:
        if self._is_repeat(data["id"]):
            return
        arrival = Arrival(self.client, self.naming, data)
        for note in self.on_arrival:
            note(arrival)
        if data["type"] == _TAP:
            task = asyncio.create_task(self._route_tap(arrival))
            self._in_hand.add(task)
        elif data["type"] in (_COMMAND, _AUTOCOMPLETE):
            self._from_interaction(arrival.interaction())

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Start a command's clock, and keep its task in view until it ends."""
        task = asyncio.current_task()
        if task and interaction.type is not discord.InteractionType.autocomplete:
            reply = InteractionReply.to(interaction)
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)
            task.add_done_callback(lambda _task: reply.close())
        await self.attune(arrival_of(interaction).caller)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        cause: Exception = ChangedCommand()
        if isinstance(error, app_commands.CommandInvokeError):
            cause = error.original
        name = dict(interaction.data or {}).get("name")
        await self.explain(InteractionReply.to(interaction), cause, f"/{name}")

    async def _route_tap(self, arrival: Arrival) -> None:
        reply, tap, subject = InteractionReply(arrival), Tap.read(arrival.tapped_id), "A tap"
        try:
            await self.attune(reply.caller)
            if tap is None or tap.action not in self._taps:
                raise UnknownButton
            handle, about = self._taps[tap.action]
            subject = f"Tapping {tap.action} in {about} {tap.subject}"
            if self.double_taps.catches(reply.caller.user_id, touch := arrival.touch):
                await reply.acknowledge()
                return
            with self.double_taps.answering(reply.caller.user_id, touch):
                await handle(reply, tap)
        except Exception as error:
            await self.explain(reply, error, subject)
        finally:
            reply.close()
            self._in_hand.discard(asyncio.current_task())

    async def drain(self, seconds: float) -> None:
        """Let the interactions in hand finish, and cut short any that take longer."""
        if tasks := self._in_hand.union(self.naming.tasks):
            _, late = await asyncio.wait(tasks, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
