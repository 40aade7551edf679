"""Each game's lesson, by the game's name: ours, and those that plug-ins bring."""

from bot.features.lessons.games import dots, martianchess
from bot.games.lesson import Lesson
from rules import GAMES
from rules.plugins import Plugins, Unfit
from rules.registry import OUR_GAMES


def admitted(name: str, found: object) -> Lesson:
    if not isinstance(found, Lesson) or found.game != name or not found.steps:
        raise Unfit(f"it is not a bot.games.lesson.Lesson for {name!r} with at least one step")
    if any(
        other.number == found.number
        for other in (*LESSONS.values(), *TABLE_LESSONS.values())
        if other.game != name
    ):
        raise Unfit("its number is taken; leave it out")
    for index, step in enumerate(found.steps if name in GAMES else ()):
        state = found.set_out(index)[0]
        if state.outcome or state.to_move != 0:
            raise Unfit(f"seat 0 is not to move in step {index + 1}")
        try:
            faults = [step.fault_of([move]) for move in state.legal_moves()]
        except StopIteration:
            raise Unfit(f"step {index + 1} has a wrong move with no reason") from None
        if None not in faults and not any(" " in moves for moves in step.right):
            raise Unfit(f"no legal move is right in step {index + 1}")
    return found


LESSONS: Plugins[Lesson] = Plugins(
    "gamenight.lessons", admitted, {name: f"{__name__}.{name}:LESSON" for name in OUR_GAMES}
)
TABLE_LESSONS = {each.AT_A_TABLE.game: each.AT_A_TABLE for each in (martianchess, dots)}
"""What changes when a game for two is played by more."""
