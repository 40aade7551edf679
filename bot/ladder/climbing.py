"""The ladder's answers to the core's events."""

from bot.db import Transaction
from bot.ladder import screens
from bot.ladder.model import Attempt, Climb, ladder_of
from bot.ladder.repository import ClimbRepository
from bot.match.events import (
    HelpRequested,
    LeaderboardRequested,
    MatchFinished,
    ProfileRequested,
    RungRequested,
)
from bot.match.model import MatchView


async def climb_behind(tx: Transaction, match: MatchView, attempt: Attempt) -> Climb:
    return await ClimbRepository(tx).get(ladder_of(match.place), match.game, attempt.user_id)


async def note_win(tx: Transaction, event: MatchFinished) -> None:
    match, attempt = event.match, Attempt.at(event.match)
    if attempt and attempt.climbs and match.result:
        whose = ladder_of(match.place), match.game, attempt.user_id
        await ClimbRepository(tx).add(*whose, attempt.rung, match.result.at)


async def name_rung(tx: Transaction, request: RungRequested) -> None:
    climb = await ClimbRepository(tx).get(ladder_of(request.place), request.game, request.user_id)
    request.rung = climb.next_above(0)


async def warn_of_help(tx: Transaction, request: HelpRequested) -> None:
    attempt = Attempt.at(request.match)
    if attempt is None or not attempt.counts:
        return
    beaten = (await climb_behind(tx, request.match, attempt)).beaten
    # A beginner, who needs help most and has no climb to lose, is told by the board alone.
    if beaten and attempt.rung not in beaten:
        request.warnings.append(screens.help_warning(attempt))


async def add_to_profile(tx: Transaction, request: ProfileRequested) -> None:
    climbs = await ClimbRepository(tx).of(request.guild_id, request.user_id)
    request.lines.extend(map(screens.profile_line, climbs))


async def add_to_leaderboard(tx: Transaction, request: LeaderboardRequested) -> None:
    climbs = await ClimbRepository(tx).best(request.guild_id, request.game, request.most)
    request.lines.extend(screens.leaderboard_lines(climbs))
