"""The best moves of a position: first quickly, and then deeper for as long as it is looked at."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.core.allowances import Limit, TooOften
from bot.jobs.pool import Urgency
from bot.match.services import Services
from rules import Game, State, new_game
from rules.candidates import Candidate, best_moves

SECONDS = (0.03, 0.3, 1.5)
"""For each look at a position."""
_DEEPER_LOOKS = Limit(40)
_LINGERING = 0.25
"""Seconds before a deeper look, so that none is spent on a position that is only passed through."""
_KEPT = 2000


class Finding(NamedTuple):
    looks: int
    best: list[Candidate]

    @property
    def is_final(self) -> bool:
        is_known = all(
            each.prospect.proven and (each.ends_in or each.margin is not None) for each in self.best
        )
        return is_known or self.looks == len(SECONDS)


class Searches:
    def __init__(self, services: Services) -> None:
        self._pool, self._spend = services.pool, services.allowances.spend
        self._fair_play = services.fair_play
        self._found = OrderedDict[tuple[str, str], Finding]()
        self._starting, self._has_started = services.scheduler.tasks("Starting worker"), False

    def warm_up(self) -> None:
        """A worker takes a second or two to start, which the first position should not wait for."""
        if not self._has_started:
            self._has_started = True
            trifle = new_game("tictactoe")
            self._starting.start(
                0, lambda nobody: self._pool.run(Urgency.FIRST_LOOK, nobody, best_moves, trifle, 0)
            )

    async def findings(self, user_id: int, game: Game, state: State) -> AsyncIterator[Finding]:
        """Raises `PositionCounts`. It ends early for a member who has had their share."""
        await self._fair_play.check_analysis(user_id, state)
        key = game.name, state.position()
        found = self._found.get(key) or await self._look(user_id, key, state, 0)
        yield found
        while not found.is_final:
            await asyncio.sleep(_LINGERING)
            try:
                self._spend(user_id, _DEEPER_LOOKS)
            except TooOften:
                return
            found = await self._look(user_id, key, state, found.looks)
            yield found

    async def _look(self, user_id: int, key: tuple[str, str], state: State, looks: int) -> Finding:
        urgency = Urgency.DEEPER_LOOK if looks else Urgency.FIRST_LOOK
        best = await self._pool.run(urgency, user_id, best_moves, state, SECONDS[looks])
        found = Finding(looks + 1, best)
        self._found[key] = max(found, self._found.pop(key, found), key=lambda each: each.looks)
        if len(self._found) > _KEPT:
            self._found.popitem(last=False)
        return found
