"""What happens when a match's time runs out."""

from bot.matches.change import Change
from bot.store.match import Ending, Notice, Status


async def enforce(change: Change) -> None:
    match = change.match
    if match.deadline is None or match.deadline > change.now:
        return
    if match.status is Status.LOBBY:
        await change.finish(Ending.EXPIRED)
        return
    if match.status is Status.PLAYING and change.both_have_moved and not match.awaits_ai:
        await change.finish(Ending.TIMEOUT, 1 - match.state.to_move)
    else:
        await change.finish(Ending.ABORTED)
    match.notice = Notice.ENDED
