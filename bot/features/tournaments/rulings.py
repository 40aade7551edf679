"""What a host decides once there are entrants: removals, results and an early end."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import replace

from bot.core.allowances import Limit
from bot.core.events import Deed, Moderated
from bot.core.reach import require_server
from bot.db import Transaction
from bot.features.tournaments import errors, guards
from bot.features.tournaments.games import Game, Grounds, Proposal
from bot.features.tournaments.model import Stage, Tournament
from bot.features.tournaments.storage.repository import TournamentRepository
from bot.features.tournaments.storage.store import TournamentStore
from bot.match.events import ResultCorrected
from bot.match.model import MatchView
from bot.match.parts import Ending
from bot.match.services import Services
from bot.match.storage.transaction import MatchTransaction
from bot.ui.caller import Caller
from rules.tournament import Result

_MOST_NEW_DEALS = 2
"""For one game's corrections. Each deals a later game anew, which pings its players."""
_PROPOSALS = Limit(3)
"""Each is a public message."""


class Rulings:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, TournamentStore(services)

    async def remove(self, tournament_id: int, caller: Caller, user_id: int) -> Tournament:
        async with self._store.changing(tournament_id) as (tx, tournament):
            number = guards.require_may_remove(tournament, caller, user_id)
            tournament.withdraw(number, Grounds.REMOVAL)
            await TournamentRepository(tx).ban(tournament_id, user_id)
            await _keep_out(tx, tournament, caller)
            done = Moderated(
                caller.guild_id, caller.user_id, Deed.REMOVED, user_id, None, tournament_id
            )
            await self._services.events.publish(tx, done)
        return tournament

    async def game_to_rule_on(self, caller: Caller, match_id: int) -> tuple[Tournament, Game]:
        require_server(caller)
        async with self._services.store.reading() as tx:
            tournaments = TournamentRepository(tx)
            held = await tournaments.holding(match_id)
            tournament = await tournaments.get(held.tournament_id) if held else None
        if held is None or tournament is None or tournament.guild_id != caller.guild_id:
            raise errors.NotAnEventGame(match_id)
        await self._store.unshelve(tournament, [held.number])
        game = tournament.numbered(held.number)
        guards.require_host(tournament, caller)
        self._require_correctable(tournament, game)
        if game.result is None and tournament.number_of(caller.user_id) not in game.players:
            guards.require_no_stake(tournament, caller)
        return tournament, game

    async def rule(
        self, key: int, caller: Caller, number: int, result: Result
    ) -> tuple[Tournament, Proposal | None]:
        """Gives a proposal, and changes nothing, if players must first confirm it."""
        async with self._ruling_on(key, number, caller) as (change, tournament, game):
            guards.require_host(tournament, caller)
            if result is game.result:
                return tournament, None
            if awaited := guards.must_confirm(tournament, caller, game, result):
                trial = copy(tournament)
                trial.games = list(tournament.games)
                self._decide(trial, game, result)
                self._services.allowances.spend(caller.user_id, _PROPOSALS)
                await _tell(change, caller, Deed.PROPOSED, key, result)
                return tournament, Proposal(number, game.rulings, result, awaited)
            await _keep_out(change.tx, tournament, caller)
            if game.result is None and tournament.number_of(caller.user_id) in game.players:
                tournament.decide(game, result, Grounds.ABSENCE)  # It is rated, as resigning is.
            else:
                self._decide(tournament, game, result)
                await _correct_the_match(change, game, result)
            await _tell(change, caller, Deed.RULED, key, result)
        return tournament, None

    async def confirm(
        self, key: int, caller: Caller, proposal: Proposal
    ) -> tuple[Tournament, Proposal]:
        """Gives the proposal with whoever is still awaited. With nobody, it has taken effect."""
        async with self._ruling_on(key, proposal.number, caller) as (change, tournament, game):
            seat = guards.require_awaited(tournament, caller, proposal)
            if game.rulings != proposal.rulings:
                raise errors.RuledSince
            proposal = proposal._replace(awaited=tuple(s for s in proposal.awaited if s != seat))
            if not proposal.awaited:
                self._decide(tournament, game, proposal.result)
                await _correct_the_match(change, game, proposal.result)
                await _tell(change, caller, Deed.CONFIRMED, key, proposal.result)
        return tournament, proposal

    async def decline(self, key: int, caller: Caller, proposal: Proposal) -> None:
        guards.require_awaited(
            await self._with_game(key, proposal.number, caller), caller, proposal
        )

    async def _with_game(self, key: int, number: int, caller: Caller) -> Tournament:
        tournament = await self._store.get(key, caller)
        await self._store.unshelve(tournament, [number])
        return tournament

    @asynccontextmanager
    async def _ruling_on(
        self, key: int, number: int, caller: Caller
    ) -> AsyncIterator[tuple[MatchTransaction, Tournament, Game]]:
        """Locks the match, the server and the tournament, in the order that all changes keep."""
        board = (await self._with_game(key, number, caller)).numbered(number).board
        if board is None:
            raise errors.RuledSince
        async with self._services.matches.changing(board.match_id) as change:
            await change.tx.exclude(caller.guild_id)
            async with self._store.within(change.tx, key) as tournament:
                await TournamentRepository(change.tx).unshelve(tournament, [number])
                game = tournament.numbered(number)
                self._require_correctable(tournament, game)
                yield change, tournament, game

    def _require_correctable(self, tournament: Tournament, game: Game) -> None:
        now = self._services.now()
        if now >= tournament.final_at:
            raise errors.Over
        later = tournament.following_from(game, now)
        if game.is_annulled or any(map(tournament.has_begun, later)):
            raise errors.TooLateToCorrect
        if later and game.rulings >= _MOST_NEW_DEALS:
            raise errors.TooLateToCorrect

    def _decide(self, tournament: Tournament, game: Game, result: Result) -> None:
        """A tournament that has finished is opened again, and the runner closes it anew."""
        now = self._services.now()
        for later in tournament.following_from(game, now):
            tournament.decide(later, Result.VOID, Grounds.ANNULLED)
        tournament.decide(replace(game, rulings=game.rulings + 1), result, Grounds.RULING)
        tournament.stage = Stage.RUNNING
        if tournament.ended_at and tournament.is_live(now):
            raise errors.WouldReopen

    async def end(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self._store.changing(tournament_id) as (tx, tournament):
            guards.require_may_end(tournament, caller, self._services.now())
            tournament.cut_short = True
            for game in tournament.open_games:
                tournament.decide(game, Result.VOID, Grounds.CALLED_OFF)
            done = Moderated(
                caller.guild_id, caller.user_id, Deed.ENDED_EARLY, tournament_id=tournament_id
            )
            await self._services.events.publish(tx, done)
        return tournament


async def _tell(change: MatchTransaction, by: Caller, deed: Deed, key: int, result: Result) -> None:
    done = Moderated(by.guild_id, by.user_id, deed, None, change.match.id, key, result.name)
    await change.events.publish(change.tx, done)


async def keep_annulled_result(tx: Transaction, event: ResultCorrected) -> None:
    """Later pairings rest on it, so only a ruling changes the table. The match is not saved yet."""
    match, tournaments = event.match, TournamentRepository(tx)
    is_annulled = match.result is not None and match.result.ending is Ending.ANNULLED
    held = await tournaments.holding(match.id) if is_annulled else None
    if held and (tournament := await tournaments.get(held.tournament_id, lock=True)):
        await tournaments.unshelve(tournament, [held.number])
        game = tournament.numbered(held.number)
        if game.verdict is None and game.result:
            tournament.decide(game, game.result, Grounds.RULING)
            await tournaments.save(tournament)


async def _correct_the_match(change: MatchTransaction, game: Game, result: Result) -> None:
    """So that the board and the profiles agree with the table. The runner stops one that is on."""
    if game.board and game.board.result not in (None, result):
        await change.correct(
            Ending.STOPPED if result is Result.VOID else Ending.RULED, result.winner
        )
    change.redraw()
    change.hurry()


async def refuse_a_rivals_stop(tx: Transaction, match: MatchView, caller: Caller) -> None:
    tournaments = TournamentRepository(tx)
    if match.terms.formal and (held := await tournaments.holding(match.id)):
        tournament = await tournaments.get(held.tournament_id)
        if tournament and tournament.stage is Stage.RUNNING:
            guards.require_no_stake(tournament, caller)
            await tx.exclude(tournament.guild_id)  # A ban locks the tournament, which comes after.
            await _keep_out(tx, tournament, caller)


async def refuse_a_rivals_ban(tx: Transaction, caller: Caller, user_id: int) -> None:
    tournaments = TournamentRepository(tx)
    for key, guild_id in (await tournaments.entered_by(user_id)).items():
        if guild_id == caller.guild_id and (tournament := await tournaments.get(key)):
            guards.require_no_stake(tournament, caller)
            await _keep_out(tx, tournament, caller)


async def _keep_out(tx: Transaction, tournament: Tournament, referee: Caller) -> None:
    """Whoever has ruled on an event from outside cannot then come in as a latecomer."""
    if tournament.stage is Stage.RUNNING and not tournament.has_stake(referee.user_id):
        await TournamentRepository(tx).ban(tournament.id, referee.user_id)
