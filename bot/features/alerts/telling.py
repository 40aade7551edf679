"""Pings those who like a game when a table of it opens."""

import logging

from bot.core.conduct import kept_from
from bot.core.timing import DAY
from bot.db import Transaction
from bot.features.alerts import screens
from bot.features.alerts.repository import AlertRepository
from bot.match.events import TableOpened
from bot.match.model import Match
from bot.match.services import Services
from bot.ui.outlets import Undeliverable

log = logging.getLogger(__name__)

MOST_A_DAY = 3
_MOST_TOLD = 10
_HEAD_START = 10
"""The seconds in which someone who is there may join, so that nobody need be called."""


class Telling:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def plan(self, tx: Transaction, event: TableOpened) -> None:
        table, place = event.match, event.match.place
        if place.in_server and place.reachable:
            at = self._services.now() + _HEAD_START
            await AlertRepository(tx).owe(table.id, place.guild_id, table.game, at)

    async def tell(self, match_id: int) -> None:
        """It is struck off first, so a crash may cost an alert but never doubles one."""
        services = self._services
        table = await services.matches.get(match_id)
        place = table.place
        is_public = await services.visibility.is_public(place.guild_id, place.channel_id)
        async with services.store.writing() as tx:
            await AlertRepository(tx).settle(match_id)
            is_waiting = not table.result and not table.has_begun and table.seats.empty
            people = await self._pick(tx, table, is_public) if is_waiting else []
        if people:
            with await services.languages.of_place(place):
                screen = screens.alert(table.view(), people)
            try:
                await services.channels.send(place.channel_id, screen, f"a{match_id}")
            except Undeliverable as failure:
                log.info("Nobody was told of match %d: %s", match_id, failure)

    async def tidy(self) -> None:
        async with self._services.store.writing() as tx:
            await AlertRepository(tx).erase_sent_before(self._services.now() - DAY)

    async def _pick(self, tx: Transaction, table: Match, is_public: bool) -> list[int]:
        """A private channel's table is told only to those who asked in that channel."""
        alerts, now, host_id = AlertRepository(tx), self._services.now(), table.seats.host_id or 0
        await tx.exclude(table.place.guild_id)
        keen = await alerts.to_tell(
            table.place.guild_id, table.game, host_id, now - DAY, MOST_A_DAY
        )
        conduct, seated = self._services.conduct, table.seats.people.values()
        left_out = await conduct.banned_among(tx, table.place.guild_id, keen)
        left_out |= {*seated} | await kept_from(conduct, tx, seated, keen)
        people: list[int] = []
        for user_id, asked_in in keen.items():
            may_know = is_public or asked_in == table.place.channel_id
            if may_know and user_id not in left_out and len(people) < _MOST_TOLD:
                people.append(user_id)
        await alerts.note_sent(people, host_id, now)
        return people
