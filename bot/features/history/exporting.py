"""All of a member's own games, as zips. A few are read at a time, so that no tap has to wait."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.features.history.model import ExportUnderWay, NothingToExport, was_played
from bot.features.history.packing import EMPTY_ZIP, Played, Save, saves_of, zip_of
from bot.features.history.repository import PastMatchRepository
from bot.jobs.pool import Urgency
from bot.match.parts import Player
from bot.match.screens import saved
from bot.match.services import Services

LookUp = Callable[[int], Awaitable[str | None]]
"""Asks Discord for a member's name."""
_GAMES_A_READ, _GAMES_A_JOB = 10, 50
"""A job is short, so that a hint need not wait, but each may itself wait behind a review."""
_MOST_NAMES = 100
"""Each takes a request, of which the whole bot has only so many a second."""


class Part(NamedTuple):
    data: bytes
    games: int
    more_after: int
    """The match after which the next part goes on, or 0 if this is the last."""


class _Names:
    def __init__(self, look_up: LookUp) -> None:
        self._look_up = look_up
        self._known: dict[int, str | None] = {}

    async def of(self, player: Player) -> str:
        if not (user_id := player.user_id):
            return saved.name(player)
        if user_id not in self._known and len(self._known) < _MOST_NAMES:
            self._known[user_id] = await self._look_up(user_id)
        return self._known.get(user_id) or f"member {user_id}"


class Exporting:
    def __init__(self, services: Services, look_up: LookUp) -> None:
        self._store, self._pool, self._look_up = services.store, services.pool, look_up
        self._under_way: set[int] = set()

    @contextmanager
    def one_at_a_time(self, user_id: int) -> Iterator[None]:
        if user_id in self._under_way:
            raise ExportUnderWay
        self._under_way.add(user_id)
        try:
            yield
        finally:
            self._under_way.remove(user_id)

    async def parts(self, user_id: int, after: int, largest: int) -> AsyncIterator[Part]:
        """Each is a whole zip, of at most `largest` bytes."""
        saves, size = list[Save](), EMPTY_ZIP
        async for save in self._saves(user_id, after):
            if saves and size + save.size_in_zip > largest:
                yield await self._part(user_id, saves, more_after=saves[-1].match_id)
                saves, size = [], EMPTY_ZIP
            saves.append(save)
            size += save.size_in_zip
        if not saves:
            raise NothingToExport
        yield await self._part(user_id, saves, more_after=0)

    async def _part(self, user_id: int, saves: list[Save], more_after: int) -> Part:
        data = await self._pool.run(Urgency.LEISURE, user_id, zip_of, saves)
        return Part(data, len(saves), more_after)

    async def _saves(self, user_id: int, after: int) -> AsyncIterator[Save]:
        games = list[Played]()
        async for game in self._games(user_id, after):
            games.append(game)
            if len(games) == _GAMES_A_JOB:
                for save in await self._pool.run(Urgency.LEISURE, user_id, saves_of, games):
                    yield save
                games = []
        for save in await self._pool.run(Urgency.LEISURE, user_id, saves_of, games):
            yield save

    async def _games(self, user_id: int, after: int) -> AsyncIterator[Played]:
        names = _Names(self._look_up)
        async with self._store.reading() as tx:
            last = await PastMatchRepository(tx).done_with(user_id, after)
        while True:
            async with self._store.reading() as tx:
                past = PastMatchRepository(tx)
                if not (done := await past.done_by(user_id, last, _GAMES_A_READ)):
                    return
                match_ids, last = [each.match_id for each in done], done[-1]
                matches, moves = await past.get(match_ids), await past.moves(match_ids)
            for match in filter(was_played, matches):
                named = [await names.of(player) for player in match.seats.players]
                yield Played(match, moves[match.id], named)
