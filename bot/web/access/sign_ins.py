"""From a tap in Discord to a link, from the link to a signed-in browser, and out again."""

import hashlib
import secrets
from dataclasses import replace

from bot.core.allowances import Limit
from bot.core.events import MemberErased
from bot.core.timing import HOUR
from bot.db import Transaction
from bot.match.errors import NoSuchMatch
from bot.match.parts import Place
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from bot.ui.caller import Caller, Permission
from bot.web.access.model import LINK_LIFE, SIGN_IN_LIFE, SIGNED_OUT, SignIn
from bot.web.access.repository import AccessRepository

_LINKS = Limit(15)


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class SignIns:
    def __init__(self, services: Services) -> None:
        self._store, self._now = services.store, services.now
        self._spend = services.allowances.spend
        services.events.subscribe(MemberErased, lambda tx, e: _sign_out(tx, e.user_id))
        services.scheduler.every(HOUR, "Tidying sign-ins", self._tidy)

    async def new_link(self, caller: Caller, match_id: int) -> str:
        """Gives the link's secret, and lets the member watch this match."""
        self._spend(caller.user_id, _LINKS)
        secret, now = secrets.token_urlsafe(), self._now()
        async with self._store.writing() as tx:
            if await MatchRepository(tx).get(match_id) is None:
                raise NoSuchMatch(match_id)
            access = AccessRepository(tx)
            await access.add(_hashed(secret), SignIn(caller, now + LINK_LIFE), is_link=True)
            await access.note_opened(match_id, caller, now + LINK_LIFE + SIGN_IN_LIFE)
        return secret

    async def redeem(self, link: str) -> tuple[int, str] | None:
        """Spends a link's secret, and gives the member's id and a secret for their cookie."""
        async with self._store.reading() as tx:  # So that guesses hold up no writer.
            found = await AccessRepository(tx).get(_hashed(link), self._now(), is_link=True)
        if found is None:
            return None
        secret = secrets.token_urlsafe()
        async with self._store.writing() as tx:
            await tx.exclude(found.caller.user_id)  # A sign-out comes wholly before or after.
            access = AccessRepository(tx)
            if not await access.spend(_hashed(link)):
                return None
            sign_in = SignIn(found.caller, self._now() + SIGN_IN_LIFE)
            await access.add(_hashed(secret), sign_in, is_link=False)
        return found.caller.user_id, secret

    async def find(self, secret: str) -> SignIn | None:
        async with self._store.reading() as tx:
            return await AccessRepository(tx).get(_hashed(secret), self._now(), is_link=False)

    async def may_see(self, match_id: int, user_id: int) -> bool:
        async with self._store.reading() as tx:
            return await AccessRepository(tx).may_see(match_id, user_id, self._now())

    async def caller_at(self, place: Place, caller: Caller) -> Caller:
        """The member as if they had tapped a board in this place."""
        async with self._store.reading() as tx:
            parent_id = await AccessRepository(tx).parent_of(place.channel_id, caller.user_id)
        return replace(
            caller,
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            parent_id=parent_id,
            installed=place.in_server or place.reachable,
            lacks=() if place.reachable else (Permission.SEND_MESSAGES,),
            place_locale=place.locale or caller.place_locale,
        )

    async def sign_out(self, user_id: int) -> None:
        async with self._store.writing() as tx:
            await _sign_out(tx, user_id)

    async def _tidy(self) -> None:
        async with self._store.writing() as tx:
            await AccessRepository(tx).erase_expired(self._now())


async def _sign_out(tx: Transaction, user_id: int) -> None:
    await tx.exclude(user_id)
    await AccessRepository(tx).erase_member(user_id)
    tx.announce(SIGNED_OUT, user_id)
