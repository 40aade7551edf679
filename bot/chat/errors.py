"""The one handler for whatever a command or a tap raises."""

import logging

from bot.chat.payload import SEND_FAILURES
from bot.chat.presenter import Presenter
from bot.chat.reply import Reply
from bot.matches.club import Club
from bot.matches.refusal import Refusal, Stale
from bot.store import StoreError
from bot.store.match import Match

log = logging.getLogger(__name__)

_DATABASE_DOWN = (
    "I can't reach my database just now, so that may not have been saved. Your match is safe. "
    "Try again in a moment, and tell whoever runs this bot if it goes on."
)
_BUG = "Something went wrong on my side. Try again, or use `/board` to see where the match stands."


async def explain(club: Club, reply: Reply, error: BaseException, subject: str) -> None:
    if not isinstance(error, Refusal):
        club.timekeeper.excuse(reply.caller.user_id)
    try:
        if isinstance(error, Stale) and _is_live_board_of_own_match(reply, error.match):
            # As after a double tap: the current board is all the answer that is needed.
            await Presenter(club).redraw(reply, error.match)
        elif isinstance(error, Refusal):
            await reply.private(str(error))
        elif isinstance(error, StoreError):
            log.warning("%s: the database failed: %s", subject, error)
            await reply.private(_DATABASE_DOWN)
        elif isinstance(error, SEND_FAILURES):
            log.warning("%s: Discord did not take the reply: %s", subject, error)
        else:
            log.error("%s failed", subject, exc_info=error)
            await reply.private(_BUG)
    except SEND_FAILURES as failure:
        log.warning("%s: Discord did not take the explanation: %s", subject, failure)


def _is_live_board_of_own_match(reply: Reply, match: Match) -> bool:
    is_player = match.seat_of(reply.caller.user_id) is not None
    is_live = reply.tapped is not None and reply.tapped == match.message_id
    return is_player and is_live and not reply.is_private
