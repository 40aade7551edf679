"""Finds who voted for a best move. It follows each turn, so that the end need not wait for it."""

from functools import reduce
from random import Random

from bot.core.timing import HOUR
from bot.features.votes.repository import VoteMatchRepository, VoteRepository
from bot.jobs.pool import Urgency
from bot.match.questions import Moves
from bot.match.services import Services
from bot.match.storage.repository import MatchRepository
from rules import Level, State, choose_move
from rules.ai import seconds_against_people
from rules.ai.general import is_general
from rules.registry import game_of
from rules.review import NODES_FOR_A_SUSPECT


def best_among(start: State, played: list[str], candidates: list[Moves]) -> list[Moves]:
    """Those in which a review would find no fault, going by what the voters could see.

    Where a game has an AI but no judge for its secrets, it is the expert's move. With neither,
    no move is known to be better than another.
    """
    state, game = reduce(State.play, played, start), game_of(start)
    if isinstance(state.view(state.to_move), State) or not is_general(game.judge):
        return [moves for moves in candidates if _is_faultless(state, moves)]
    if is_general(game.choose):
        return []
    seconds = seconds_against_people(Level.EXPERT)
    best = choose_move(state, Level.EXPERT, Random(len(played)), seconds)
    return [moves for moves in candidates if moves[0] == best]


def _is_faultless(state: State, moves: Moves) -> bool:
    for move in moves:
        if game_of(state).judge(state.view(state.to_move), move, NODES_FOR_A_SUSPECT):
            return False
        state = state.play(move)
    return True


async def judge_a_turn(services: Services, match_id: int) -> None:
    """The match stays due while it has more."""
    match = await services.matches.get(match_id)
    async with services.store.reading() as tx:
        ply = await VoteRepository(tx).first_unjudged(match_id, match.progress.plies)
        counts = {} if ply is None else await VoteRepository(tx).counts(match_id, ply)
        played = (await MatchRepository(tx).moves(match_id))[:ply]
    best = None
    if counts and match.is_playable:
        asked = match.first_state, played, [vote.moves for vote in counts]
        best = await services.pool.run(Urgency.LEISURE, match.place.guild_id, best_among, *asked)
    async with services.matches.changing(match_id) as change:
        votes, again_at = VoteRepository(change.tx), None
        if ply is not None and best is not None:
            await votes.settle(match_id, ply, best)
        if await votes.first_unjudged(match_id, change.match.progress.plies) is not None:
            again_at = change.now + HOUR * (not match.is_playable)
        elif change.match.result:
            change.redraw_within(0)
        await VoteMatchRepository(change.tx).judge_at(match_id, again_at)
