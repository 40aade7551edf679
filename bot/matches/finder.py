"""Which match a typed command is about. It never guesses between two."""

from bot.matches.caller import Caller
from bot.matches.desk import Desk, NoSuchMatch
from bot.matches.refusal import Refusal
from bot.store.match import Match, Status

_MOST_NAMED = 10
_NONE = "There is no open match in this channel."
_NOT_YOURS = "You have no match in this channel."


class Finder:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def mine(self, user_id: int) -> list[Match]:
        """A person's open matches, those that wait for them first."""
        async with self._desk.store.reading() as tx:
            matches = await tx.matches.open_for(user_id)
        return sorted(matches, key=lambda match: not match.waits_for(user_id))

    async def mine_here(self, caller: Caller) -> list[Match]:
        matches = await self.mine(caller.user_id)
        return [match for match in matches if match.channel_id == caller.channel_id]

    async def playing_here(self, caller: Caller) -> list[Match]:
        """Lobbies count only if there is nothing else, so a challenge gets in nobody's way."""
        matches = await self.mine_here(caller)
        return _begun(matches) or matches

    async def all_here(self, caller: Caller) -> list[Match]:
        async with self._desk.store.reading() as tx:
            return await tx.matches.open_in(caller.channel_id)

    async def by_number(self, caller: Caller, match_id: int) -> Match:
        """A match in the caller's channel, one of their own, or one that they moderate."""
        match = await self._desk.get(match_id)
        takes_part = match.seat_of(caller.user_id) is not None
        oversees = caller.moderates and match.guild_id == caller.guild_id
        if match.channel_id != caller.channel_id and not takes_part and not oversees:
            raise NoSuchMatch(match_id)
        return match

    async def to_move_in(self, caller: Caller, match_id: int | None) -> Match:
        if match_id is None:
            return await self._only(caller, await self.playing_here(caller), _NOT_YOURS)
        match = await self.by_number(caller, match_id)
        if match.channel_id != caller.channel_id:
            raise Refusal(f"Match {match.id} is played in <#{match.channel_id}>. Move there.")
        return match

    async def meant(self, caller: Caller, match_id: int | None) -> Match:
        """The numbered match, else the caller's one here, else the channel's one."""
        if match_id is not None:
            return await self.by_number(caller, match_id)
        mine, here = await self.mine_here(caller), await self.all_here(caller)
        hosted = [match for match in here if match.host_id == caller.user_id]
        return await self._only(caller, _begun(mine) or hosted or mine or here)

    async def to_stop(self, caller: Caller, match_id: int | None) -> Match:
        """Stopping cannot be undone, so a game of one's own is not preferred to the others."""
        if match_id is not None:
            return await self.by_number(caller, match_id)
        mine, here = await self.mine_here(caller), await self.all_here(caller)
        run = [match for match in here if caller.moderates or match.host_id == caller.user_id]
        candidates = {match.id: match for match in _begun(mine) + run}
        return await self._only(caller, list(candidates.values()) or mine or here)

    async def meant_or_elsewhere(self, caller: Caller, match_id: int | None) -> Match:
        """The same, but with none here it may be the caller's own in a thread or other channel."""
        if match_id is None and not await self.all_here(caller):
            return await self._only(caller, await self._mine_in_server(caller))
        return await self.meant(caller, match_id)

    async def meant_or_last(self, caller: Caller, match_id: int | None) -> Match:
        """The same, but with nothing to play or watch here, the caller's last game comes first."""
        if match_id is None and not _begun(await self.mine_here(caller)):
            watched = [match for match in await self.all_here(caller) if match.is_watched]
            own = [match for match in watched if match.host_id == caller.user_id]
            if watched:
                return await self._only(caller, own or watched)
            async with self._desk.store.reading() as tx:
                if last := await tx.matches.last_played(caller.user_id, caller.channel_id):
                    return last
        return await self.meant(caller, match_id)

    async def _mine_in_server(self, caller: Caller) -> list[Match]:
        return [m for m in await self.mine(caller.user_id) if m.guild_id == caller.guild_id]

    async def _only(self, caller: Caller, matches: list[Match], if_none: str = _NONE) -> Match:
        if len(matches) == 1:
            return matches[0]
        if matches:
            names = ", ".join(f"{m.id} ({m.rules.title})" for m in matches[:_MOST_NAMED])
            raise Refusal(f"Which match? Add the `match` option: {names}.")
        if caller.guild_id and (elsewhere := await self._mine_in_server(caller)):
            channels = dict.fromkeys(f"<#{match.channel_id}>" for match in elsewhere[:_MOST_NAMED])
            raise Refusal(f"{if_none} You are playing in {', '.join(channels)}.")
        raise Refusal(f"{if_none} `/games` lists yours, and `/help` shows how to start one.")


def _begun(matches: list[Match]) -> list[Match]:
    return [match for match in matches if match.status is not Status.LOBBY]
