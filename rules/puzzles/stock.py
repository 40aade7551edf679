"""The puzzles that are shipped: a file for each game, read when it is first wanted."""

from functools import cache
from pathlib import Path

from rules.game import quoted
from rules.phrases import InputError, phrase
from rules.puzzles.games import GENRES
from rules.puzzles.model import GRADES, Puzzle
from rules.registry import find_game, new_game

PUZZLE_GAMES = tuple(GENRES)
DAILY = 53 * len(GRADES)
"""The first so many of a game's puzzles are the daily ones. The rest are for practice."""

_SEPARATOR = " | "


def puzzle(game: str, number: int) -> Puzzle:
    name = _name_of(game)
    lines = _lines(name)
    if type(number) is not int or not 1 <= number <= len(lines):
        raise InputError(
            phrase(
                "there is no puzzle {number}; those of {game} are numbered 1 to {last}",
                number=quoted(number),
                game=find_game(name).title,
                last=len(lines),
            )
        )
    position, answer, depth = lines[number - 1].split(_SEPARATOR)
    return Puzzle(name, number, new_game(name, position=position), answer, int(depth))


def file_of(game: str) -> Path:
    return Path(__file__).parent / "data" / f"{game}.txt"


def line_for(found: Puzzle) -> str:
    """A puzzle as its game's file holds it. Its number is that of its line."""
    return _SEPARATOR.join((found.state.position(), found.answer, str(found.depth)))


def count(game: str) -> int:
    """The daily puzzles and those for practice together."""
    return len(_lines(_name_of(game)))


def daily_count(game: str) -> int:
    return min(DAILY, count(game))


def number_for_day(game: str, ordinal: int) -> int:
    """The puzzle for `date.toordinal()`. Day 1 was a Monday, so the grade is the ISO weekday."""
    return (ordinal - 1) % daily_count(game) + 1


def practice_numbers(game: str, grade: int) -> range:
    """The puzzles of this grade that are never a day's."""
    if grade not in GRADES:
        raise InputError(
            phrase("a grade is a whole number from {low} to {high}", low=GRADES[0], high=GRADES[-1])
        )
    return range(daily_count(game) + grade, count(game) + 1, len(GRADES))


def _name_of(game: str) -> str:
    try:
        name = find_game(game).name
    except InputError:
        name = ""
    if name not in GENRES:
        raise InputError(
            phrase(
                "there are no puzzles for {name}; the games with puzzles are {games}",
                name=quoted(game),
                games=", ".join(GENRES),
            )
        )
    return name


@cache
def _lines(name: str) -> list[str]:
    return file_of(name).read_text("utf-8").splitlines()
