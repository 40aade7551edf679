"""Runs tournaments: pairs their entrants, and starts and ends their matches.

A match that ends wakes its tournament, so a transaction locks the match first. To keep that
order, the runner ends matches outside the tournament's own transaction.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.core.uptime_repository import UptimeRepository
from bot.db import Transaction
from bot.features.tournaments.model import Board, Game, Grounds, Stage, Tournament, Verdict
from bot.features.tournaments.running import honours, timetable
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.features.tournaments.storage.threads import ThreadRepository
from bot.jobs.pool import Urgency
from bot.jobs.scheduler import LEASE
from bot.match.events import BoardMoved, MatchFinished
from bot.match.model import Match
from bot.match.parts import Ending, Place, Seats
from bot.match.services import Services
from rules import GAMES, State
from rules.tournament import Meeting, Result

_AI_GAMES_AT_ONCE = 2
_STARTED_AT_ONCE = 32
"""In one transaction, which holds up every move meanwhile."""


class TournamentRunner:
    def __init__(
        self, services: Services, show: Callable[[int], object], rating_of: timetable.RatingOf
    ) -> None:
        """`show` sets the announcer going, which spares a table the wait for the next tick."""
        self._services, self._store, self._show = services, TournamentStore(services), show
        self._rating_of = rating_of

    async def wake(self, tx: Transaction, event: MatchFinished | BoardMoved) -> None:
        match, tournaments = event.match, TournamentRepository(tx)
        if not (match.terms.formal and (holder := await tournaments.holding(match.id))):
            return
        await tournaments.wake(holder, self._services.now())
        result = match.result if isinstance(event, MatchFinished) else None
        if result and result.ending is Ending.TIMEOUT and match.to_move not in match.seats.moved:
            async with self._store.within(tx, holder) as tournament:
                [game] = (g for g in tournament.games if g.board and g.board.match_id == match.id)
                if game.verdict is None:
                    tournament.decide(game, Result.won_by(result.winner), Grounds.ABSENCE)
                    tournament.set_away(game.players[match.to_move], True)

    async def wake_the_idle(self) -> None:
        """At a start: a game that was uninstalled may be back."""
        services = self._services
        async with services.store.writing() as tx:
            await TournamentRepository(tx).wake_the_idle(services.now(), services.shards)

    async def attend(self, tournament_id: int) -> None:
        """What is slow is done first, unlocked, and used only if it still fits."""
        while seen := await self._store.find(tournament_id):
            await self._end_decided(seen)
            meetings = await self._pair(seen)
            starts = await self._starts(seen)
            async with self._services.store.writing() as tx:
                if starts:  # A match that begins locks its server, which comes before a tournament.
                    await tx.exclude(seen.guild_id)
                tournaments = TournamentRepository(tx)
                tournament = await tournaments.get(tournament_id, lock=True)
                if tournament is None:
                    return
                if _still_fits(seen, tournament):
                    _add(tournament, meetings)
                has_more = await self._advance(tx, tournament, starts)
                await tournaments.save(tournament)
            if not has_more:
                if (tournament.show_at or 0) <= self._services.now():
                    self._show(tournament_id)
                return

    def _wants_pairing(self, tournament: Tournament) -> bool:
        is_on = tournament.stage is Stage.RUNNING and not tournament.cut_short
        return is_on and tournament.game in GAMES and tournament.at(self._services.now()).can_pair

    async def _pair(self, tournament: Tournament) -> list[Meeting]:
        if not self._wants_pairing(tournament):
            return []
        event = tournament.at(self._services.now())
        if not event.searches:
            return event.pair()
        return await self._services.pool.run(Urgency.TURN, tournament.guild_id, event.pair)

    async def _starts(self, tournament: Tournament) -> list[State]:
        """Hiding fleets is too slow for a transaction."""
        if not (waiting := _to_start(tournament)):
            return []
        game, rng = GAMES[tournament.game], self._services.matches.rng
        return await asyncio.to_thread(lambda: [game.new({}, rng=rng) for _game in waiting])

    async def _advance(self, tx: Transaction, tournament: Tournament, starts: list[State]) -> bool:
        """Whether there is more to do at once."""
        now, looks = self._services.now(), []
        if tournament.stage is Stage.SIGN_UP:
            await timetable.follow(tx, self._services, tournament, self._rating_of)
        if tournament.stage is Stage.SIGN_UP:
            looks.append(await timetable.next_step(tx, tournament))
        if tournament.stage is Stage.RUNNING:
            await self._start_matches(tx, tournament, starts)
            looks += await _draw_the_overlong(tx, tournament, now)
            if not tournament.is_live(now):
                await timetable.close(tx, tournament, Stage.FINISHED, now)
                await honours.award(tx, tournament, now)
                looks = []
            elif (look := tournament.at(now).next_look) is not None:
                looks.append(max((tournament.began_at or now) + look, now))
        has_more = any(
            (self._wants_pairing(tournament), _to_start(tournament), _to_end(tournament))
        )
        tournament.due_at = now + LEASE if has_more else min(looks, default=None)
        if not has_more:
            tournament.redraw(now)
        return has_more

    async def _start_matches(
        self, tx: Transaction, tournament: Tournament, starts: list[State]
    ) -> None:
        if not starts:
            return
        services, channel_id = self._services, tournament.channel_id
        defaults = await services.servers.defaults(tx, tournament.guild_id)
        for game, start in zip(_to_start(tournament), starts, strict=False):
            place = Place(tournament.guild_id, channel_id, pictured=defaults.pictures)
            place.wants_thread = tournament.threads and defaults.threads
            place.reachable = not tournament.is_between_ais(game)  # That shows only in the table.
            first, second = (tournament.entrants[number].player for number in game.players)
            match = Match.starting(start, Seats((first, second)), place, services.now())
            match.terms.formal, match.clock = True, tournament.control.new_clock()
            change = services.matches.within(tx, match)
            await change.adopt_style()
            change.begin()
            change.hurry()
            await change.add()
            if place.wants_thread:
                await ThreadRepository(tx).expect(match.id, place.guild_id)
            board = Board(match.id, channel_id, None, match.created_at)
            tournament.games[game.number] = replace(game, board=board)

    async def _end_decided(self, tournament: Tournament) -> None:
        """Leaving is resigning. What anyone else decides moves no rating."""
        for match_id, verdict in _to_end(tournament).items():
            async with self._services.matches.changing(match_id) as change:
                if change.match.result:
                    continue
                if verdict.grounds is Grounds.ABSENCE:
                    await change.finish(Ending.RESIGNED, int(verdict.result is Result.SECOND_WINS))
                else:
                    await change.finish(Ending.STOPPED)
                change.hurry()


def _still_fits(seen: Tournament, tournament: Tournament) -> bool:
    """A latecomer, or a game that has ended since, spoils no pairing."""

    def facts(of: Tournament) -> object:
        verdicts = [game.verdict for game in of.games]
        return of.stage, of.cut_short, of.entrants[: len(seen.entrants)], verdicts

    return facts(seen) == facts(tournament)


def _add(tournament: Tournament, meetings: list[Meeting]) -> None:
    for meeting in meetings:
        verdict = Verdict(meeting.result, Grounds.ABSENCE) if meeting.result else None
        game = Game(len(tournament.games), meeting.round, meeting.players, verdict)
        tournament.games.append(game)


def _to_start(tournament: Tournament) -> list[Game]:
    if tournament.game not in GAMES:
        return []
    games = tournament.open_games
    unseen = [game for game in games if tournament.is_between_ais(game)]
    room = max(_AI_GAMES_AT_ONCE - sum(game.board is not None for game in unseen), 0)
    seen = [game for game in games if not game.board and not tournament.is_between_ais(game)]
    return (seen + [game for game in unseen if not game.board][:room])[:_STARTED_AT_ONCE]


def _to_end(tournament: Tournament) -> dict[int, Verdict]:
    """The matches that go on although their game has been decided."""
    return {
        game.board.match_id: game.verdict
        for game in tournament.games
        if game.verdict and game.board and game.board.result is None
        if game.verdict.grounds is not Grounds.UNFINISHED
    }


async def _draw_the_overlong(tx: Transaction, tournament: Tournament, now: float) -> list[float]:
    """An increment could keep one game going all night. Gives the moments still to come."""
    limits = []
    for game in tournament.open_games if tournament.control.increment is not None else ():
        if game.board is None:
            continue
        limit = game.board.began_at + tournament.longest_game
        if limit <= now:
            limit += await UptimeRepository(tx).down_since(tournament.guild_id, game.board.began_at)
        if limit > now:
            limits.append(limit)
        elif game.board.both_have_moved:
            tournament.decide(game, Result.DRAWN, Grounds.OVERTIME)
    return limits
