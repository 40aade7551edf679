"""Which of the day's games a place allows."""

from bot.db import Transaction
from bot.features.puzzles import hunt
from bot.features.puzzles.model import Offer
from bot.match.services import Services
from bot.match.storage.repository import MemberRepository
from bot.ui.caller import Caller
from bot.ui.refusal import Refusal
from rules.puzzles import PUZZLE_GAMES

DAILY_GAMES = (*PUZZLE_GAMES, hunt.GAME)


async def offer_to(
    tx: Transaction, services: Services, caller: Caller, wanted: str | None = None
) -> Offer:
    """Raises the server's own refusal of the `wanted` game, or if it allows none."""
    allowed, refusals = {}, {}
    for game in DAILY_GAMES:
        try:
            allowed[game] = await services.servers.admit(tx, caller, game)
        except Refusal as refusal:
            refusals[game] = refusal
    if wanted in refusals or not allowed:
        raise refusals[wanted or DAILY_GAMES[0]]
    liking = await MemberRepository(tx).likes_pictures(caller.user_id)
    games = tuple(allowed)
    return Offer(games, allowed[games[0]].pictures if liking is None else liking)


def featured(offer: Offer, day: int) -> str:
    """The games with puzzles take turns."""
    games = [game for game in offer.games if game in PUZZLE_GAMES] or offer.games
    return games[day % len(games)]
