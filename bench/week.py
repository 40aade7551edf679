"""A week in a quiet server: how many wishes for a game become a match.

Twelve members each look in for ten minutes at a random time between 8:00 and 16:00, and again
between 16:00 and 24:00. At half of their visits they want one of two games. They press Join if the
channel's last five messages show its table, and otherwise send its command. A wish has become a
match once both players have moved. Two more days of visits, with no new wishes, let the last
tables fill.

At a day a move nobody heeds a ping. For quick games a third of pings bring the member back a
minute later, to play or to join the table that they were told of. Whoever has been left waiting
asks `/play` to tell them of that game's tables, if it offers to.

The real bot runs in simcord, on a clock that the script sets. `--beside` also runs another
checkout.
"""

import argparse
import asyncio
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import simcord

from bot.app import FEATURES, GameNight
from bot.db import Store
from bot.ui.catalogues import Catalogues
from harness import reading
from harness.limits import text_of

MINUTE, HOUR, DAY = 60, 3600, 86400
MONDAY = 1_800_230_400
MEMBERS, DAYS, DAYS_AFTER = 12, 7, 2
VISIT, GLANCE = 10 * MINUTE, 30
ON_SCREEN = 5
GAMES = {"mancala": "Mancala", "morris": "Morris"}
PACES = {"1 day": 0, "2 minutes": 1 / 3}
"""Each clock, with the share of pings that are answered."""
ALERTS = "Tell me when someone wants to play"


@dataclass
class Visit:
    member: int
    begins: float
    wants: str | None = None
    told_of: str | None = None


@dataclass
class Match:
    game: str
    people: set[int] = field(default_factory=set)
    wishes: int = 0
    moved: set[int] = field(default_factory=set)


def plan(rng):
    visits = []
    for day in range(DAYS + DAYS_AFTER):
        for member in range(MEMBERS):
            for opens in (8, 16):
                begins = MONDAY + day * DAY + rng.uniform(opens * HOUR, (opens + 8) * HOUR - VISIT)
                wants = rng.choice([*GAMES]) if rng.random() < 0.5 and day < DAYS else None
                visits.append(Visit(member, begins, wants))
    return visits


def seen(message):
    message = getattr(message, "message", message)
    return {"content": message.content, "components": [row.to_dict() for row in message.components]}


