"""Which of the day's games a place allows."""

from collections.abc import Sequence

from bot.db import Transaction
from bot.features.puzzles import hunt
from bot.features.puzzles.errors import AllSwitchedOff
from bot.features.puzzles.model import Offer
from bot.match.services import Services
from bot.match.storage.repository import MemberRepository
from bot.ui.caller import Caller
from rules.puzzles import PUZZLE_GAMES

DAILY_GAMES = (*PUZZLE_GAMES, hunt.GAME)
_ANY_GAME = ""
"""No server can switch it off, so only the channel can be refused."""


async def games_for(tx: Transaction, services: Services, caller: Caller) -> tuple[str, ...]:
    if not caller.in_server:
        return DAILY_GAMES
    place = caller.guild_id, caller.home_id
    return tuple([game for game in DAILY_GAMES if await services.servers.allows(tx, *place, game)])


async def offer_to(
    tx: Transaction, services: Services, caller: Caller, wanted: str | None = None
) -> Offer:
    """Raises the server's own refusal of the channel or of the `wanted` game."""
    defaults = await services.servers.admit(tx, caller, wanted or _ANY_GAME)
    if not (games := await games_for(tx, services, caller)):
        raise AllSwitchedOff
    liking = await MemberRepository(tx).likes_pictures(caller.user_id)
    return Offer(games, defaults.pictures if liking is None else liking)


def featured(games: Sequence[str], day: int) -> str:
    """The games with puzzles take turns."""
    games = [game for game in games if game in PUZZLE_GAMES] or games
    return games[day % len(games)]
