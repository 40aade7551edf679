"""Which match a typed command is about. It never guesses between two."""

from bot.match import errors
from bot.match.model import Match
from bot.match.parts import Status
from bot.match.storage.repository import MatchRepository
from bot.match.storage.store import MatchStore
from bot.ui.caller import Caller

_MOST_NAMED = 10


class MatchResolver:
    def __init__(self, matches: MatchStore) -> None:
        self._matches = matches

    async def mine(self, user_id: int) -> list[Match]:
        """A person's open matches: their turns, their other games, and only then challenges."""
        async with self._matches.store.reading() as tx:
            matches = await MatchRepository(tx).open_for(user_id)
            matches = await self._matches.company.without_unwanted(tx, user_id, matches)
        return sorted(matches, key=lambda m: (m.status is Status.LOBBY, not m.waits_for(user_id)))

    async def mine_here(self, caller: Caller) -> list[Match]:
        matches = await self.mine(caller.user_id)
        return [match for match in matches if match.place.channel_id == caller.channel_id]

    async def playing_here(self, caller: Caller) -> list[Match]:
        """Lobbies count only if there is nothing else, so a challenge gets in nobody's way."""
        matches = await self.mine_here(caller)
        return _begun(matches) or matches

    async def all_here(self, caller: Caller) -> list[Match]:
        async with self._matches.store.reading() as tx:
            return await MatchRepository(tx).open_in(caller.channel_id)

    async def voted_on_here(self, caller: Caller) -> list[Match]:
        async with self._matches.store.reading() as tx:
            return await MatchRepository(tx).open_to_crowds_in(caller.channel_id)

    async def by_number(self, caller: Caller, match_id: int) -> Match:
        """A match in the caller's channel, one of their own, or one that they moderate."""
        match = await self._matches.get(match_id)
        takes_part = match.seats.of(caller.user_id) is not None
        oversees = caller.moderates and match.place.guild_id == caller.guild_id
        if match.place.channel_id != caller.channel_id and not takes_part and not oversees:
            raise errors.NoSuchMatch(match_id)
        return match

    async def to_move_in(self, caller: Caller, match_id: int | None) -> Match:
        if match_id is None:
            mine = await self.playing_here(caller)
            meant = _begun(mine) or await self.voted_on_here(caller) or mine
            return await self._only(caller, _due(meant, caller), only_own=True)
        match = await self.by_number(caller, match_id)
        if match.place.channel_id != caller.channel_id:
            raise errors.PlayedElsewhere(match.id, match.place.channel_id)
        return match

    async def meant(self, caller: Caller, match_id: int | None) -> Match:
        """The numbered match, else the caller's one here, else the channel's one."""
        if match_id is not None:
            return await self.by_number(caller, match_id)
        mine, here = await self.mine_here(caller), await self.all_here(caller)
        hosted = [match for match in here if match.seats.host_id == caller.user_id]
        return await self._only(caller, _begun(mine) or hosted or _voted_on(here) or mine or here)

    async def to_stop(self, caller: Caller, match_id: int | None) -> Match:
        """Stopping cannot be undone, so a game of one's own is not preferred to the others."""
        if match_id is not None:
            return await self.by_number(caller, match_id)
        mine, here = await self.mine_here(caller), await self.all_here(caller)
        run = [match for match in here if caller.moderates or match.seats.host_id == caller.user_id]
        if run and not _begun(mine) and _begun(await self._mine_in_server(caller)):
            mine = await self._mine_in_server(caller)  # It may be in a thread of this channel.
        candidates = {match.id: match for match in _begun(mine) + run}
        return await self._only(caller, list(candidates.values()) or mine or here)

    async def meant_or_elsewhere(self, caller: Caller, match_id: int | None) -> Match:
        """The same, but the caller's own in a thread or other channel goes before anyone else's."""
        if match_id is not None:
            return await self.by_number(caller, match_id)
        if begun := _begun(await self.mine_here(caller)):
            return await self._only(caller, _due(begun, caller))
        here, elsewhere = await self.all_here(caller), await self._mine_in_server(caller)
        has_own_here = any(_is_own(match, caller) for match in here)
        if not has_own_here and not _voted_on(here) and (_begun(elsewhere) or not here):
            return await self._only(caller, _due(_begun(elsewhere) or elsewhere, caller))
        return await self.meant(caller, None)

    async def meant_or_last(self, caller: Caller, match_id: int | None) -> Match:
        """The caller's own here; else their latest in the server, live or over; else any here."""
        if match_id is not None or _begun(await self.mine_here(caller)):
            return await self.meant(caller, match_id)
        here = await self.all_here(caller)
        if watched := [match for match in here if match.is_watched and _is_own(match, caller)]:
            return await self._only(caller, watched)
        if voted_on := _voted_on(here):
            return await self._only(caller, voted_on)
        live = _begun(await self._mine_in_server(caller)) if caller.guild_id else []
        async with self._matches.store.reading() as tx:
            where = caller.guild_id, caller.channel_id
            last = await MatchRepository(tx).last_played(caller.user_id, *where)
        ended_at = last.result.at if last and last.result else 0
        if later := [match for match in live if (match.clock.turn_at or 0) >= ended_at]:
            return await self._only(caller, later)
        return last or await self._only(
            caller, _begun(here) or await self.mine_here(caller) or here
        )

    async def _mine_in_server(self, caller: Caller) -> list[Match]:
        return [m for m in await self.mine(caller.user_id) if m.place.guild_id == caller.guild_id]

    async def _only(self, caller: Caller, matches: list[Match], only_own: bool = False) -> Match:
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise errors.WhichMatch({match.id: match.game for match in matches[:_MOST_NAMED]})
        elsewhere = await self._mine_in_server(caller) if caller.guild_id else []
        channels = dict.fromkeys(match.place.channel_id for match in elsewhere[:_MOST_NAMED])
        raise errors.NoMatchHere(only_own, list(channels))


def _due(matches: list[Match], caller: Caller) -> list[Match]:
    """Those that wait for the caller, if any do."""
    return [match for match in _begun(matches) if match.waits_for(caller.user_id)] or matches


def _begun(matches: list[Match]) -> list[Match]:
    return [match for match in matches if match.status is not Status.LOBBY]


def _voted_on(matches: list[Match]) -> list[Match]:
    return [match for match in matches if match.seats.crowds]


def _is_own(match: Match, caller: Caller) -> bool:
    return caller.user_id in (match.seats.host_id, *match.seats.people.values())
