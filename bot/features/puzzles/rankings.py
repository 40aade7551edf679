"""A server's tables, as a member asks for them."""

from bot.features.puzzles import days, hunt
from bot.features.puzzles.model import Tables
from bot.features.puzzles.offer import games_for, zone_of
from bot.features.puzzles.repository import TableRepository
from bot.features.puzzles.tidying import DAYS_KEPT
from bot.match.services import Services
from bot.ui.caller import Caller

_LISTED = 10


async def tables_for(services: Services, caller: Caller, day: int) -> Tables:
    """Today's, unless the day is one whose results are still kept."""
    guild_id, rest = caller.guild_id, (_LISTED, caller.user_id)
    async with services.store.reading() as tx:
        games = await games_for(tx, services, caller)
        zone, rankings = await zone_of(tx, services.servers, guild_id), TableRepository(tx)
        today = days.day_at(services.now(), zone)
        day = day if abs(today - day) < DAYS_KEPT else today
        week, last_week, hunters = days.week_of(today), None, None
        if days.week_of(day) == week - days.WEEK:
            last_week = await rankings.of_week(guild_id, week - days.WEEK, *rest)
        if hunt.GAME in games:
            hunters = await rankings.of_hunt(guild_id, day, *rest)
        this_week = await rankings.of_week(guild_id, week, *rest)
    return Tables(today, zone, this_week, last_week, day, hunters)