class Week:
    def __init__(self, pace, seed):
        self.pace, self.rng, self.now = pace, Random(seed), float(MONDAY)
        self.to_come, self.here = plan(self.rng), []
        self.wishes = sum(bool(visit.wants) for visit in self.to_come)
        self.matches, self.alerted = {}, set()
        self._heard, self._read = 0, (None, [], {})

    async def run(self, folder):
        store = await Store.open(str(folder / "week.db"))
        features = [each for each in FEATURES if getattr(each, "__name__", "") != "Emojis"]
        bot = GameNight(store, lambda: self.now, features=features, catalogues=Catalogues(folder))
        bot.services.matches.rng.seed(self.rng.random())
        async with simcord.run(bot) as self.env:
            guild = self.env.create_guild()
            self.channel = guild.create_text_channel("games")
            self.members = [guild.add_member(self.env.create_user(f"m{n}")) for n in range(MEMBERS)]
            try:
                while self.to_come or self.here:
                    await self._glance(bot)
            finally:
                await bot.wind_down()
                await store.close()
        return sum(match.wishes for match in self.matches.values() if len(match.moved) == 2)

    async def _glance(self, bot):
        """Time goes in small steps while anyone is here, or a quick game's clock may be running."""
        under_way = PACES[self.pace] and any(map(reading.on_turn, self._boards_seen()))
        if self.here or under_way:
            self.now += GLANCE
        else:
            self.now = max(self.now + 1, min(visit.begins for visit in self.to_come))
        await bot.sweep()
        await self.env.settle()
        arriving = [visit for visit in self.to_come if visit.begins <= self.now]
        self.to_come = [visit for visit in self.to_come if visit.begins > self.now]
        leaving = [visit for visit in self.here if visit.begins + VISIT <= self.now]
        self.here = [visit for visit in self.here + arriving if visit not in leaving]
        for visit in arriving:
            await self._look_for_a_game(visit)
        for member in sorted({visit.member for visit in self.here}):
            await self._play(member)
        for visit in leaving:
            await self._ask_to_be_told(visit)
        self._hear_pings()

    def _channel(self):
        """Its messages, and each match's latest board. Only a request of the bot's changes them."""
        if self._read[0] != len(self.env.http_requests):
            messages = [m for m in self.channel.history() if not m.flags.ephemeral]
            boards = {}
            for message in messages:
                shown = seen(message)
                if re.match(r".*· match \d+$", text_of(shown), re.M):
                    boards[reading.match_number(shown)] = message, shown
            self._read = len(self.env.http_requests), messages, boards
        return self._read[1:]

    def _boards_seen(self):
        return [shown for _message, shown in self._channel()[1].values()]

    async def _press(self, member, message, **button):
        self.now += 2
        return await self.members[member].click(message, **button)

    async def _look_for_a_game(self, visit):
        game, member = visit.wants or visit.told_of, visit.member
        messages, boards = self._channel()
        for number, (message, shown) in boards.items():
            match = self.matches[number]
            is_in_sight = visit.told_of or message in messages[-ON_SCREEN:]
            is_open = "Join" in reading.labels(shown) and member not in match.people
            if match.game == game and is_in_sight and is_open:
                answer = await self._press(member, message, label="Join")
                if not (answer.response and answer.response.ephemeral):
                    self._sit(visit, number)
                    return
        if visit.wants:
            answer = await self.members[member].slash(self.channel, game, clock=self.pace)
            self._sit(visit, reading.match_number(seen(answer.response)))

    def _sit(self, visit, number):
        match = self.matches.setdefault(number, Match(visit.wants))
        match.people.add(visit.member)
        match.wishes += bool(visit.wants)

    async def _play(self, member):
        """Only as far as each one's first move. After that, one of them resigns."""
        for number, match in self.matches.items():
            if member not in match.people:
                continue
            message, shown = self._channel()[1][number]
            if "Start" in reading.labels(shown) and len(match.people) == 2:
                await self._press(member, message, label="Start")
            elif reading.on_turn(shown) != self.members[member].id:
                continue
            elif len(match.moved) == 2:
                question = (await self._press(member, message, label="Resign")).response
                await self._press(member, question, label="Yes, resign")
            else:
                tap = reading.next_tap(shown, self.rng)
                await self._press(member, message, custom_id=tap)
                if ":move:" in tap and text_of(self._channel()[1][number][1]) != text_of(shown):
                    match.moved.add(member)

    async def _ask_to_be_told(self, visit):
        member, game = visit.member, visit.wants
        is_waiting = any(m.game == game and m.people == {member} for m in self.matches.values())
        if PACES[self.pace] and is_waiting and (member, game) not in self.alerted:
            self.alerted.add((member, game))
            door = (await self.members[member].slash(self.channel, "play")).response
            await self._press(member, door, label=GAMES[game])
            if ALERTS in reading.labels(seen(door)):
                await self._press(member, door, label=ALERTS)

    def _hear_pings(self):
        requests, self._heard = self.env.http_requests[self._heard :], len(self.env.http_requests)
        present = {visit.member for visit in self.here}
        for request in requests:
            body = request.json if isinstance(request.json, dict) else {}
            if request.method != "POST" or body.get("type", 4) != 4:  # An edit pings nobody.
                continue
            body = body.get("data", body)
            pinged = {int(user) for user in (body.get("allowed_mentions") or {}).get("users", ())}
            said = body.get("content") or ""
            game = next((g for g, name in GAMES.items() if f"wants a game of {name}" in said), None)
            for member, handle in enumerate(self.members):
                is_called = handle.id in pinged and (game or member not in present)
                if is_called and self.rng.random() < PACES[self.pace]:
                    self.to_come.append(Visit(member, self.now + MINUTE, told_of=game))


async def main(seed):
    for pace in PACES:
        week = Week(pace, seed)
        with tempfile.TemporaryDirectory() as folder:
            met = await week.run(Path(folder))
        print(f"{pace} a move: {met} of {week.wishes} wishes, {met / week.wishes:.0%}", flush=True)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--beside", type=lambda name: Path(name).resolve(), metavar="FOLDER")
    arguments = options.parse_args()
    asyncio.run(main(arguments.seed))
    if arguments.beside:
        print(f"In {arguments.beside}:", flush=True)
        path = os.pathsep.join(map(str, (arguments.beside, Path(__file__).parents[1])))
        command = [sys.executable, "-P", __file__, "--seed", str(arguments.seed)]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
