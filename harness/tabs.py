"""A crowd's people on the page. Their sockets come back after a kill, as a browser's do."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count

import aiohttp

from harness import reading
from harness.page import link_in, parts_of
from harness.process import until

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
            # A late redraw of the challenge may land on the first board, until the next sweep.
            await until(lambda: "Open board" in reading.labels(crowd.witness.latest(board)), 120)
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
    """On each new socket it sends its latest move again, even one that it knows was played.

    A move is seldom legal twice running, so at its next turn it also repeats an older one that is.
    """

    def __init__(self, tabs, match, user, polls):
        self._tabs, self._match, self._user, self._polls = tabs, match, user, polls
        self._witness, self._numbers = tabs.crowd.witness, count(1)
        self._moves, self._answered = {}, set()
        """Its own moves by ply, and the plies of those that have had an answer."""
        self.is_done = False

    async def attend(self, socket):
        await socket.send_json({"type": "open", "n": 0, "match": self._match})
        shown, asked, earlier = None, {}, dict(self._moves)

        async def send(ply, now, is_again=True):
            number, is_late = next(self._numbers), is_again and ply not in self._answered
            asked[number] = ply, now > ply, is_late
            self._tabs.counts.update(again=is_again, unanswered=is_late)
            request = {"match": self._match, "revision": ply + 1, "move": self._moves[ply]}
            await socket.send_json({"type": "move", "n": number} | request)

        async for message in socket:
            if message.type is not aiohttp.WSMsgType.TEXT:
                return
            frame = message.json()
            if frame["type"] == "done" and frame["n"]:
                self._hear(not frame["refused"], *asked.pop(frame["n"]))
            elif frame["type"] == "match":
                self._witness.saw_on_page(frame)
                now = frame["revision"] - 1
                if earlier and not shown:
                    await send(max(earlier), now)
                if frame["isAwaited"] and now not in self._moves:
                    legal = [way["move"] for way in frame["scene"]["moves"]]
                    for ply in [ply for ply, move in earlier.items() if move in legal][-1:]:
                        await send(ply, now)
                    earlier = {}
                    self._choose(now, legal)
                    await send(now, now, is_again=False)
                shown = frame
            if shown and shown["stage"] == "over" and not asked:
                self.is_done = True
                return

    def _choose(self, ply, legal):
        if self._polls:
            self._moves[ply] = self._polls.choose((self._match, ply), self._user, legal)
        else:
            self._moves[ply] = self._tabs.crowd.rng.choice(legal)
        self._witness.taps.add((self._match, ply, self._moves[ply]))

    def _hear(self, is_accepted, ply, was_past, is_late):
        counts, said = self._tabs.counts, f"match {self._match}: move {ply + 1}"
        if is_accepted and was_past:
            self._tabs.faults.append(f"{said} was sent again, and counted twice")
        elif is_accepted and self._polls:
            self._polls.acknowledge((self._match, ply), self._user)
            counts.update(votes=ply not in self._answered, late=is_late)
        elif is_accepted:
            self._witness.accepted[self._match].add((ply, self._moves[ply]))
            counts.update(moves=1, late=is_late)
        elif not (was_past or self._polls):  # A round may close before a vote arrives.
            self._tabs.faults.append(f"{said} was refused on the page")
        self._answered.add(ply)
