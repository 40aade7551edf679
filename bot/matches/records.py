"""Matches as saved games."""

from bot.matches.desk import Desk
from bot.matches.refusal import Refusal
from bot.store.match import Match, Status
from rules import Record


async def record_of(desk: Desk, match_id: int) -> tuple[Match, Record]:
    async with desk.changing(match_id) as change:  # Locked, so that the moves match the position.
        match = change.match
        moves = await change.tx.matches.moves(match_id)
    if match.status is Status.LOBBY or (match.ending and match.ending.never_began):
        raise Refusal("This match has not been played, so there is nothing to save.")
    if match.rules.has_secrets and match.status is not Status.OVER:
        raise Refusal("That would show both sides' hidden pieces. Save it once it is over.")
    return match, Record(match.first_state, moves, match.state)
