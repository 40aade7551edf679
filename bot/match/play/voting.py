"""The turns of a seat that a crowd plays. `Crowds` keeps its members and their votes."""

from collections.abc import Collection

from bot.core.allowances import Allowances, Limit
from bot.games.registry import board_of
from bot.match import errors
from bot.match.model import Match, MatchFacts
from bot.match.parts import Ending, Status, with_at
from bot.match.play.moves import require_revision, require_status, written
from bot.match.questions import Crowds, Poll, Vote
from bot.match.storage.store import MatchStore
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller
from rules.game import Seat
from rules.phrases import ENGLISH, Language

_VOTES = Limit(30)


class Voting:
    """A vote counts until the sweep closes its turn, even just after the deadline.

    Settling the deadline first would have each of a late rush check the board with Discord.
    """

    def __init__(self, matches: MatchStore, crowds: Crowds, allowances: Allowances) -> None:
        self._matches, self._crowds, self._allowances = matches, crowds, allowances

    async def polls(self, match: MatchFacts, user_ids: Collection[int]) -> dict[int, Poll]:
        async with self._matches.store.reading() as tx:
            return await self._crowds.polls(tx, match, user_ids)

    async def matches_of(self, user_id: int) -> list[tuple[Match, Seat]]:
        """The open ones in which this member votes, each with their side."""
        async with self._matches.store.reading() as tx:
            seats = await self._crowds.seats_of(tx, user_id)
        return [(await self._matches.get(key), seats[key]) for key in sorted(seats)]

    async def vote(
        self,
        match_id: int,
        caller: Caller,
        move: str,
        revision: int | None,
        path: str = "",
        shown_in: Language = ENGLISH,
    ) -> tuple[Match, Poll]:
        """What `Play.move` is to a person."""
        self._allowances.spend(caller.user_id, _VOTES)
        async with self._matches.changing(match_id) as change:
            match = change.match
            await self._require_turn(change, caller, revision)
            if revision is None or move not in match.state.legal_moves():
                with errors.refusing(errors.BadMove):
                    move = written(match, move, shown_in)
            return match, await self._cast(change, caller, Vote((move,), path))

    async def vote_for_run(
        self, match_id: int, caller: Caller, kind: str, revision: int
    ) -> tuple[Match, Poll]:
        self._allowances.spend(caller.user_id, _VOTES)
        before = await self._matches.get(match_id)
        require_status(before, Status.PLAYING)
        require_revision(before, revision)
        moves = board_of(before.game).run(before.view(before.to_move).board, kind)
        async with self._matches.changing(match_id) as change:
            await self._require_turn(change, caller, revision)
            if not moves:
                raise errors.MovedOn(match_id)
            return change.match, await self._cast(change, caller, Vote(tuple(moves)))

    async def _require_turn(
        self, change: MatchTransaction, caller: Caller, revision: int | None
    ) -> None:
        """It comes before any look at the move, since why a move is illegal may be a secret."""
        match = change.match
        require_status(match, Status.PLAYING)
        seat = await self._crowds.admit(change.tx, match, caller)
        require_revision(match, revision)
        if seat != match.to_move:
            raise errors.NotYourTurn(match.mover)

    async def _cast(self, change: MatchTransaction, caller: Caller, vote: Vote) -> Poll:
        if change.match.awaits_first_vote:
            _start_time_anew(change, is_overdue=False)
        await self._crowds.cast(change, caller.user_id, vote)
        return (await self._crowds.polls(change.tx, change.match, [caller.user_id]))[caller.user_id]

    async def close(self, change: MatchTransaction) -> None:
        """The time is up. With no vote the match waits, and if that is in vain it ends."""
        match = change.match
        if vote := await self._crowds.decide(change, self._matches.rng):
            if vote.path and board_of(match.game).has_window:
                match.seats.leave_at(match.to_move, vote.path)
            for move in vote.moves:
                await change.play(move)
        elif match.awaits_first_vote:
            await change.finish(Ending.ABORTED)
        else:
            _start_time_anew(change, is_overdue=True)
        change.hurry()


def _start_time_anew(change: MatchTransaction, is_overdue: bool) -> None:
    seats = change.match.seats
    seats.missed = with_at(seats.missed, change.match.to_move, int(is_overdue))
    change.start_clock()
    change.hurry()
