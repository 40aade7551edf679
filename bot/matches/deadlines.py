"""What happens as a match's time runs down, and when it runs out."""

from bot.matches.change import Change
from bot.matches.timing import LEASE
from bot.store.match import Ending, Notice, Status


async def enforce(change: Change) -> None:
    match, now = change.match, change.now
    if match.ping_at is not None and match.ping_at <= now:
        match.ping_at = None
        awaited = filter(match.waits_for, match.people.values())
        if all([await change.tx.people.wants_pings(user_id) for user_id in awaited]):
            change.notify(Notice.TURN)
    if match.remind_at is not None and match.remind_at <= now:
        match.remind_at = None
        change.notify(Notice.REMINDER)
    if match.deadline is not None and match.deadline <= now and await _has_run_out(change):
        await _time_out(change)


async def _has_run_out(change: Change) -> bool:
    """Time for which the bot was down is given back first."""
    match, uptime = change.match, change.tx.uptime
    deadline = match.deadline or 0
    is_up = await uptime.was_up_since(match.guild_id, deadline)
    if is_up:
        credit = await uptime.down_since(match.guild_id, match.turn_at or match.created_at)
    else:  # How long it is down is not known yet, so look again later.
        credit = match.credit + change.now + LEASE - deadline
    match.deadline, match.credit = deadline + credit - match.credit, credit
    if is_up and match.deadline > change.now:
        change.redraw()
    return match.deadline <= change.now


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
