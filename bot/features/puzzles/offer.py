"""Which day it is in a place, and which of the day's games it allows."""

from collections.abc import Sequence

from bot.core.servers import ServerRules
from bot.db import Transaction
from bot.features.puzzles import days, hunt
from bot.features.puzzles.errors import AllSwitchedOff
from bot.features.puzzles.model import Offer
from bot.match.services import Services
from bot.match.storage.repository import MemberRepository
from bot.ui.caller import Caller
from rules.puzzles import PUZZLE_GAMES

DAILY_GAMES = (*PUZZLE_GAMES, hunt.GAME)


async def zone_of(tx: Transaction, servers: ServerRules, guild_id: int) -> str:
    return await servers.zone(tx, guild_id) or days.DEFAULT_ZONE


async def games_for(
    tx: Transaction, services: Services, caller: Caller, wanted: str | None = None
) -> tuple[str, ...]:
    """Raises the server's own refusal of the channel or of the `wanted` game."""
    if wanted:
        await services.servers.require(tx, caller, wanted)
    allowed = await services.servers.games_for(tx, caller)
    if games := tuple(game for game in DAILY_GAMES if game in allowed):
        return games
    raise AllSwitchedOff


async def offer_to(
    tx: Transaction, services: Services, caller: Caller, wanted: str | None = None
) -> Offer:
    games = await games_for(tx, services, caller, wanted)
    defaults = await services.servers.admit(tx, caller, games[0])
    liking = await MemberRepository(tx).likes_pictures(caller.user_id)
    return Offer(games, defaults.pictures if liking is None else liking)


def featured(games: Sequence[str], day: int) -> str:
    """The games with puzzles take turns."""
    games = [game for game in games if game in PUZZLE_GAMES] or games
    return games[day % len(games)]
