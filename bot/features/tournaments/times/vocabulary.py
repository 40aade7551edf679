"""Turns one language's words into tokens in capitals, so that one grammar reads every language."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from bot.ui.spelling import folded

WEEKDAYS = ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_EVERYONES_DATE = {"h": "H", "pm": "PM", "p.m": "PM", "p. m": "PM", "@": "AT"}
_EVERYONES_DELAY = {"m": "MINUTES", "min": "MINUTES", "h": "HOURS", "d": "DAYS"}
_LETTER = "[a-zа-я]"
"""Of the scripts that put blanks between words."""


class Words:
    def __init__(self, tokens: dict[str, str]) -> None:
        self._tokens = tokens
        choices = "|".join(map(_whole, sorted(tokens, key=len, reverse=True)))
        self._pattern = re.compile(rf"({choices})\.?")

    def tokens(self, text: str) -> str:
        """What is not one of these words stays as it is."""
        return " ".join(self._pattern.sub(lambda w: f" {self._tokens[w[1]]} ", text).split())


@dataclass(frozen=True)
class Vocabulary:
    date: Words
    delay: Words
    around_a_zone: Words
    """As `time` in `Berlin time`. These have no token."""
    locales: list[str]
    """Whose names Babel gives for weekdays, months and cities: one for each script."""


@cache
def languages() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))


@cache
def vocabulary(language: str) -> Vocabulary:
    table = languages()[language]
    locales = table.get("locales", [language])
    return Vocabulary(
        Words(_EVERYONES_DATE | _calendar_names(locales) | _by_word(table["date"])),
        Words(_EVERYONES_DELAY | _by_word(table["delay"])),
        Words(_by_word({"": table["zone"]})),
        locales,
    )


def _whole(word: str) -> str:
    before = f"(?<!{_LETTER})" if re.match(_LETTER, word) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, word[-1]) else ""
    return before + re.escape(word) + after


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {folded(word): token for token, words in table.items() for word in words.split(",")}


def _calendar_names(locales: list[str]) -> dict[str, str]:
    """Weekdays come last, so that the Spanish `mar` is a Tuesday."""
    from babel import Locale  # Only a host who types a start needs it.

    return {
        folded(name).removesuffix("."): tokens[number - first]
        for locale in map(Locale.parse, locales)
        for names, tokens, first in ((locale.months, MONTHS, 1), (locale.days, WEEKDAYS, 0))
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in names[context][width].items()
    }
