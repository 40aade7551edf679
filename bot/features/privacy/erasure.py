"""Erases a member. Each feature erases its own facts when it hears of it."""

from bot.core.events import MemberErased, MemberLeaving
from bot.match.clock.timing import GRACE
from bot.match.errors import NoSuchMatch
from bot.match.events import MatchesErased
from bot.match.model import Match
from bot.match.play import leaving
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository, MemberRepository


async def forget(services: Services, user_id: int) -> None:
    """Give up whatever is open, so that nobody is left waiting, and then erase the rest."""
    async with services.store.writing() as tx:
        await services.events.publish(tx, MemberLeaving(user_id))
    ended: list[Match] = []
    while still_open := await _erase_unless_playing(services, user_id, ended):
        for match in still_open:
            async with services.matches.changing(match.id, in_time=True) as change:
                seat = change.match.seats.of(user_id)
                if change.match.result is None and seat is not None:
                    await leaving.walk_out(change, seat)
            ended.append(change.match)
    await services.scrubbing.do_what_is_quick()
    for match in ended:
        try:
            await services.delivery.publish(await services.matches.get(match.id))
        except NoSuchMatch:
            await services.delivery.blank(match)


async def _erase_unless_playing(
    services: Services, user_id: int, ended: list[Match]
) -> list[Match]:
    """Gives the member's open matches, if there are any."""
    async with services.store.writing() as tx:
        matches = MatchRepository(tx)
        await matches.lock_those_of(user_id)  # Before the member, as a rematch does.
        await tx.exclude(user_id)
        if still_open := await matches.open_for(user_id):
            return still_open
        erased = await matches.erase_member(user_id)
        for match in ended:  # The sweep may have drawn it meanwhile, with the member's name on it.
            await matches.redraw(match.id, services.now() + GRACE)
        await MemberRepository(tx).erase(user_id)
        await services.events.publish(tx, MemberErased(user_id))
        await services.events.publish(tx, MatchesErased(erased))
        await services.scrubbing.owe(tx)
    return []
