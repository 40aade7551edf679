"""A crowd's people on the page. Their sockets come back after a kill, as a browser's do."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count

import aiohttp

from harness import reading
from harness.page import link_in, parts_of

_RECONNECT_AFTER = 0.15
_CUT_OFF = (aiohttp.ClientError, ConnectionError)


class Tabs:
    def __init__(self, crowd, http, url):
        self.crowd, self.http, self.url = crowd, http, url
        self.counts, self.faults = Counter(), []

    async def play(self, board, user, polls=None):
        """Go from the chat board to the page, and move or vote there until the match is over."""
        headers = await self._sign_in(board, user)
        tab = _Tab(self, reading.match_number(board), user, polls)
        while not tab.is_done:
            with suppress(*_CUT_OFF):
                async with self.http.ws_connect(f"{self.url}/socket", headers=headers) as socket:
                    await tab.attend(socket)
            await asyncio.sleep(0 if tab.is_done else _RECONNECT_AFTER)

    async def _sign_in(self, board, user):
        """A kill may spend a link and swallow its cookie, so each try begins in Discord."""
        crowd, headers = self.crowd, {"Origin": self.url}
        while True:
            tap = await crowd.discord.click(user, crowd.witness.latest(board), "Open board")
            if answer := await crowd.buttons_from(tap):
                link = parts_of(link_in(answer))["link"]
                with suppress(*_CUT_OFF):
                    got = await self.http.post(f"{self.url}/sign-in", data=link, headers=headers)
                    got.release()
                    for cookie in got.cookies.values():
                        return headers | {"Cookie": f"{cookie.key}={cookie.value}"}

    def summary(self):
        counts = self.counts
        return (
            f"on the page: {counts['moves']} moves and {counts['votes']} votes accepted;"
            f" sent again after a kill: {counts['again']}, of which {counts['unanswered']} had had"
            f" no answer, and {counts['late']} of those then counted"
        )


class _Tab:
    """On each new socket it sends its latest move again, even one that it knows was played."""

    def __init__(self, tabs, match, user, polls):
        self._tabs, self._match, self._user, self._polls = tabs, match, user, polls
        self._witness, self._numbers = tabs.crowd.witness, count(1)
        self._ply = self._move = None
        self._was_answered = self.is_done = False

    async def attend(self, socket):
        await socket.send_json({"type": "open", "n": 0, "match": self._match})
        shown, asked = None, {}
        async for message in socket:
            if message.type is not aiohttp.WSMsgType.TEXT:
                return
            frame = message.json()
            if frame["type"] == "done" and frame["n"]:
                self._hear(not frame["refused"], *asked.pop(frame["n"]))
            elif frame["type"] == "match":
                self._witness.saw_on_page(frame)
                ply = frame["revision"] - 1
                if shown is None and self._move:
                    self._tabs.counts.update(again=1, unanswered=not self._was_answered)
                    await self._send(socket, asked, ply, is_late=not self._was_answered)
                if frame["isAwaited"] and ply != self._ply:
                    self._choose(ply, [way["move"] for way in frame["scene"]["moves"]])
                    await self._send(socket, asked, ply, is_late=False)
                shown = frame
            if shown and shown["stage"] == "over" and not asked:
                self.is_done = True
                return

    def _choose(self, ply, moves):
        self._ply, self._was_answered = ply, False
        if self._polls:
            self._move = self._polls.choose((self._match, ply), self._user, moves)
        else:
            self._move = self._tabs.crowd.rng.choice(moves)
        self._witness.taps.add((self._match, ply, self._move))

    async def _send(self, socket, asked, shown_ply, is_late):
        number = next(self._numbers)
        asked[number] = self._ply, self._move, shown_ply > self._ply, is_late
        request = {"match": self._match, "revision": self._ply + 1, "move": self._move}
        await socket.send_json({"type": "move", "n": number} | request)

    def _hear(self, is_accepted, ply, move, was_past, is_late):
        counts, said = self._tabs.counts, f"match {self._match}: move {ply + 1}"
        is_first_answer = ply != self._ply or not self._was_answered
        self._was_answered |= ply == self._ply
        if is_accepted and was_past:
            self._tabs.faults.append(f"{said} was sent again, and counted twice")
        elif is_accepted and self._polls:
            self._polls.acknowledge((self._match, ply), self._user)
            counts.update(votes=is_first_answer, late=is_late)
        elif is_accepted:
            self._witness.accepted[self._match].add((ply, move))
            counts.update(moves=1, late=is_late)
        elif not (was_past or self._polls):  # A round may close before a vote arrives.
            self._tabs.faults.append(f"{said} was refused on the page")
