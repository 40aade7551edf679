"""A crowd's people vote on moves of Mancala, and each vote that was acknowledged must count once.

A round goes by its match and the number of moves before it.
"""

import asyncio
import re
from collections import Counter, defaultdict

from harness import reading
from harness.databases import query
from harness.limits import buttons_of, text_of
from harness.witness import stored_moves, turn_of

_CANDIDATES = 3
"""Few enough for a receipt to list them all."""
_BETWEEN_VOTES = 0.05
_A_YEAR = 365 * 86_400


class Polls:
    def __init__(self, crowd, tabs, database):
        self._crowd, self._tabs, self._database = crowd, tabs, database
        self._sent = defaultdict(dict)
        """For each round, each member's choice."""
        self._acknowledged = defaultdict(dict)
        self._faults = []

    @property
    def votes(self):
        return sum(map(len, self._acknowledged.values()))

    def choose(self, turn, user, moves):
        move = self._crowd.rng.choice(sorted(moves)[-_CANDIDATES:])
        self._sent[turn][user] = move
        return move

    def acknowledge(self, turn, user):
        self._acknowledged[turn][user] = self._sent[turn][user]

    async def play(self, level=None):
        """One match. Each side has a voter on the page, and in chat each vote is a new member's."""
        crowd, board = self._crowd, None
        terms = {"game": "mancala", "seconds": 15} | ({"vs-ai": level} if level else {})
        while not board:  # A host may have only one vote in a channel, and a kill may hide it.
            sent = await crowd.discord.slash(
                next(crowd.users), crowd.new_channel(), "vote", **terms
            )
            board = await crowd.buttons_from(sent)
        async with asyncio.TaskGroup() as group:
            for team in [None] if level else ["Team 1", "Team 2"]:
                group.create_task(self._vote_on_the_page(board, team))
            while not reading.is_over(board := crowd.witness.latest(board)):
                if reading.vote_buttons(board):
                    await self._vote_in_chat(board)
                await asyncio.sleep(_BETWEEN_VOTES)

    async def _new_voter(self, board, team):
        crowd = self._crowd
        user = next(crowd.users)
        while team in reading.labels(board):
            if await crowd.buttons_from(await crowd.discord.click(user, board, team)):
                break
        return user

    async def _vote_on_the_page(self, board, team):
        await self._tabs.play(board, await self._new_voter(board, team), self)

    async def _vote_in_chat(self, board):
        """Whoever gets no answer taps the same button again."""
        crowd, answer = self._crowd, None
        ids = {b["custom_id"].split(":")[-1]: b["custom_id"] for b in reading.vote_buttons(board)}
        team, turn = re.search(r"(Team \d) to move", text_of(board)), turn_of(min(ids.values()))
        user = await self._new_voter(board, team and team[1])
        custom_id = ids[self.choose(turn, user, ids)]
        crowd.witness.tapped(custom_id)
        while not answer and not reading.is_over(board):
            earlier = dict(self._acknowledged[turn])
            answer = await crowd.buttons_from(
                await crowd.discord.click(user, board, custom_id=custom_id)
            )
        if answer and [button["label"] for button in buttons_of(answer)] == ["Change my vote"]:
            self.acknowledge(turn, user)
            self._check_receipt(turn, text_of(answer), earlier | {user: self._sent[turn][user]})

    def _check_receipt(self, turn, text, known):
        tally = Counter({move: int(n) for move, n in re.findall(r"\*\*(\d)\*\* ×(\d+)", text)})
        if not Counter(known.values()) <= tally:
            self._note(turn, "a tally lacks a vote that was acknowledged")
        if not tally <= Counter(self._sent[turn].values()):
            self._note(turn, "a tally has more votes than were cast")

    def _note(self, turn, fault):
        self._faults.append(f"match {turn[0]}, round of move {turn[1] + 1}: {fault}")

    async def inspect(self):
        """While the bot is dead. Later is too late, as a round's votes go soon after its move."""
        stored = defaultdict(dict)
        sql = "SELECT match_id, ply, user_id, moves FROM votes"
        for match, ply, user, moves in await query(self._database, sql):
            stored[match, ply][user] = moves.strip('["]')
        for turn in await query(self._database, "SELECT id, plies FROM matches"):
            if not self._acknowledged.get(turn, {}).items() <= stored.get(turn, {}).items():
                self._note(turn, "a vote was acknowledged, and is lost")
        for turn, votes in stored.items():
            if not votes.items() <= self._sent[turn].items():
                self._note(turn, "a vote is stored, but nobody cast it")

    async def call_time(self):
        """Each round that has votes is due at once, with no time owed to it for the kills.

        Left alone none would ever end, since no clock runs while the bot is down.
        """
        await query(
            self._database,
            f"UPDATE matches SET deadline = 1, due_at = 1, credit = {_A_YEAR},"
            " seen_at = COALESCE(seen_at, turn_at) WHERE ended_at IS NULL"
            " AND EXISTS (SELECT 1 FROM votes WHERE match_id = id AND ply = plies)",
        )

    async def _closed(self):
        moves = await stored_moves(self._database)
        return {(m, ply): moves[m][ply] for m, ply in self._sent if ply < len(moves[m])}

    async def faults(self):
        """A vote that got no answer may have counted or not."""
        closed = await self._closed()
        for turn, votes in self._acknowledged.items():
            most = max(Counter(votes.values()).values(), default=0)
            if votes and turn not in closed:
                self._note(turn, "it had votes, and its move is lost")
            elif votes and Counter(self._sent[turn].values())[closed[turn]] < most:
                self._note(turn, "its move did not have the most votes")
        return [*dict.fromkeys(self._faults)]

    async def rounds(self):
        return len(await self._closed())
