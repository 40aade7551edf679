"""What a match asks of the features. `bot.app` says who answers."""

from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple, Protocol

from bot.db import Transaction
from bot.match.model import MatchView
from bot.match.parts import Place
from bot.ui.caller import Caller
from rules.game import View


class LadderRules(Protocol):
    async def next_rung(self, tx: Transaction, place: Place, game: str, user_id: int) -> int:
        """The lowest that this member has not beaten."""

    async def cost_of_help(self, tx: Transaction, match: MatchView) -> list[str]:
        """Warnings of what a hint or a takeback against the AI would lose."""


StopGuard = Callable[[Transaction, MatchView, Caller], Awaitable[None]]
"""Someone who is not playing in a match is about to stop it. The guard may refuse."""

IsRated = Callable[[Transaction, MatchView], Awaitable[bool]]
"""Whether a match under way counts for ratings."""


class OpenPuzzle(NamedTuple):
    start: View
    further: frozenset[Hashable] = frozenset()
    """The canonical forms of the positions that it leads to."""


OpenPuzzles = Callable[[int, str], Awaitable[list[OpenPuzzle]]]
"""The daily puzzles that this member can still score in this game."""
