"""Keeps the AI from helping a member with a position that counts for them, mirrored or not.

Whatever asks the engine on a member's behalf asks here first.
"""

import asyncio
from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.jobs.answers import Answers
from bot.jobs.pool import Pool, Urgency
from bot.match.model import Match
from bot.match.questions import Crowds, IsRated, OpenPuzzle, OpenPuzzles
from bot.match.storage.repository import MatchRepository
from bot.match.storage.store import MatchStore
from bot.ui.refusal import Refusal
from rules import Game, Record, State
from rules.game import Seat, View
from rules.registry import game_of

OPENING = 10
"""Two games from the usual start may share this many moves by chance."""
_OPENING_IN_STEP = 4
"""The same, if the member is playing both at once, and it is their turn in the one that counts."""
_LATEST = 12
"""A game that has gone further than this from a position says nothing of it any more."""
_MOST_MOVES = 200
"""No puzzle or rated game offers more, so a larger position is not one move from either."""
_MOST_REPLIES = 5000
"""With more ways to play two moves, trying them out on the analysis board is of no use."""


class PositionCounts(Refusal):
    match_id: int | None
    """The member's own match, or None for a daily puzzle."""
    is_voted_on: bool = False


class _Counted(NamedTuple):
    """A position that counts. `form`, `near` and `opening` hold canonical forms."""

    match_id: int | None
    form: Hashable
    near: frozenset[Hashable]
    opening: Sequence[Hashable] = ()
    is_voted_on: bool = False
    own_turn_at: float = 0
    """When the member's turn began, if it is their turn."""
    state: State | None = None
    """A match's."""


class FairPlay:
    """Each call raises `PositionCounts`, or does nothing."""

    def __init__(
        self,
        matches: MatchStore,
        pool: Pool,
        puzzles: OpenPuzzles,
        is_rated: IsRated,
        crowds: Crowds,
    ) -> None:
        self._matches, self._puzzles, self._is_rated = matches, puzzles, is_rated
        self._crowds, self._pool = crowds, pool
        self._two_on = Answers[frozenset[Hashable]](kept=16)

    async def check_position(self, user_id: int, state: State) -> None:
        """For a position that the member has set up."""
        await self.check_record(user_id, Record(state, [], state))

    async def check_analysis(self, user_id: int, state: State) -> None:
        """As `check_position`, and also two moves on from a match.

        The analysis board would otherwise say how any move and its reply turn out.
        """
        game = game_of(state)
        counted = [await self._widened(user_id, each) for each in await self._games(user_id, game)]
        if counted := counted + await self._dailies(user_id, game):
            # Asked at every step, so it is kept out of this process, where it would slow down all.
            seen = await self._pool.run(Urgency.FIRST_LOOK, user_id, _forms_of, [state], [state])
            _compare(counted, *seen)

    async def _widened(self, user_id: int, counted: _Counted) -> _Counted:
        if (state := counted.state) is None:
            return counted
        further = await self._two_on.to(
            (counted.match_id, state.position()),
            lambda: self._pool.run(Urgency.HELP, user_id, _forms_two_moves_on, state),
        )
        return counted._replace(near=counted.near | further)

    async def check_record(self, user_id: int, record: Record) -> None:
        """For a game that the member has set up, and wants to go on from."""
        game = game_of(record.start)
        if counted := await self._games(user_id, game) + await self._dailies(user_id, game):
            states = await asyncio.to_thread(_states, record.start, record.moves)
            passed = _past_opening(game, states)[-_LATEST:]
            await asyncio.to_thread(_refuse, counted, passed, [states[0], states[-1]])

    async def check_match(self, user_id: int, match: Match, whole: bool = False) -> None:
        """For a match as it stands, or for the `whole` of it.

        One from the usual start is refused only as a move-for-move copy of one that counts.
        """
        is_ordinary, game = not match.terms.custom, match.rules
        is_event_game = match.terms.formal and match.result is None
        if is_event_game or (is_ordinary and match.progress.plies < _OPENING_IN_STEP):
            return
        counted = await self._games(user_id, game)
        if not is_ordinary:
            counted += await self._dailies(user_id, game)
        elif match.progress.plies < OPENING:
            counted = [each for each in counted if each.own_turn_at > match.created_at]
        if not counted:
            return
        states = await self._states_of(match)
        if is_ordinary:
            opening = [_form(game, state) for state in states[: OPENING + 1]]
            counted = [each for each in counted if each.opening == opening]
        passed = _past_opening(game, states)[0 if whole else -_LATEST :]
        set_up = states[-1] if is_ordinary else states[0]
        await asyncio.to_thread(_refuse, counted, passed, [set_up])

    async def _games(self, user_id: int, game: Game) -> list[_Counted]:
        """The member's rated, event and vote games in which someone has moved."""
        async with self._matches.store.reading() as tx:
            playing = [
                (match, match.seats.of(user_id))
                for match in await MatchRepository(tx).open_for(user_id)
                if match.game == game.name
                and match.progress.plies
                and (match.terms.formal or await self._is_rated(tx, match.view()))
            ]
            for match_id, seat in (await self._crowds.seats_of(tx, user_id)).items():
                voted_on = await MatchRepository(tx).get(match_id)
                if voted_on and voted_on.game == game.name and voted_on.progress.plies:
                    playing.append((voted_on, seat))
        return [
            await asyncio.to_thread(_of_match, match, seat, await self._states_of(match))
            for match, seat in playing
        ]

    async def _dailies(self, user_id: int, game: Game) -> list[_Counted]:
        puzzles = await self._puzzles(user_id, game.name)
        return [_of_puzzle(game, puzzle) for puzzle in puzzles]

    async def _states_of(self, match: Match) -> list[State]:
        async with self._matches.store.reading() as tx:
            moves = await MatchRepository(tx).moves(match.id)
        return await asyncio.to_thread(_states, match.first_state, moves)


