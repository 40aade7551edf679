"""What a match asks of the features. `bot.app` says who answers."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Hashable
from random import Random
from typing import NamedTuple, Protocol

from bot.db import Transaction
from bot.match.model import MatchFacts, MatchView
from bot.match.parts import Place
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller
from rules.game import Seat, View


class LadderRules(Protocol):
    async def next_rung(self, tx: Transaction, place: Place, game: str, user_id: int) -> int:
        """The lowest that this member has not beaten."""

    async def cost_of_help(self, tx: Transaction, match: MatchView) -> list[str]:
        """Warnings of what a hint or a takeback against the AI would lose."""


Moves = tuple[str, ...]


class Vote(NamedTuple):
    moves: Moves
    """More than one for a board's short cut."""
    path: str = ""
    """Where the shared controls are to stay, if it wins."""


class Poll(NamedTuple):
    """What one member may know of this turn's votes."""

    seat: Seat | None
    """The one that they vote for. None for a watcher."""
    own: Moves
    tally: Counter[Moves]
    """Empty unless it is their side's turn."""


class Crowds(Protocol):
    """Who is in the crowd that plays a seat, and what they want played."""

    async def admit(self, tx: Transaction, match: MatchFacts, caller: Caller) -> Seat:
        """The seat that this member votes for. Refuses if there is none."""

    async def cast(self, change: MatchTransaction, user_id: int, vote: Vote) -> None:
        """It is legal, and takes the place of this member's earlier one."""

    async def decide(self, change: MatchTransaction, rng: Random) -> Vote | None:
        """The time is up, and what this gives will be played. None if nobody has voted."""

    async def polls(
        self, tx: Transaction, match: MatchFacts, user_ids: Collection[int]
    ) -> dict[int, Poll]: ...

    async def seats_of(self, tx: Transaction, user_id: int) -> dict[int, Seat]:
        """By the ids of the open matches in which this member votes."""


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
