"""Offers a game's lesson on the boards of those who have neither played nor learnt it."""

from contextlib import suppress

from bot.core.events import MemberErased, ServerErased
from bot.db import Store, StoreError, Transaction
from bot.features.lessons import screens
from bot.features.lessons.games import LESSONS
from bot.features.lessons.repository import KnownGames
from bot.match.events import MatchFinished
from bot.match.model import MatchView
from bot.match.parts import Status
from bot.match.screens.board import Extras


async def offer_lesson(store: Store, match: MatchView, extras: Extras) -> None:
    """As a line of text, since the fullest boards have no room for one more button."""
    if match.status not in (Status.SETUP, Status.PLAYING):
        return
    unmoved = [user for seat, user in match.seats.people.items() if seat not in match.seats.moved]
    if not unmoved:
        return
    with suppress(StoreError):  # The board matters more than the offer.
        async with store.reading() as tx:
            if not all([await KnownGames(tx).knows(user, match.game) for user in unmoved]):
                extras.footers.append(screens.offer(has_lesson=match.game in LESSONS))


async def note_players(tx: Transaction, event: MatchFinished) -> None:
    seats = event.match.seats
    # In one order, so that two matches that end together cannot wait for each other.
    for user in sorted(user for seat, user in seats.people.items() if seat in seats.moved):
        await KnownGames(tx).add(user, event.match.game, event.match.place.guild_id)


async def forget(tx: Transaction, event: MemberErased) -> None:
    await KnownGames(tx).erase(event.user_id)


async def forget_server(tx: Transaction, event: ServerErased) -> None:
    await KnownGames(tx).erase_server(event.guild_id)
