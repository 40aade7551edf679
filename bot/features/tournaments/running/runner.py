"""Runs tournaments: pairs their entrants, and starts and ends their matches.

A match that ends wakes its tournament, so a transaction locks the match first. To keep that
order, the runner ends matches outside the tournament's own transaction.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from bot.core.events import OutageEnded
from bot.db import Transaction
from bot.features.tournaments.games import Board, Game, Grounds, Verdict
from bot.features.tournaments.model import Stage, Tournament
from bot.features.tournaments.running import downtime, honours, timetable
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.settings_repository import SettingsRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.features.tournaments.storage.thread_repository import ThreadRepository
from bot.jobs.pool import Urgency
from bot.jobs.scheduler import LEASE
from bot.match.events import BoardMoved, MatchFinished
from bot.match.model import Match, MatchView
from bot.match.parts import Ending, Place, Seats
from bot.match.services import Services
from rules import GAMES, State
from rules.tournament import Meeting, Result
from rules.tournament.format import MINUTES

_AI_GAMES_AT_ONCE = 2
_STARTED_AT_ONCE = 32
"""In one transaction, which holds up every move meanwhile."""
_UNTIL_CONNECTED = 2


class TournamentRunner:
    def __init__(
        self, services: Services, show: Callable[[int], object], rating_of: timetable.RatingOf
    ) -> None:
        """`show` sets the announcer going, which spares a table the wait for the next tick."""
        self._services, self._store, self._show = services, TournamentStore(services), show
        self._rating_of = rating_of

    async def wake(self, tx: Transaction, event: MatchFinished | BoardMoved) -> None:
        match, tournaments = event.match, TournamentRepository(tx)
        if not (match.terms.formal and (held := await tournaments.holding(match.id))):
            return
        await tournaments.wake(held.tournament_id, self._services.now())
        result = match.result if isinstance(event, MatchFinished) else None
        if result is None or held.verdict:
            return
        if result.ending is Ending.UNSEEN or not match.seats.all_have_moved:
            async with self._store.within(tx, held.tournament_id) as tournament:
                if (game := tournament.numbered(held.number)).verdict is None:
                    await self._after_unplayed(tx, tournament, game, match, result.ending)

    async def _after_unplayed(
        self, tx: Transaction, tournament: Tournament, game: Game, match: MatchView, ending: Ending
    ) -> None:
        is_arena, winner = tournament.kind.measure is MINUTES, match.result and match.result.winner
        if ending is Ending.UNSEEN and match.place.message_id is None:
            await timetable.call_off(tx, self._services, tournament)
        elif ending is Ending.UNSEEN and not is_arena:
            tournament.put(replace(game, board=None))  # To be dealt again.
        elif ending is Ending.TIMEOUT and match.to_move not in match.seats.moved:
            tournament.decide(game, Result.won_by(winner), Grounds.ABSENCE)
            tournament.set_away(game.players[match.to_move], True)
        elif ending is Ending.RESIGNED and is_arena:
            tournament.set_away(game.players[winner == 0], True)

    async def wake_at_start(self) -> None:
        """A game may have been uninstalled, or be back."""
        services = self._services
        async with services.store.writing() as tx:
            await TournamentRepository(tx).wake_the_running(services.now(), services.shards)

    async def wake_after_outage(self, tx: Transaction, event: OutageEnded) -> None:
        await TournamentRepository(tx).wake_the_running(event.now, event.shards)

    async def attend(self, tournament_id: int) -> None:
        """What is slow is done first, unlocked, and used only if it still fits."""
        await self._services.uptime.beat()
        while seen := await self._store.find(tournament_id):
            await self._end_decided(seen)
            seen.apart = await self._kept_apart(seen)
            meetings = await self._pair(seen)
            starts = await self._starts(seen)
            async with self._services.store.writing() as tx:
                if starts:  # A match that begins locks its server, which comes before a tournament.
                    await tx.exclude(seen.guild_id)
                tournaments = TournamentRepository(tx)
                tournament = await tournaments.get(tournament_id, lock=True)
                if tournament is None:
                    return
                tournament.apart = seen.apart
                if not _still_fits(seen, tournament):
                    meetings = []
                has_more = await self._advance(tx, tournament, meetings, starts)
                await tournaments.save(tournament)
            if not has_more:
                if tournament.show_at and tournament.show_at <= self._services.now():
                    self._show(tournament_id)
                return

    async def _kept_apart(self, tournament: Tournament) -> frozenset[tuple[int, int]]:
        """In any other format than an arena, a block would be a way to dodge an opponent."""
        if tournament.kind.measure is not MINUTES:
            return frozenset()
        users = (entrant.player.user_id for entrant in tournament.entrants)
        numbers = {user_id: number for number, user_id in enumerate(users) if user_id}
        async with self._services.store.reading() as tx:
            blocks = await self._services.conduct.blocks_between(tx, numbers, numbers)
        pairs = ((numbers[block.blocker], numbers[block.blocked]) for block in blocks)
        return frozenset((min(pair), max(pair)) for pair in pairs)

    def _wants_pairing(self, tournament: Tournament) -> bool:
        now = self._services.now()
        return _may_deal(tournament, now) and tournament.at(now).can_pair

    async def _pair(self, tournament: Tournament) -> list[Meeting]:
        if not self._wants_pairing(tournament):
            return []
        free = tournament.at(self._services.now()).free
        latest = (tournament.latest[number] for number in free if number < len(tournament.latest))
        await self._store.unshelve(tournament, chain.from_iterable(latest))
        event = tournament.at(self._services.now())
        if not event.searches:
            return event.pair()
        return await self._services.pool.run(Urgency.TURN, tournament.guild_id, event.pair)

    async def _starts(self, tournament: Tournament) -> list[State]:
        """Hiding fleets is too slow for a transaction."""
        if not (waiting := _to_start(tournament, self._services.now())):
            return []
        game, rng = GAMES[tournament.game], self._services.matches.rng
        return await asyncio.to_thread(
            lambda: [game.new(game.for_two, rng=rng) for _game in waiting]
        )

    async def _advance(
        self, tx: Transaction, tournament: Tournament, meetings: list[Meeting], starts: list[State]
    ) -> bool:
        """Whether there is more to do at once."""
        now, stage, looks = self._services.now(), tournament.stage, []
        if stage.is_open and not await downtime.is_known(tx, tournament, now):
            tournament.due_at = now + _UNTIL_CONNECTED
            return False
        if stage is Stage.FINISHED and not any(entrant.place for entrant in tournament.entrants):
            honours.give_places(tournament, now)  # The first release kept none.
        if stage is Stage.SIGN_UP:
            await timetable.follow(tx, self._services, tournament, self._rating_of)
        if tournament.stage is Stage.SIGN_UP:
            looks = [await timetable.next_step(tx, tournament)]
        if tournament.stage is Stage.RUNNING:
            looks = await self._play_on(tx, tournament, meetings, starts)
        if tournament.forgotten and tournament.ended_at:
            looks += await self._drop_marks(tx, tournament)
        now = self._services.now()  # Or it would lie within a pause that has just been noted.
        has_more = any(
            (self._wants_pairing(tournament), _to_start(tournament, now), _to_end(tournament))
        )
        tournament.due_at = now + LEASE if has_more else min(looks, default=None)
        if stage.is_open and not (has_more and tournament.stage.is_open):
            tournament.redraw(now)
        return has_more

    async def _drop_marks(self, tx: Transaction, tournament: Tournament) -> list[float]:
        """They stay while a result can be corrected. Gives the moment to look again, if any."""
        if self._services.now() < tournament.final_at:
            return [tournament.final_at]
        tournament.forgotten = {}
        await self._services.scrubbing.owe(tx)
        return []

    async def _play_on(
        self, tx: Transaction, tournament: Tournament, meetings: list[Meeting], starts: list[State]
    ) -> list[float]:
        """Gives the moments at which to look again."""
        now, pauses = self._services.now(), tournament.pauses
        await downtime.account_for(tx, tournament, now)
        if _may_deal(tournament, now):
            _add(tournament, meetings)
        await self._start_matches(tx, tournament, starts)
        looks = _draw_the_overlong(tournament, now)
        if not tournament.is_live(now):
            await timetable.close(tx, self._services, tournament, Stage.FINISHED)
            await TournamentRepository(tx).tally(tournament)
            honours.give_places(tournament, now)
            await honours.crown(tx, tournament, now)
            return []
        if pauses.covers(now):
            return [pauses.end] if pauses.end else []
        if (look := tournament.at(now).next_look) is not None:
            looks.append(max(tournament.moment_of(look), now))
        return looks

    async def _start_matches(
        self, tx: Transaction, tournament: Tournament, starts: list[State]
    ) -> None:
        if not starts:
            return
        services, channel_id = self._services, tournament.channel_id
        defaults = await services.servers.defaults(tx, tournament.guild_id)
        settings = await SettingsRepository(tx).get(tournament.guild_id)
        for game, start in zip(_to_start(tournament, services.now()), starts, strict=False):
            place = Place(tournament.guild_id, channel_id, pictured=defaults.pictures)
            place.wants_thread = tournament.threads and settings.threads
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
            tournament.put(replace(game, board=board))

    async def _end_decided(self, tournament: Tournament) -> None:
        """Leaving is resigning. What anyone else decides moves no rating."""
        for match_id, verdict in _to_end(tournament).items():
            async with self._services.matches.changing(match_id) as change:
                is_under_way = change.match.seats.all_have_moved
                if change.match.result or (verdict.grounds is Grounds.UNFINISHED and is_under_way):
                    continue
                if verdict.grounds is Grounds.ABSENCE:
                    await change.finish(Ending.RESIGNED, int(verdict.result is Result.SECOND_WINS))
                else:
                    await change.finish(Ending.STOPPED)
                change.hurry()


def _still_fits(seen: Tournament, tournament: Tournament) -> bool:
    """A latecomer, or a game that has ended since, spoils no pairing."""

    in_both = {game.number for game in seen.games} & {game.number for game in tournament.games}

    def facts(of: Tournament) -> object:
        verdicts = [game.verdict for game in of.games if game.number in in_both]
        return of.stage, of.cut_short, of.entrants[: len(seen.entrants)], of.game_count, verdicts

    return facts(seen) == facts(tournament)


def _add(tournament: Tournament, meetings: list[Meeting]) -> None:
    for meeting in meetings:
        verdict = Verdict(meeting.result, Grounds.ABSENCE) if meeting.result else None
        game = Game(tournament.game_count, meeting.round, meeting.players, verdict)
        tournament.games.append(game)


def _may_deal(tournament: Tournament, now: float) -> bool:
    is_on = tournament.stage is Stage.RUNNING and not tournament.cut_short
    return is_on and tournament.game in GAMES and not tournament.pauses.covers(now)


def _to_start(tournament: Tournament, now: float) -> list[Game]:
    if not _may_deal(tournament, now):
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
        if game.verdict.grounds is not Grounds.UNFINISHED or not game.is_contested
    }


def _draw_the_overlong(tournament: Tournament, now: float) -> list[float]:
    """An increment could keep one game going all night. Gives the moments still to come."""
    limits = []
    for game in tournament.open_games if tournament.control.increment is not None else ():
        if game.board is None:
            continue
        since = game.board.back_by or game.board.began_at
        limit = tournament.elapsed(since) + tournament.longest_game
        if limit > tournament.elapsed(now):
            limits.append(tournament.moment_of(limit))
        elif game.is_contested:
            tournament.decide(game, Result.DRAWN, Grounds.OVERTIME)
    return limits
