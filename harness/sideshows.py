"""Tournaments and puzzles to run beside a crowd's matches, and what must be true of them after."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from itertools import cycle

from harness import reading
from harness.databases import query
from harness.limits import text_of
from harness.solving import controls_of
from rules.puzzles import puzzle, solution

_ROUNDS = 7
_POST_AT_MIDNIGHT = "g1:puzzle-post:0:0:0"
"""An option of the daily post's page, which a kill may keep from showing."""
_CHECKS = {
    "a tournament's match belongs to no game": "SELECT id FROM matches WHERE formal = 1"
    " AND id NOT IN (SELECT match_id FROM tournament_games WHERE match_id IS NOT NULL)",
    "an entrant has two games in a round": "SELECT 1 FROM tournament_games AS one"
    " JOIN tournament_games AS other USING (tournament_id, round) WHERE one.number < other.number"
    " AND (one.entrant0 IN (other.entrant0, other.entrant1)"
    " OR one.entrant1 IN (other.entrant0, other.entrant1))",
    "a member's puzzle points are not their score": "SELECT user_id FROM puzzle_attempts"
    " JOIN puzzle_points USING (user_id) WHERE points <> COALESCE(score, 0)",
}


class Sideshows:
    def __init__(self, crowd, database, period):
        """`period` is the seconds between taps at a tournament's table."""
        self._crowd, self._database, self._period = crowd, database, period
        self._discord, self._guilds = crowd.discord, crowd.discord.gateway.guilds
        self._halls, self._posting, self._solved = [], [], set()

    async def sign_up(self, guild, entrants):
        """For a Swiss of Mancala, which `start` sets off."""
        crowd, hall = self._crowd, self._discord.add_channel(guild)
        terms = {"format": "swiss", "rounds": _ROUNDS, "starts": "in 9m", "clock": "1 hour"}
        table = await crowd.command(
            next(crowd.users), hall, "tournament create", game="mancala", **terms
        )
        for _ in range(entrants):
            await crowd.press(next(crowd.users), table, "Join")
        self._halls.append(hall)

    async def start(self):
        await query(self._database, "UPDATE tournaments SET starts_at = created_at, due_at = 1")

    @asynccontextmanager
    async def running(self, *others):
        """While the block runs, the entrants play each board that comes, and the others run."""
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(other) for other in others]

            def sit_down(message, _cause):
                channel = self._discord.channels[int(message["channel_id"])]
                hall = int(channel.get("parent_id") or channel["id"])  # A game may have a thread.
                if hall in self._halls and reading.move_buttons(message):
                    tasks.append(group.create_task(self._crowd.play(message, self._period)))

            self._discord.on_create = sit_down
            yield
            self._discord.on_create = None
            for task in tasks:
                task.cancel()

    async def solving(self):
        """One new member after another solves today's Mancala puzzle."""
        for channel in cycle([self._discord.add_channel(guild) for guild in self._guilds[:10]]):
            user = next(self._crowd.users)
            sheet = await self._crowd.command(user, channel, "puzzle", game="mancala")
            mine = f"SELECT number, moves, score FROM puzzle_attempts WHERE user_id = {user}"
            while ids := [each for each in controls_of(sheet) if ":puzzle-move:" in each]:
                [(number, moves, score)] = await query(self._database, mine)
                if score is None:
                    move = solution(puzzle("mancala", number))[len(moves.split())]
                    ids = [each for each in ids if each.endswith(f":{move}")] or ids
                await self._crowd.tap(user, sheet, custom_id=ids[0])
                await asyncio.sleep(self._period)
            self._solved.add(user)

    async def asking_for_posts(self, pause):
        """One server after another switches on its daily post, which is then due at once."""
        for guild in self._guilds:
            manager, channel = next(self._crowd.users), self._discord.add_channel(guild)
            self._discord.managers.add(manager)
            page = await self._crowd.command(manager, channel, "settings")
            while "goes to" not in text_of(page):  # A kill may swallow a tap.
                await self._crowd.tap(manager, page, custom_id=_POST_AT_MIDNIGHT)
            self._posting.append(channel)
            await asyncio.sleep(pause)

    async def faults(self):
        found = [claim for claim, sql in _CHECKS.items() if await query(self._database, sql)]
        scored = await query(self._database, "SELECT user_id FROM puzzle_attempts WHERE score > 0")
        found += [f"{user}'s solution is lost" for user in self._solved - {u for (u,) in scored}]
        for channel in self._posting:
            if (posts := len(self._discord.public(channel))) != 1:
                found.append(f"channel {channel} has {posts} daily posts")
        for hall in self._halls:
            posted = self._discord.public(hall)
            if sum("🥇" in text_of(message) for message in posted) > 1:
                found.append(f"channel {hall} has two podiums")
        return found

    async def summary(self):
        stages = Counter(s for (s,) in await query(self._database, "SELECT stage FROM tournaments"))
        [(games,)] = await query(self._database, "SELECT COUNT(match_id) FROM tournament_games")
        return (
            f"tournaments: {len(self._halls)}, {stages['finished']} finished, with {games} games;"
            f" puzzles solved: {len(self._solved)}; daily posts: {len(self._posting)}"
        )
