"""Pauses a tournament for as long as the bot was down, or its game is not installed."""

from bot.core.timing import MINUTE
from bot.core.uptime_repository import UptimeRepository
from bot.db import Transaction
from bot.features.tournaments.model import Tournament
from bot.match.clock.timing import AT_THE_BOARD, SLOW_CLOCK
from rules import GAMES
from rules.tournament.format import MINUTES

TIME_TO_COME_BACK = 3 * MINUTE
"""From the call after a long pause to the next pairing."""
_PULSE_IS_OVERDUE = 10


async def is_known(tx: Transaction, tournament: Tournament, now: float) -> bool:
    """An outage is recorded only when it is over, so until then nothing may be decided."""
    return await UptimeRepository(tx).was_up_since(tournament.guild_id, now - _PULSE_IS_OVERDUE)


async def account_for(tx: Transaction, tournament: Tournament, now: float) -> None:
    since, tournament.watched_at = tournament.watched_at or now, now
    down, pauses = (
        await UptimeRepository(tx).down_since(tournament.guild_id, since),
        tournament.pauses,
    )
    if tournament.game not in GAMES:
        pauses.add(now - down, None)
    elif down or pauses.is_endless:
        is_live = tournament.control.seconds < SLOW_CLOCK or tournament.kind.measure is MINUTES
        have_left = is_live and (down > AT_THE_BOARD or pauses.is_endless)
        pauses.add(now - down, now + TIME_TO_COME_BACK * have_left)
