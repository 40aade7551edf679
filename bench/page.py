"""The page under load, beside a bare aiohttp echo: many matches, many watchers, and their cost."""

import asyncio
import gc
import itertools
import resource
import sys
import time
from ipaddress import ip_address
from pathlib import Path
from random import Random

import aiohttp
import orjson
import uvloop

from bench.stage import conclude, cpu_seconds, megabytes, parser, percentile, stage
from harness import reading
from harness.crowd import Crowd
from harness.page import first_load, link_in, page_settings, parts_of
from harness.process import until

GAMES = ("mancala", "morris", "dots", "martianchess", "battleship")
AT_ONCE, PATIENCE = 25, 30
_visitors = map(ip_address, itertools.count(int(ip_address("198.18.0.1"))))


class Tab:
    """Like the page, it says when it has seen its turn. A watcher's frames are only timed."""

    def __init__(self, socket, is_playing):
        self.socket, self.is_playing = socket, is_playing
        self.match = self.arrival = None
        self.received = 0
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            at, text = time.perf_counter(), message.data
            self.received += len(text)
            if not text.startswith('{"type":"match"'):
                continue
            is_news = True
            if self.is_playing or not self.match:
                before, self.match = self.match, orjson.loads(text)
                is_news = not before or before["revision"] != self.match["revision"]
                if is_news and self.match["turnAt"]:
                    await self.send("seen", turnAt=self.match["turnAt"])
            if is_news and self.arrival and not self.arrival.done():
                self.arrival.set_result(at)

    def next_arrival(self):
        self.arrival = asyncio.get_running_loop().create_future()
        return self.arrival

    async def send(self, kind, **fields):
        await self.socket.send_frame(
            orjson.dumps({"type": kind, "n": 1} | fields), aiohttp.WSMsgType.TEXT
        )


async def open_tab(http, url, headers, match_id, is_playing):
    tab = Tab(await http.ws_connect(url, headers=headers), is_playing)
    shown = tab.next_arrival()
    await tab.send("open", match=match_id)
    await asyncio.wait_for(shown, PATIENCE)
    return tab


async def in_batches(work):
    done, work = [], iter(work)
    while batch := [*itertools.islice(work, AT_ONCE)]:
        done += await asyncio.gather(*batch)
    return done


class Ours:
    """People come as they really do: by a command, Accept, Open board and the link."""

    def __init__(self, bot, http):
        self.bot, self.http, self.crowd = bot, http, Crowd(bot.discord)
        self.url = f"http://{bot.settings['GAMENIGHT_WEB']}"

    async def new_match(self, game):
        crowd, channel = self.crowd, self.bot.discord.add_channel()
        host, guest = next(crowd.users), next(crowd.users)
        name, options = reading.start_command(game, guest, None)
        board = await crowd.command(host, channel, name, **options)
        await crowd.tap(guest, board, label="Accept")
        tabs = [await self.enter(await self.ticket(board, user), True) for user in (host, guest)]
        for tab in tabs:
            for button in tab.match["buttons"]:
                if button["label"] == "Ready":
                    await tab.send("tap", id=button["id"])
        await until(lambda: all(tab.match["stage"] == "playing" for tab in tabs))
        return board, tabs

    async def ticket(self, board, user=None):
        tap = await self.bot.discord.click(user or next(self.crowd.users), board, "Open board")
        await until(lambda: tap.messages and tap.messages[-1]["components"])
        link = parts_of(link_in(tap.messages[-1]))
        headers = {"Origin": self.url, "X-Forwarded-For": str(next(_visitors))}
        async with self.http.post(f"{self.url}/sign-in", data=link["link"], headers=headers) as got:
            [cookie] = got.cookies.values()
        return headers | {"Cookie": f"{cookie.key}={cookie.value}"}, int(link["match"])

    async def enter(self, ticket, is_playing):
        return await open_tab(self.http, f"{self.url}/socket", *ticket, is_playing)


class Bare:
    def __init__(self, bot, http):
        self.bot, self.http, self._rooms = bot, http, itertools.count()

    async def start(self, sample):
        file = self.bot.folder / "frame.json"
        file.write_bytes(orjson.dumps(sample | {"revision": 0}))
        script, address = (
            Path(__file__).with_name("page_bare.py"),
            self.bot.settings["GAMENIGHT_WEB"],
        )
        self.bot.arguments = [sys.executable, str(script), str(file), address]
        await self.bot.launch()
        await until(lambda: "Listening" in self.bot.log)

    async def new_match(self, _game):
        room = next(self._rooms)
        return room, [await self.enter(room, True) for _ in range(2)]

    async def ticket(self, room):
        return room

    async def enter(self, room, is_playing):
        url = f"http://{self.bot.settings['GAMENIGHT_WEB']}/socket?room={room}"
        return await open_tab(self.http, url, {}, room, is_playing)


