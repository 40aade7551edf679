"""Hints during a game, and the replay after it."""

from random import Random
from typing import NamedTuple

from bot import pictures
from bot.core.allowances import Limit
from bot.features.coaching.repository import HintRepository
from bot.jobs.answers import Answers
from bot.jobs.pool import Urgency
from bot.match.model import Match, MatchFacts, MatchView
from bot.match.parts import Ending, Status
from bot.match.play.fair_play import PositionCounts
from bot.match.play.moves import require_status, require_turn
from bot.match.services import Services
from bot.ui.refusal import Refusal
from rules import Level, choose_move
from rules.ai import seconds_against_people

_HINTS, _REPLAYS = Limit(30), Limit(6)


class NoHintsHere(Refusal): ...


class Hint(NamedTuple):
    match: Match
    move: str
    changes_the_board: bool
    """The first help in a match takes it off the ladder, which its board has to say."""


def allows_hints(match: MatchFacts) -> bool:
    return match.seats.is_solo and not match.terms.formal


class Coach:
    def __init__(self, services: Services) -> None:
        self._matches, self._pool = services.matches, services.pool
        self._cost_of_help = services.offers.cost_of_help
        self._fair_play = services.fair_play
        self._spend = services.allowances.spend
        self._hints = Answers[str](kept=256)
        self._replays = Answers[bytes](kept=8)

    async def cost_of_hint(
        self, match_id: int, user_id: int, revision: int
    ) -> tuple[MatchView, list[str]]:
        match = await self._to_hint_at(match_id, user_id, revision)
        return match.view(), await self._cost_of_help(match)

    async def _to_hint_at(self, match_id: int, user_id: int, revision: int) -> Match:
        match = await self._matches.get_in_time(match_id)
        _require_hints(match, user_id, revision)
        await self._fair_play.check_match(user_id, match)
        return match

    async def hint(self, match_id: int, user_id: int, revision: int) -> Hint:
        self._spend(user_id, _HINTS)
        match = await self._to_hint_at(match_id, user_id, revision)
        state, seconds = match.state, seconds_against_people(Level.EXPERT)
        move = await self._hints.to(
            (match_id, revision),
            lambda: self._pool.run(
                Urgency.HELP, user_id, choose_move, state, Level.EXPERT, Random(revision), seconds
            ),
        )
        async with self._matches.changing(match_id) as change:
            _require_hints(change.match, user_id, revision)
            if is_first := not change.match.terms.assisted:
                change.match.terms.assisted = True
                change.redraw()
            await HintRepository(change.tx).count(match_id, revision)
        return Hint(change.match, move, is_first)

    async def has_held_back(self, match: MatchView) -> bool:
        """Whether a match was stopped because the AI would not move in it."""
        is_stopped = match.result and match.result.ending is Ending.STOPPED
        if is_stopped and match.is_playable and match.mover.level:
            try:
                for user_id in match.seats.people.values():
                    await self._fair_play.check_match(user_id, await self._matches.get(match.id))
            except PositionCounts:
                return True
        return False

    async def replay(self, match_id: int, user_id: int) -> tuple[MatchView, bytes]:
        self._spend(user_id, _REPLAYS)
        match = await self._matches.get(match_id)
        require_status(match, Status.OVER)

        async def work() -> bytes:
            _match, record = await self._matches.record_of(match_id)
            return await self._pool.run(
                Urgency.LEISURE, user_id, pictures.animate, record.start, record.moves
            )

        return match.view(), await self._replays.to(match_id, work)


def _require_hints(match: Match, user_id: int, revision: int) -> None:
    require_turn(match, user_id, revision)
    if not allows_hints(match):
        raise NoHintsHere
