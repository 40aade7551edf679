"""A weekly Swiss on the loopback Discord, with the bot killed at each of its turning points."""

import asyncio
import re
import time
from collections import Counter

from harness import reading
from harness.databases import query, with_players
from harness.process import until
from harness.wire import Wire

_GAMES = "FROM tournament_games JOIN matches ON id = match_id"


class Night:
    def __init__(self, bot, database, entrants, rounds, kills_at_each, threads=True):
        self.bot, self.database, self.wire = bot, database, Wire(bot.discord, bot)
        self.people = list(range(10**17, 10**17 + entrants))
        self.rounds, self.kills_at_each, self.threads = rounds, kills_at_each, threads
        self.kills = []

    async def _rows(self, sql):
        """Waits until there are some."""
        async with asyncio.timeout(180):
            while not (rows := await query(self.database, sql)):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return rows

    async def _kill(self, *later):
        """At once, and then as each further step of the bot's work is stored."""
        for step in ("SELECT 1", *later)[: self.kills_at_each]:
            await self._rows(step)
            self.kills.append(time.perf_counter())
            await self.bot.crash_and_restart()

    async def run(self):
        await self.bot.start()
        terms = {"format": "swiss", "rounds": self.rounds, "starts": "in 9m", "repeat": "weekly"}
        self.table = await self.wire.slash(1, "tournament create", game="tictactoe", **terms)
        await query(
            self.database,
            "INSERT INTO tournament_servers (id, guild_id, threads)"
            f" SELECT guild_id, guild_id, {int(self.threads)} FROM servers",
        )
        for user in self.people:
            await self.wire.press(user, self.table, "Join")
        # As if the nine minutes had passed.
        await query(self.database, "UPDATE tournaments SET starts_at = created_at, due_at = 1")
        await self._rows("SELECT 1 FROM tournaments WHERE stage = 'running'")
        for number in range(1, self.rounds + 1):
            begun = f"SELECT id {_GAMES} WHERE round = {number}"
            if number <= 2:
                await self._kill(begun, f"{begun} AND message_id > 0")
            all_there = (
                f"(SELECT COUNT(*) {_GAMES} WHERE round = {number}) = {len(self.people) // 2}"
            )
            matches = await self._rows(f"{begun} AND {all_there}")
            await asyncio.gather(*(self._play(match) for (match,) in matches))
        over = "SELECT 1 FROM tournaments WHERE stage = 'finished'"
        await self._kill(over, f"{over} AND announced_end > 0")
        await self._rows(f"{over} AND show_at IS NULL")
        await self._rows("SELECT 1 FROM tournaments WHERE stage = 'sign-up' AND message_id > 0")

    async def _play(self, match):
        await asyncio.sleep(self.wire.rng.random())
        sql = f"SELECT message_id FROM matches WHERE id = {match} AND seen_at > 0"
        while not (rows := await query(self.database, sql)):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await self.wire.play_out(await until(lambda: self.bot.discord.messages.get(rows[0][0])))

    async def faults(self):
        """Works the table out afresh from the matches, and holds it against all that was shown."""
        rows = await with_players(self.database, "winner, ending")
        games = [(first.user_id, second.user_id, *rest) for (first, second), *rest in rows]
        points, buchholz = Counter(), Counter()
        for *pair, winner, _ending in games:
            points.update(pair if winner is None else [pair[winner]] * 3)
        for first, second, *_ in games:
            buchholz.update({first: points[second], second: points[first]})
        right = sorted(((points[user], buchholz[user]) for user in self.people), reverse=True)
        shown = await self._standings()
        public = [message.get("content") or "" for message in self.bot.discord.public()]
        stages = await query(self.database, "SELECT stage FROM tournaments ORDER BY id")
        checks = {
            "everyone played each round": Counter(user for game in games for user in game[:2])
            == dict.fromkeys(self.people, self.rounds),
            "nobody met twice": len({frozenset(game[:2]) for game in games}) == len(games),
            "each game was played out": {game[3] for game in games} == {"rules"},
            "each score is right": dict(shown)
            == {u: (points[u], buchholz[u]) for u in self.people},
            "the order is right": [score for _user, score in shown] == right,
            "the table is final": "Join" not in reading.labels(self.table),
            "there is one podium": sum("🥇" in text for text in public) == 1,
            "it began once, and is set again once": stages == [("finished",), ("sign-up",)],
            "next week has one sign-up": sum("· tournament 2" in text for text in public) == 1,
        }
        faults = [f"not so: {claim}" for claim, holds in checks.items() if not holds]
        errors = [line for line in self.bot.log.splitlines() if " ERROR " in line]
        return faults + errors + self.bot.tracebacks + self.bot.discord.violations

    async def _standings(self):
        page, rows = (await self.wire.press(1, self.table, "Standings")).original, []
        while True:
            found = re.findall(r"<@(\d+)> · \*\*(\d+)\*\*.*\((\d+)\)", page["content"])
            rows += [(int(user), (int(points), int(tie))) for user, points, tie in found]
            if "Next" not in reading.labels(page):
                return rows
            await self.wire.press(1, page, "Next")