async def play(players, watchers, seconds, rng):
    """A move each second. Gives how long each took to reach the watchers, or else the opponent."""
    waits, first = [], time.perf_counter() + rng.random()
    for second in range(seconds):
        await asyncio.sleep(first + second - time.perf_counter())
        mover, opponent = sorted(players, key=lambda tab: not tab.match["isAwaited"])
        if not (ways := mover.match["scene"]["moves"]):
            break
        arrivals = [tab.next_arrival() for tab in (mover, opponent, *watchers)]
        match, sent = mover.match, time.perf_counter()
        move = rng.choice(ways)["move"]
        await mover.send("move", match=match["id"], revision=match["revision"], move=move)
        async with asyncio.timeout(PATIENCE):
            _own, *others = [await arrival - sent for arrival in arrivals]
        waits += others[1:] or others
    return waits


async def hang_up(tabs):
    await in_batches(tab.socket.close() for tab in tabs)


async def many_watchers(server, count, seconds):
    """Also gives a frame of the match."""
    board, players = await server.new_match("mancala")
    tickets = await in_batches(server.ticket(board) for _ in range(count))
    before = megabytes(server.bot)
    watchers = await in_batches(server.enter(ticket, False) for ticket in tickets)
    idle = (megabytes(server.bot) - before) / count * 1e3
    waits = await play(players, watchers, seconds, Random(0))
    await hang_up(players + watchers)
    figures = {
        "watchers: p50, ms": percentile(waits, 50) * 1e3,
        "watchers: slowest, ms": max(waits) * 1e3,
        "idle socket, kB": idle,
    }
    return figures, max(players, key=lambda tab: tab.match["isAwaited"]).match


async def many_matches(server, games, count, seconds):
    wanted = itertools.islice(itertools.cycle(games), count)
    tables = [tabs for _board, tabs in await in_batches(map(server.new_match, wanted))]
    tabs = [tab for table in tables for tab in table]
    gc.collect()
    cpu, received = cpu_seconds(server.bot), sum(tab.received for tab in tabs)
    own_cpu, began = time.process_time(), time.perf_counter()
    played = (play(table, [], seconds, Random(seed)) for seed, table in enumerate(tables))
    waits = [wait for each in await asyncio.gather(*played) for wait in each]
    took, own_cpu = time.perf_counter() - began, time.process_time() - own_cpu
    cpu, received = cpu_seconds(server.bot) - cpu, sum(tab.received for tab in tabs) - received
    await hang_up(tabs)
    return {
        "matches: moves a second": len(waits) / took,
        "matches: p50, ms": percentile(waits, 50) * 1e3,
        "matches: p99, ms": percentile(waits, 99) * 1e3,
        "matches: CPU a move, ms": cpu / len(waits) * 1e3,
        "matches: clients' CPU a move, ms": own_cpu / len(waits) * 1e3,
        "matches: sent for a move, kB": received / len(waits) / 1e3,
    }


TARGETS = {
    "matches: p99, ms": 100,
    "watchers: slowest, ms": 250,
    "idle socket, kB": 100,
    "first load, kB": 60,
}


async def main(asked):
    settings = page_settings(GAMENIGHT_WEB_PROXIES="127.0.0.1")
    async with (
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        ) as http,
        stage(asked.postgres, **settings) as bot,
        stage(**page_settings()) as stock,
    ):
        await bot.start()
        ours, bare = Ours(bot, http), Bare(stock, http)
        found, sample = await many_watchers(ours, asked.watchers, asked.seconds // 2)
        found |= await many_matches(ours, asked.games, asked.matches, asked.seconds)
        found["first load, kB"] = await first_load(ours.url) / 1e3
        await bot.kill()
        await bare.start(sample)
        theirs, _sample = await many_watchers(bare, asked.watchers, asked.seconds // 2)
        theirs |= await many_matches(bare, asked.games, asked.matches, asked.seconds)
        faults = bot.tracebacks + bot.discord.violations
    print(f"{asked.matches} matches, {asked.watchers} watchers{'':9}  ours   bare  target")
    for name, figure in found.items():
        other = f"{theirs[name]:.2f}" if name in theirs else ""
        print(f"{name:34}{figure:7.2f} {other:>7}  {TARGETS.get(name, '')}")
    faults += [f"missed: {name}" for name, most in TARGETS.items() if found[name] >= most]
    return conclude(faults)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--matches", type=int, default=500)
    options.add_argument("--watchers", type=int, default=1000)
    options.add_argument("--seconds", type=int, default=20, help="of play, 4 or more")
    options.add_argument("--games", nargs="+", default=GAMES)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    gc.disable()  # A collection in the clients would count as the server's delay.
    sys.exit(uvloop.run(main(options.parse_args())))
