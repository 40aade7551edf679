"""What people do to a tournament. The director then starts and ends its matches."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.matches import house
from bot.matches.caller import Caller
from bot.matches.desk import Desk
from bot.matches.refusal import Refusal
from bot.matches.timing import CLOCKS, GRACE, TOURNAMENT_CLOCK
from bot.store.match import Player
from bot.store.tournament import Entrant, Stage, Tournament
from rules import Level
from rules.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS

_NONE_HERE = "There is no tournament in this channel. `/tournament create` starts one."


class Tournaments:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @asynccontextmanager
    async def _changing(self, tournament_id: int) -> AsyncIterator[Tournament]:
        async with self._desk.store.writing() as tx:
            tournament = await tx.tournaments.get(tournament_id, lock=True)
            if tournament is None:
                raise Refusal(_NONE_HERE)
            yield tournament
            tournament.due_at, tournament.tries = self._desk.clock(), 0
            await tx.tournaments.save(tournament)
            await tx.tournaments.save_entrants(tournament)

    async def create(self, caller: Caller, game: str, clock: str | None) -> Tournament:
        house.require_club(caller)
        house.require_reach(caller)
        now = self._desk.clock()
        async with self._desk.store.writing() as tx:
            await tx.exclude(caller.user_id)
            await tx.exclude(caller.channel_id)
            server = await house.admit(tx, caller, game)
            latest = await tx.tournaments.latest_in(caller.channel_id)
            if latest and latest.stage.is_open:
                raise Refusal("This channel has a tournament already: `/tournament standings`.")
            if await tx.tournaments.hosted_by(caller.user_id) >= house.MOST_HOSTED:
                raise Refusal(
                    f"You are hosting {house.MOST_HOSTED} tournaments, which is the most. "
                    "Let one finish, or use `/tournament cancel` in its channel."
                )
            seconds = CLOCKS[clock] if clock else server.clock or TOURNAMENT_CLOCK
            place = caller.guild_id, caller.channel_id
            threads = caller.may_open_threads
            tournament = Tournament(game, seconds, *place, caller.user_id, threads, now)
            tournament.due_at = now + GRACE
            await tx.tournaments.add(tournament)
        return tournament

    async def posted(self, tournament_id: int, message_id: int) -> None:
        async with self._desk.store.writing() as tx:
            if tournament := await tx.tournaments.get(tournament_id, lock=True):
                tournament.message_id = message_id
                await tx.tournaments.save(tournament)

    async def meant(self, caller: Caller, or_own: bool = True) -> Tournament:
        """The one in this channel, or the one whose thread this is, or else the caller's own."""
        house.require_club(caller)
        async with self._desk.store.reading() as tx:
            places = filter(None, (caller.channel_id, caller.parent_id))
            found = [await tx.tournaments.latest_in(place) for place in places]
            entered = await tx.tournaments.entered_by(caller.user_id)
            own = [key for key, guild_id in entered.items() if guild_id == caller.guild_id]
            found += [await tx.tournaments.get(own[0])] if or_own and len(own) == 1 else []
        for tournament in sorted(filter(None, found), key=lambda t: not t.stage.is_open):
            return tournament
        raise Refusal(_NONE_HERE)

    async def for_host(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._desk.store.reading() as tx:
            tournament = await tx.tournaments.get(tournament_id)
        if tournament is None:
            raise Refusal(_NONE_HERE)
        _require_host(tournament, caller)
        _require_sign_up(tournament)
        return tournament

    async def join(self, tournament_id: int, user_id: int) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            if tournament.number_of(user_id) is not None:
                raise Refusal("You are in this tournament already.")
            _require_place(tournament)
            tournament.entrants.append(Entrant(Player(user_id)))
        return tournament

    async def add_ai(self, tournament_id: int, caller: Caller, level: Level) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_place(tournament)
            tournament.entrants.append(Entrant(Player(level=level)))
        return tournament

    async def remove_ai(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_sign_up(tournament)
            for number in [n for n, e in enumerate(tournament.entrants) if e.player.level][-1:]:
                del tournament.entrants[number]
        return tournament

    async def start(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_sign_up(tournament)
            if tournament.channel_id not in (caller.channel_id, caller.parent_id):
                raise Refusal(f"Start it in its own channel, <#{tournament.channel_id}>.")
            house.require_reach(caller)
            if len(tournament.entrants) < FEWEST_ENTRANTS:
                raise Refusal(
                    f"It takes {FEWEST_ENTRANTS} entrants. Wait for more, or press **Add AI**."
                )
            tournament.stage = Stage.RUNNING
        return tournament

    async def leave(self, tournament_id: int, user_id: int, forfeits: bool = True) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_open(tournament)
            if tournament.stage is not Stage.SIGN_UP and not forfeits:
                raise Refusal("It has started. `/tournament leave` gives up your remaining games.")
            number = tournament.number_of(user_id)
            if number is None or tournament.entrants[number].gone:
                raise Refusal("You are not in this tournament.")
            if tournament.stage is Stage.SIGN_UP:
                del tournament.entrants[number]
            else:
                tournament.entrants[number] = replace(tournament.entrants[number], gone=True)
        return tournament

    async def cancel(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._changing(tournament_id) as tournament:
            _require_host(tournament, caller)
            _require_open(tournament)
            for match in tournament.open_matches:
                if match.seat_of(caller.user_id) is not None and match.both_have_moved:
                    raise Refusal(
                        f"First finish or resign your own game, in <#{match.channel_id}>."
                    )
            tournament.stage = Stage.CANCELLED
        return tournament


def _require_host(tournament: Tournament, caller: Caller) -> None:
    is_orphan = tournament.host_id is None and tournament.stage is Stage.SIGN_UP
    if tournament.host_id != caller.user_id and not caller.moderates and not is_orphan:
        raise Refusal("Only whoever created this tournament, or a moderator, can do that.")


def _require_open(tournament: Tournament) -> None:
    if not tournament.stage.is_open:
        raise Refusal("This tournament is over. `/tournament create` starts another.")


def _require_sign_up(tournament: Tournament) -> None:
    _require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise Refusal("This tournament has started.")


def _require_place(tournament: Tournament) -> None:
    _require_sign_up(tournament)
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refusal(f"This tournament is full: it takes {MOST_ENTRANTS}.")
