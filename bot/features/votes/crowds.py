"""Who votes for which side, and what their votes come to."""

from collections import Counter
from collections.abc import Collection
from random import Random

from bot.core.conduct import Conduct
from bot.core.events import MemberBanned, MemberErased
from bot.core.servers import ServerRules
from bot.db import Transaction
from bot.features.votes import errors
from bot.features.votes.repository import VoteMatchRepository, VoteRepository, VoterRepository
from bot.match.events import CHANGED, MatchFinished
from bot.match.model import Match, MatchFacts
from bot.match.parts import Status
from bot.match.play.moves import require_status
from bot.match.questions import Poll, Vote
from bot.match.services import Services
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller
from rules.game import Seat

TALLY_EVERY = 3
"""Seconds. Discord allows a channel about one edit a second, and an old message half of that."""


def has_teams(match: MatchFacts) -> bool:
    return len(match.seats.crowds) > 1


class StoredCrowds:
    """Answers the core's questions about `Crowds`."""

    def __init__(self, servers: ServerRules, conduct: Conduct) -> None:
        self._servers, self._conduct = servers, conduct

    async def admit(self, tx: Transaction, match: MatchFacts, caller: Caller) -> Seat:
        await self._conduct.require_unbanned(tx, caller)
        if (seat := await VoterRepository(tx).seat_of(match.id, caller.user_id)) is not None:
            return seat
        if has_teams(match):
            raise errors.NoTeamYet(match.id)
        [seat] = match.seats.crowds
        await self._servers.require(tx, caller, match.game)
        await VoterRepository(tx).add(match.id, caller.user_id, seat)
        return seat

    async def cast(self, change: MatchTransaction, user_id: int, vote: Vote) -> None:
        match = change.match
        await VoteRepository(change.tx).cast(match.id, match.progress.plies, user_id, vote)
        if has_teams(match):  # The shared board shows nothing of it, but a team's pages do.
            change.tx.announce(CHANGED, match.id)
        else:
            change.redraw_within(TALLY_EVERY)

    async def decide(self, change: MatchTransaction, rng: Random) -> Vote | None:
        match = change.match
        counts = await VoteRepository(change.tx).counts(match.id, match.progress.plies)
        if not counts:
            return None
        await VoteMatchRepository(change.tx).judge_at(match.id, change.now)
        most = max(counts.values())
        return rng.choice(sorted(vote for vote, count in counts.items() if count == most))

    async def polls(
        self, tx: Transaction, match: MatchFacts, user_ids: Collection[int]
    ) -> dict[int, Poll]:
        seats = dict.fromkeys(user_ids, match.seats.crowds[0])
        if has_teams(match):
            seats = await VoterRepository(tx).seats_of(match.id, user_ids)
        polls = {user_id: Poll(seats.get(user_id), (), Counter()) for user_id in user_ids}
        if match.awaits_crowd:
            votes, turn = VoteRepository(tx), (match.id, match.progress.plies)
            voting = [user_id for user_id, seat in seats.items() if seat == match.to_move]
            own, tally = await votes.of(*turn, voting), await votes.tally(*turn)
            polls |= {user: Poll(match.to_move, own.get(user, ()), tally) for user in voting}
        return polls

    async def seats_of(self, tx: Transaction, user_id: int) -> dict[int, Seat]:
        return await VoterRepository(tx).open_seats_of(user_id)


async def join_team(services: Services, match_id: int, caller: Caller, seat: Seat) -> Match:
    """For good. For whoever is on that team already, it changes nothing."""
    async with services.matches.changing(match_id) as change:
        match, voters, who = change.match, VoterRepository(change.tx), (match_id, caller.user_id)
        require_status(match, Status.PLAYING)
        own = await voters.seat_of(*who)
        if own == seat:
            return match
        if own is not None or await voters.former_seat_of(*who) not in (None, seat):
            raise errors.OnTheOtherTeam
        await services.servers.require(change.tx, caller, match.game)
        await voters.add(*who, seat)
        change.redraw_within(TALLY_EVERY)
    return match


async def tidy_up(tx: Transaction, event: MatchFinished) -> None:
    if event.match.seats.crowds:
        await VoteMatchRepository(tx).close(event.match.id, event.match.progress.plies)


async def discount(tx: Transaction, event: MemberBanned) -> None:
    await VoterRepository(tx).strike(event.user_id, event.guild_id)


async def forget(tx: Transaction, event: MemberErased) -> None:
    await VoterRepository(tx).erase(event.user_id)
