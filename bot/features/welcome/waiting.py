"""Who is waiting for a game, as far as this member may know."""

import asyncio

from bot.match.model import Match, MatchView
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from bot.ui.caller import Caller

_MOST_SHOWN, _MOST_ASKED_ABOUT = 3, 12


async def waiting_for(services: Services, caller: Caller, games: list[str]) -> list[MatchView]:
    """This channel's open tables, and then the newest of the server's public channels."""
    async with services.store.reading() as tx:
        only_here = None if caller.in_server else caller.channel_id
        tables = await MatchRepository(tx).waiting_in(caller.guild_id, only_here, services.now())
        tables = [table for table in tables if table.seats.empty]
        tables = await services.company.open_to(tx, caller.user_id, tables)
    tables = [t for t in tables if t.game in games and t.seats.of(caller.user_id) is None]
    tables.sort(key=lambda table: (table.place.channel_id != caller.channel_id, -table.id))
    hosts = [table.seats.host_id for table in tables]
    repeats = {table.id: hosts[:n].count(hosts[n]) for n, table in enumerate(tables)}
    tables.sort(key=lambda table: repeats[table.id])  # So that no one host fills the list.
    del tables[_MOST_ASKED_ABOUT:]
    visible = await asyncio.gather(*(may_see(services, caller, table) for table in tables))
    return [table.view() for table, seen in zip(tables, visible, strict=True) if seen][:_MOST_SHOWN]


async def may_see(services: Services, caller: Caller, table: Match) -> bool:
    place = table.place
    if place.channel_id == caller.channel_id:
        return True
    is_in_reach = place.reachable and place.guild_id == caller.guild_id
    return is_in_reach and await services.visibility.is_public(place.guild_id, place.channel_id)
