"""A socket's life: let in, listened to, and closed."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

import orjson
from aiohttp import WSMsgType, web

from bot.core.allowances import Allowances, TooOften
from bot.db import StoreError
from bot.match.services import Services
from bot.ui.outlets import TapHandler
from bot.ui.words import LANGUAGE
from bot.web import screens
from bot.web.access import limits
from bot.web.access.model import SIGNED_OUT
from bot.web.access.sign_ins import SignIns
from bot.web.analysis.board import AnalysisBoard
from bot.web.analysis.searches import Searches
from bot.web.live.asking import BadRequest
from bot.web.live.feeds import Feeds
from bot.web.live.frames import button_of, frame
from bot.web.live.members import Members
from bot.web.live.requests import Requests
from bot.web.live.tab import Farewell, Tab
from bot.web.names import Names
from bot.web.ways import Ways

_MOST_IN_HAND = 8
"""Requests of one socket that are being worked on."""


class Hub:
    def __init__(
        self,
        services: Services,
        sign_ins: SignIns,
        names: Names,
        handler_of: Callable[[str], TapHandler],
        ways: Ways,
    ) -> None:
        self._ways = ways
        self.services, self.sign_ins, self._names = services, sign_ins, names
        self.addresses = Allowances(services.now)
        self._sockets_at = Counter[int]()
        searches = Searches(services)
        self._feeds, self._members = Feeds(services, searches.warm_up), Members(services)
        self.analysis = AnalysisBoard(services, self._feeds, searches)
        self._requests = Requests(
            services, sign_ins, self._feeds, self._members, handler_of, ways, self.analysis
        )
        services.store.listen(SIGNED_OUT, self._close_tabs_of, self._send_all_away)
        services.scheduler.each_tick(self._close_the_expired)

    async def serve(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport | None,
        secret: str,
        address: int,
    ) -> None:
        """A browser can read a socket's closing code, but not the status of a refused one."""
        self._sockets_at[address] += 1
        farewell = Farewell.SIGNED_OUT
        try:
            if self._sockets_at[address] > limits.SOCKETS_OF_AN_ADDRESS:
                farewell = Farewell.TOO_FAST
            elif transport and (sign_in := await self.sign_ins.find(secret)):
                self.services.allowances.spend(sign_in.caller.user_id, limits.VISITS_OF_A_MEMBER)
                language = await self.services.languages.catalogues.language(sign_in.caller.locale)
                LANGUAGE.set(language)
                tab = Tab(socket, transport, sign_in, language, self._names)
                await self._attend(tab, socket, secret, address)
                farewell = tab.farewell or Farewell.COME_BACK
        except TooOften:
            farewell = Farewell.TOO_FAST
        except StoreError:
            farewell = Farewell.COME_BACK
        finally:
            self._sockets_at[address] -= 1
            if not self._sockets_at[address]:
                del self._sockets_at[address]
        await socket.close(code=farewell)

    async def _attend(
        self, tab: Tab, socket: web.WebSocketResponse, secret: str, address: int
    ) -> None:
        self._members.add(tab)
        writing = asyncio.create_task(tab.write())
        try:
            # Only now would a sign-out reach this tab, and one may have come since the first look.
            if await self.sign_ins.find(secret) is None:
                tab.close(Farewell.SIGNED_OUT)
            # The oldest may well be a phone's last connection, which has not yet timed out.
            for old in self._members.tabs_of(tab.user_id)[: -limits.SOCKETS_OF_A_MEMBER]:
                old.close(Farewell.TOO_MANY_TABS)
            self._greet(tab)
            await self._listen(tab, socket, address)
        finally:
            self._feeds.leave(tab)
            self._members.remove(tab)
            tab.close(Farewell.COME_BACK)
            if (await asyncio.wait([writing], timeout=1))[1]:
                tab.drop()
                writing.cancel()

    def _greet(self, tab: Tab) -> None:
        caller, menu = tab.sign_in.caller, [screens.sign_out_button()]
        ways = [*self._ways.from_home(), screens.analysis_button()]
        hello = frame(
            "hello",
            [ways, menu],
            member=str(tab.user_id),
            now=self.services.now(),
            language=self.services.languages.catalogues.code_for(caller.locale),
            words=screens.page_words(),
            ways=[*map(button_of, ways)],
            menu=[*map(button_of, menu)],
        )
        tab.menu = hello.offered
        tab.send(hello)
        self._members.refresh(tab.user_id)

    async def _listen(self, tab: Tab, socket: web.WebSocketResponse, address: int) -> None:
        """Each request has a task, so that a slow hint or review holds up no move."""
        in_hand: set[asyncio.Task[None]] = set()
        try:
            async for message in socket:
                if tab.farewell or message.type is WSMsgType.ERROR:
                    return
                self.services.allowances.spend(tab.user_id, limits.FRAMES_OF_A_MEMBER)
                self.addresses.spend(address, limits.FRAMES_OF_AN_ADDRESS)
                if message.type is WSMsgType.PING:
                    with suppress(ConnectionError):
                        await socket.pong(message.data)
                if message.type in (WSMsgType.PING, WSMsgType.PONG):
                    continue
                request = orjson.loads(message.data)
                if not isinstance(request, dict):
                    raise BadRequest
                if self._requests.answer_at_once(tab, request):
                    continue
                if len(in_hand) >= _MOST_IN_HAND:
                    tab.close(Farewell.TOO_FAST)
                    return
                in_hand.add(task := asyncio.create_task(self._requests.answer(tab, request)))
                task.add_done_callback(in_hand.discard)
        except TooOften:
            tab.close(Farewell.TOO_FAST)
        except (BadRequest, orjson.JSONDecodeError):
            tab.close(Farewell.BAD_FRAME)
        finally:
            if in_hand:
                await asyncio.wait(in_hand)

    def _close_tabs_of(self, user_id: int) -> None:
        for tab in self._members.tabs_of(user_id):
            tab.close(Farewell.SIGNED_OUT)

    def _send_all_away(self) -> None:
        """Each comes back, and is then checked and brought up to date."""
        for tab in self._members:
            tab.close(Farewell.COME_BACK)

    async def _close_the_expired(self) -> None:
        now = self.services.now()
        for tab in self._members:
            if tab.sign_in.expires_at <= now:
                tab.close(Farewell.SIGNED_OUT)

    async def close(self) -> None:
        self._send_all_away()
