"""Positions from played games in which exactly one move wins, each proved by search."""

from rules.puzzles.model import GRADES, Puzzle, Response, grade_of
from rules.puzzles.solving import respond, solution
from rules.puzzles.stock import (
    PUZZLE_GAMES,
    count,
    daily_count,
    number_for_day,
    practice_numbers,
    puzzle,
)

__all__ = [
    "GRADES",
    "PUZZLE_GAMES",
    "Puzzle",
    "Response",
    "count",
    "daily_count",
    "grade_of",
    "number_for_day",
    "practice_numbers",
    "puzzle",
    "respond",
    "solution",
]
