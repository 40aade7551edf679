"""What a host decides once there are entrants: removals, results and an early end."""

from bot.core.reach import require_server
from bot.core.timing import DAY
from bot.db import Transaction
from bot.features.tournaments import errors, guards
from bot.features.tournaments.model import Game, Grounds, Stage, Tournament
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.match.model import MatchView
from bot.match.services import Services
from bot.ui.caller import Caller
from rules.tournament import Result

CORRECTABLE_FOR = DAY


class Rulings:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, TournamentStore(services)

    async def remove(self, tournament_id: int, caller: Caller, user_id: int) -> Tournament:
        async with self._store.changing(tournament_id) as (tx, tournament):
            number = guards.require_may_remove(tournament, caller, user_id)
            tournament.withdraw(number, Grounds.REMOVAL)
            await TournamentRepository(tx).ban(tournament_id, user_id)
            await _keep_out(tx, tournament, caller)
        return tournament

    async def game_to_rule_on(self, caller: Caller, match_id: int) -> tuple[Tournament, Game]:
        require_server(caller)
        async with self._services.store.reading() as tx:
            holder = await TournamentRepository(tx).holding(match_id)
        tournament = await self._store.find(holder) if holder else None
        if tournament is None or tournament.guild_id != caller.guild_id:
            raise errors.NotAnEventGame(match_id)
        game = next(g for g in tournament.games if g.board and g.board.match_id == match_id)
        self._require_may_rule(tournament, caller, game)
        if tournament.contender(caller.user_id) not in game.players:
            guards.require_no_stake(tournament, caller)
        return tournament, game

    async def rule(self, key: int, caller: Caller, number: int, result: Result) -> Tournament:
        """A tournament that has finished is opened again, and the runner closes it anew."""
        async with self._store.changing(key) as (tx, tournament):
            game = tournament.games[number]
            self._require_may_rule(tournament, caller, game)
            guards.require_fair_ruling(tournament, caller, game, result)
            if result is not game.result:
                tournament.decide(game, result, Grounds.RULING)
                await _keep_out(tx, tournament, caller)
                tournament.stage = Stage.RUNNING
                if tournament.ended_at and tournament.is_live(self._services.now()):
                    raise errors.WouldReopen
        return tournament

    def _require_may_rule(self, tournament: Tournament, caller: Caller, game: Game) -> None:
        guards.require_host(tournament, caller)
        now = self._services.now()
        is_stale = now - (tournament.ended_at or now) > CORRECTABLE_FOR
        if tournament.stage is Stage.CANCELLED or is_stale:
            raise errors.Over
        if not tournament.at(now).may_correct(game.number):
            raise errors.TooLateToCorrect

    async def end(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._store.changing(tournament_id) as (_tx, tournament):
            guards.require_may_end(tournament, caller, self._services.now())
            tournament.cut_short = True
            for game in tournament.open_games:
                tournament.decide(game, Result.VOID, Grounds.CALLED_OFF)
        return tournament


async def refuse_a_rivals_stop(tx: Transaction, match: MatchView, caller: Caller) -> None:
    tournaments = TournamentRepository(tx)
    if match.terms.formal and (holder := await tournaments.holding(match.id)):
        tournament = await tournaments.get(holder)
        if tournament and tournament.stage is Stage.RUNNING:
            guards.require_no_stake(tournament, caller)
            await _keep_out(tx, tournament, caller)


async def _keep_out(tx: Transaction, tournament: Tournament, referee: Caller) -> None:
    """Whoever has ruled on an event from outside cannot then come in as a latecomer."""
    if tournament.stage is Stage.RUNNING and tournament.contender(referee.user_id) is None:
        await TournamentRepository(tx).ban(tournament.id, referee.user_id)