def _states(start: State, moves: Sequence[str]) -> list[State]:
    return list(accumulate(moves, lambda state, move: state.play(move), initial=start))


def _past_opening(game: Game, states: list[State]) -> list[State]:
    """The last two are always among them, since that is where the member has put the game."""
    return states[min(OPENING, max(len(states) - 2, 0)) :] if game.is_start(states[0]) else states


def _form(game: Game, state: State) -> Hashable:
    return game.canonical(state.view(state.to_move))


def _next_forms(game: Game, state: State) -> set[Hashable]:
    """None where there are secrets, or a refusal would tell what a move is going to find."""
    moves = state.legal_moves()
    if game.has_secrets or len(moves) > _MOST_MOVES:
        return set()
    return {_form(game, state.play(move)) for move in moves}


def _forms_two_moves_on(state: State) -> frozenset[Hashable]:
    game, moves = game_of(state), state.legal_moves()
    if len(moves) ** 2 > _MOST_REPLIES:
        return frozenset()
    return frozenset().union(*(_next_forms(game, state.play(move)) for move in moves))


def _of_match(match: Match, seat: Seat | None, states: list[State]) -> _Counted:
    game = match.rules
    seen: View = states[-1].view(seat)
    opening = [_form(game, state) for state in states[: OPENING + 1]]
    near = frozenset(_next_forms(game, states[-1]))
    own_turn_at = (match.clock.turn_at or 0) if seat == match.to_move else 0
    is_voted_on = bool(match.seats.crowds)
    return _Counted(
        match.id, game.canonical(seen), near, opening, is_voted_on, own_turn_at, states[-1]
    )


def _of_puzzle(game: Game, puzzle: OpenPuzzle) -> _Counted:
    return _Counted(None, game.canonical(puzzle.start), puzzle.further)


def _forms_of(passed: list[State], set_up: list[State]) -> tuple[set[Hashable], set[Hashable]]:
    """Those that were chosen, and all that were reached or are one move from a chosen one."""
    game = game_of(set_up[0])
    unusual = [state for state in set_up if not game.is_start(state)]
    chosen = {_form(game, state) for state in unusual} - {None}
    reached = chosen.union(
        (_form(game, state) for state in passed), *(_next_forms(game, state) for state in unusual)
    )
    return chosen, reached - {None}


def _compare(counted: list[_Counted], chosen: set[Hashable], reached: set[Hashable]) -> None:
    """Play can come near a position by chance, so nearness counts only for what was chosen."""
    for each in counted:
        if each.form in reached or chosen & each.near:
            raise PositionCounts(each.match_id, each.is_voted_on)


def _refuse(counted: list[_Counted], passed: list[State], set_up: list[State]) -> None:
    if counted:
        _compare(counted, *_forms_of(passed, set_up))
