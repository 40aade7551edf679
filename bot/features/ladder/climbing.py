"""Notes each win on the ladder, and answers what others ask about it."""

from bot.db import Transaction
from bot.features.ladder import screens
from bot.features.ladder.model import Attempt, Climb, ladder_of
from bot.features.ladder.repository import ClimbRepository
from bot.match.events import (
    MatchFinished,
    ResultCorrected,
)
from bot.match.model import MatchView
from bot.match.parts import Place
from bot.match.storage.repository import MatchRepository
from rules.ai.levels import rung_of


async def climb_behind(tx: Transaction, match: MatchView, attempt: Attempt) -> Climb:
    return await ClimbRepository(tx).get(ladder_of(match.place), match.game, attempt.user_id)


async def note_win(tx: Transaction, event: MatchFinished) -> None:
    match, attempt = event.match, Attempt.at(event.match)
    if attempt and attempt.climbs and match.result:
        whose = ladder_of(match.place), match.game, attempt.user_id
        await ClimbRepository(tx).add(*whose, attempt.rung, match.result.at)


async def take_back_win(tx: Transaction, event: ResultCorrected) -> None:
    """The rung stays beaten only if another game beat it too."""
    match, attempt = event.match, Attempt.at(event.match)
    if attempt is None or not attempt.counts:
        return
    whose = ladder_of(match.place), match.game, attempt.user_id
    await ClimbRepository(tx).drop(*whose, attempt.rung)
    played = await MatchRepository(tx).with_a_result(attempt.user_id, match.place.guild_id)
    for other in reversed(played):
        rungs = [rung_of(player.level) for player in other.seats.players if player.level]
        if other.id != match.id and other.game == match.game and rungs == [attempt.rung]:
            view = other.view()
            if (earlier := Attempt.at(view)) and earlier.climbs:
                await note_win(tx, MatchFinished(view))
                return


class StoredLadder:
    """The `LadderRules` that follow from each member's climb."""

    async def next_rung(self, tx: Transaction, place: Place, game: str, user_id: int) -> int:
        return (await ClimbRepository(tx).get(ladder_of(place), game, user_id)).next_above(0)

    async def cost_of_help(self, tx: Transaction, match: MatchView) -> list[str]:
        attempt = Attempt.at(match)
        if attempt is None or not attempt.counts:
            return []
        beaten = (await climb_behind(tx, match, attempt)).beaten
        # A beginner, who needs help most and has no climb to lose, is told by the board alone.
        return [screens.help_warning(attempt)] if beaten and attempt.rung not in beaten else []


async def climbs_in_profile(tx: Transaction, guild_id: int, user_id: int, _now: float) -> list[str]:
    return [*map(screens.profile_line, await ClimbRepository(tx).of(guild_id, user_id))]


async def best_climbs(tx: Transaction, guild_id: int, game: str, most: int) -> list[str]:
    climbs = ClimbRepository(tx)
    best = await climbs.best(guild_id, game, most)
    return screens.leaderboard_lines(best, await climbs.count(guild_id, game))
