"""Finds what one member may see: a page of games, one game, or the record between two people."""

from bot.db import Transaction
from bot.features.history.audiences import Audiences
from bot.features.history.model import (
    PAGE_SIZE,
    Audience,
    Cursor,
    Filter,
    Listing,
    Page,
    Record,
    Way,
    record_from,
)
from bot.features.history.repository import Entry, HistoryRepository, PastMatchRepository
from bot.match.errors import NoSuchMatch
from bot.match.model import Match
from bot.match.services import Services
from bot.ui.caller import Caller


def _seen_by(caller: Caller, people: frozenset[int]) -> list[Listing]:
    """These people's public games, and the others in which the caller played too."""
    guild_id, with_caller = caller.guild_id, people | {caller.user_id}
    return [
        Listing(guild_id, people if caller.in_server else with_caller, Audience.PUBLIC),
        Listing(guild_id, with_caller, Audience.PRIVATE),
        Listing(guild_id, with_caller, Audience.UNASKED),
    ]


class Browsing:
    def __init__(self, services: Services) -> None:
        self._services, self._audiences = services, Audiences(services)

    async def page(self, caller: Caller, wanted: Filter, cursor: Cursor) -> Page:
        is_partial = False
        if caller.in_server and caller.user_id not in wanted.people:
            is_partial = await self._audiences.catch_up(caller.guild_id, wanted.people, wanted.game)
        page = await self._read(caller, wanted, cursor)
        if len(await self._visible(caller, page.matches)) < len(page.matches):
            page = await self._read(caller, wanted, cursor)  # Those games have left the list.
            visible = await self._visible(caller, page.matches)
            page.matches, is_partial = visible, is_partial or len(visible) < len(page.matches)
        page.is_partial = is_partial
        return page

    async def game(self, caller: Caller, match_id: int) -> Match:
        """One that the caller may not see is refused like one that never was."""
        async with self._services.store.reading() as tx:
            entry = await HistoryRepository(tx).entry(match_id, _seen_by(caller, frozenset()))
            matches = await PastMatchRepository(tx).get([match_id] if entry else [])
        if not await self._visible(caller, matches):
            raise NoSuchMatch(match_id)
        return matches[0]

    async def public_record(self, guild_id: int, user_id: int, opponent_id: int) -> Record:
        """For a message that anyone may read."""
        pair = frozenset({user_id, opponent_id})
        public = [Listing(guild_id, pair, Audience.PUBLIC)]
        async with self._services.store.reading() as tx:
            latest = await HistoryRepository(tx).entries(public, 1)
        await self._audiences.still_public(guild_id, (entry.channel_id for entry in latest))
        await self._audiences.catch_up(guild_id, pair)
        async with self._services.store.reading() as tx:
            return record_from(await HistoryRepository(tx).tally(public), user_id, opponent_id)

    async def _visible(self, caller: Caller, matches: list[Match]) -> list[Match]:
        """A channel that was public may have been closed since."""
        of_others = [match for match in matches if match.seats.of(caller.user_id) is None]
        channel_ids = {match.place.channel_id for match in of_others}
        public = await self._audiences.still_public(caller.guild_id, channel_ids)
        hidden = {match.id for match in of_others if match.place.channel_id not in public}
        return [match for match in matches if match.id not in hidden]

    async def _read(self, caller: Caller, wanted: Filter, cursor: Cursor) -> Page:
        listings = _seen_by(caller, wanted.people)
        async with self._services.store.reading() as tx:
            page = Page(wanted, await HistoryRepository(tx).tally(listings, wanted.game), [])
            if entries := await _turn_to(tx, page, listings, cursor):
                page.ends = entries[0].match_id, entries[-1].match_id
                page.matches = await PastMatchRepository(tx).get([e.match_id for e in entries])
        return page


async def _turn_to(
    tx: Transaction, page: Page, listings: list[Listing], cursor: Cursor
) -> list[Entry]:
    """Gives the page its number, and finds its games. Games may have come or gone meanwhile."""
    history, game, way = HistoryRepository(tx), page.wanted.game, cursor.way
    if way is Way.OLDEST:
        page.number, left_over = page.pages, page.total % PAGE_SIZE
        return (await history.entries(listings, left_over or PAGE_SIZE, game, way))[::-1]
    is_first = way is Way.NEWEST or (way is Way.FROM and cursor.number == 1)
    if not is_first and (beside := await history.entry(cursor.match_id, listings)):
        entries = await history.entries(listings, PAGE_SIZE + 1, game, way, beside)
        if len(entries) > PAGE_SIZE:
            page.number, page.has_older = max(min(cursor.number, page.pages - 1), 2), True
            return sorted(entries[:PAGE_SIZE], reverse=True)
        if entries and way is not Way.NEWER and page.pages > 1:
            page.number = page.pages
            return entries
    page.has_older = page.pages > 1
    return await history.entries(listings, PAGE_SIZE, game)
