"""What happens as a match's time runs down, and when it runs out."""

from bot.matches.change import Change
from bot.matches.timing import GRACE, IDLE_LIMIT, LEASE
from bot.store.match import Ending, Match, Notice, Status


async def enforce(change: Change) -> None:
    match, now = change.match, change.now
    if match.ping_at is not None and match.ping_at <= now:
        match.ping_at = None
        awaited = filter(match.waits_for, match.people.values())
        if any([await change.tx.people.wants_pings(user_id) for user_id in awaited]):
            change.notify(Notice.TURN)
    if match.remind_at is not None and match.remind_at <= now:
        match.remind_at = None
        change.notify(Notice.REMINDER)
    if match.deadline is None or now < match.deadline:
        return
    began = match.turn_at or match.created_at
    if match.seen_at is None and match.status is not Status.LOBBY and not match.awaits_ai:
        if now - began < IDLE_LIMIT:
            _put_off(match, now - began)
        else:
            await change.finish(Ending.UNSEEN)
    elif await _has_run_out(change, began):
        await _time_out(change)


def _put_off(match: Match, credit: float) -> None:
    """`credit` is all the time that is owed in this turn, with what has been given already."""
    match.deadline, match.credit = (match.deadline or 0) + credit - match.credit, credit


async def _has_run_out(change: Change, began: float) -> bool:
    """Time for which the board was late, or the bot was down, is given back first."""
    match, uptime, now = change.match, change.tx.uptime, change.now
    deadline = match.deadline or 0
    if not await uptime.was_up_since(match.guild_id, deadline):
        _put_off(match, match.credit + now + LEASE - deadline)  # For how long is not known yet.
        return False
    seen_at = match.seen_at if match.seen_at and match.seen_at > began + GRACE else began
    _put_off(match, seen_at - began + await uptime.down_since(match.guild_id, seen_at))
    if now < (match.deadline or 0):
        change.redraw()
        return False
    return True


async def _time_out(change: Change) -> None:
    match = change.match
    if match.status is Status.LOBBY:
        await change.finish(Ending.EXPIRED)
        return
    if match.status is Status.SETUP and match.in_tournament:
        change.begin_play()  # With the layouts as they are; whoever is away then loses on time.
        return
    is_lost = match.in_tournament or match.both_have_moved
    if match.status is Status.PLAYING and is_lost and not match.awaits_ai:
        await change.finish(Ending.TIMEOUT, 1 - match.state.to_move)
    else:
        await change.finish(Ending.ABORTED)
    change.notify(Notice.ENDED)
