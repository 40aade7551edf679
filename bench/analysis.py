"""The analysis board's first answer, and what 20 members who analyse cost another's AI reply."""

import asyncio
import gc
import itertools
import sys
import time
from random import Random
from statistics import median

import aiohttp
import orjson
import uvloop

from bench.page import GAMES, PATIENCE, Ours, open_tab
from bench.stage import conclude, cpu_seconds, parser, percentile, stage
from harness import reading
from harness.page import page_settings
from rules import new_game

FIRST_ANSWER, SLOWDOWN = 300, 2
_RANDOM_PLIES = 8


class Analyst:
    """Plays on at random, now and then afresh, so that the bot has met none of the positions."""

    def __init__(self, socket, seed):
        self.socket, self.rng, self.asked = socket, Random(seed), 0
        self.games = itertools.islice(itertools.cycle(GAMES), seed, None)
        self.game = self.state = None
        self.boards, self.answers, self.deeper, self.refusals = [], [], 0, []

    def _next_move(self):
        while True:
            if self.state is None or self.state.outcome or self.rng.random() < 0.05:
                self.game = next(self.games)
                self.state = new_game(self.game)
                for _ in range(_RANDOM_PLIES):
                    self.state = self.state.play(self.rng.choice(self.state.legal_moves()))
            line, move = self.state.position(), self.rng.choice(self.state.legal_moves())
            self.state = self.state.play(move)
            if not self.state.outcome:
                return {"game": self.game, "line": line, "moves": [move], "viewer": 0}

    async def step(self):
        """Waits for the first best moves."""
        self.asked += 1
        request, sent = {"type": "look", "n": self.asked} | self._next_move(), time.perf_counter()
        await self.socket.send_json(request)
        while True:
            frame = await self.socket.receive_json(loads=orjson.loads, timeout=PATIENCE)
            if frame.get("n") != self.asked:
                self.deeper += frame["type"] == "best"
            elif frame["type"] == "board":
                self.boards.append(time.perf_counter() - sent)
            elif frame["type"] == "best":
                return self.answers.append(time.perf_counter() - sent)
            elif frame.get("refusal") or frame.get("refused"):
                return self.refusals.append(frame)

    async def keep_on(self, pause):
        while True:
            await asyncio.sleep(self.rng.uniform(0, 2 * pause))
            await self.step()


async def analysts(ours, board, numbers):
    async def one(number):
        headers, _match = await ours.ticket(board)
        return Analyst(await ours.http.ws_connect(f"{ours.url}/socket", headers=headers), number)

    return await asyncio.gather(*map(one, numbers))


async def ai_replies(ours, level, seconds):
    """From a move on the page to the AI's answer there, in the first moves of Morris."""
    waits, rng, end = [], Random(0), time.perf_counter() + seconds
    while time.perf_counter() < end:
        crowd, (name, options) = ours.crowd, reading.start_command("morris", None, level)
        user, channel = next(crowd.users), ours.bot.discord.add_channel()
        board = await crowd.command(user, channel, name, first="me", **options)
        tab = await open_tab(ours.http, f"{ours.url}/socket", *await ours.ticket(board, user), True)
        for _ in range(5):
            await asyncio.sleep(0.2)
            match, sent = tab.match, time.perf_counter()
            move = rng.choice(match["scene"]["moves"])["move"]
            await tab.send("move", match=match["id"], revision=match["revision"], move=move)
            while tab.match["revision"] < match["revision"] + 2:
                await asyncio.wait_for(tab.next_arrival(), PATIENCE)
            waits.append(time.perf_counter() - sent)
        await tab.socket.close()
    return median(waits) * 1e3


def report(title, members):
    boards, answers = ([w for m in members for w in getattr(m, k)] for k in ("boards", "answers"))
    print(
        f"{title}: {len(answers)} positions; board p50 {median(boards) * 1e3:.0f} ms; best moves"
        f" p50 {median(answers) * 1e3:.0f} ms, p95 {percentile(answers, 95) * 1e3:.0f} ms;"
        f" {sum(m.deeper for m in members)} deeper answers;"
        f" {sum(len(m.refusals) for m in members)} refused"
    )
    return [f"missed: first answer, {title}"] * (median(answers) * 1e3 > FIRST_ANSWER)


async def main(asked):
    connector, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with (
        aiohttp.ClientSession(connector=connector, cookie_jar=jar) as http,
        stage(asked.postgres, **page_settings(GAMENIGHT_WEB_PROXIES="127.0.0.1")) as bot,
    ):
        await bot.start()
        ours = Ours(bot, http)
        board, _tabs = await ours.new_match("mancala")
        # Each connects just before it begins, since a socket that answers no ping is closed.
        [first] = await analysts(ours, board, [0])
        await first.step()
        print(f"The first position after a start: {first.answers[0] * 1e3:.0f} ms")
        await first.socket.close()
        await ai_replies(ours, "easy", 0.1)  # It starts the workers.
        quiet = [await ai_replies(ours, level, asked.seconds) for level in asked.levels]
        [alone] = await analysts(ours, board, [1])
        for _ in range(4 * asked.seconds):
            await alone.step()
            await asyncio.sleep(0.2)
        await alone.socket.close()
        crowd = await analysts(ours, board, range(2, asked.members + 2))
        cpu, began = cpu_seconds(bot), time.perf_counter()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(member.keep_on(asked.pause)) for member in crowd]
            busy = [await ai_replies(ours, level, asked.seconds) for level in asked.levels]
            for task in tasks:
                task.cancel()
        load = (cpu_seconds(bot) - cpu) / (time.perf_counter() - began)
        faults = bot.tracebacks + bot.discord.violations
    faults += report("alone", [alone]) + report(f"{asked.members} members", crowd)
    print(f"The bot's own process meanwhile: {load:.0%} of a CPU")
    for level, before, during in zip(asked.levels, quiet, busy, strict=True):
        print(f"{level} AI, p50: {before:.1f} ms quiet, {during:.1f} busy, {during / before:.2f}×")
        faults += [f"missed: the {level} AI's reply"] * (during > SLOWDOWN * before)
    return conclude(faults)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--members", type=int, default=20)
    options.add_argument("--pause", type=float, default=2, help="mean seconds on a position")
    options.add_argument("--seconds", type=int, default=20, help="for each level, quiet and busy")
    options.add_argument("--levels", nargs="+", default=["easy", "hard", "expert"])
    gc.disable()  # A collection in the clients would count as the server's delay.
    sys.exit(uvloop.run(main(options.parse_args())))
