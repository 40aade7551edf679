"""A member's level in a game, which follows their results."""

from random import Random

from bot.features.puzzles.model import TRIES, Attempt, Skill
from rules.puzzles import GRADES, grade_of, practice_numbers

_STEPS_A_GRADE = 2
_HIGHEST = len(GRADES) * _STEPS_A_GRADE - 1
_REMEMBERED = 60


def level_of(skill: Skill) -> int:
    return GRADES[skill.steps // _STEPS_A_GRADE]


def note_result(skill: Skill, attempt: Attempt) -> None:
    """Solving an easier puzzle says nothing of a level, and nor does losing a harder one."""
    harder_by = grade_of(attempt.number) - level_of(skill)
    if attempt.score == TRIES and harder_by >= 0:
        skill.steps = min(skill.steps + (_STEPS_A_GRADE if harder_by else 1), _HIGHEST)
    elif not attempt.score and harder_by <= 0:
        skill.steps = max(skill.steps - _STEPS_A_GRADE, 0)


def deal(skill: Skill, game: str, rng: Random) -> int:
    """A puzzle that is never a day's: one not given lately, or else the one given longest ago."""
    numbers = practice_numbers(game, level_of(skill))
    fresh = [number for number in numbers if number not in skill.recent]
    number = rng.choice(fresh) if fresh else min(numbers, key=skill.recent.index)
    skill.recent = [*(other for other in skill.recent if other != number), number][-_REMEMBERED:]
    return number
