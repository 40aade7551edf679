"""A game's result in PGN's spelling, from the ways in which people write it."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from rules.saves.numbering import Word

UNFINISHED = "*"
_TO = "[-:‐‑‒–—−ー]{1,2}"
_HALF = "(?:1[/⁄]2|0[.,]?5)"
"""A decimal comma may be gone, since commas also part moves."""
_SPELLINGS = {
    "1-0": re.compile(f"1{_TO}0"),
    "0-1": re.compile(f"0{_TO}1"),
    "1/2-1/2": re.compile(f"{_HALF}{_TO}{_HALF}|1[/⁄]2"),
    UNFINISHED: re.compile(r"\*"),
}
_MOST_WORDS = 5
"""As in `0,5 - 0,5`."""


def result_in(text: str) -> str | None:
    bare = "".join(unicodedata.normalize("NFKC", text).split()).removesuffix(".").strip("()")
    return next((result for result, way in _SPELLINGS.items() if way.fullmatch(bare)), None)


def results_among(words: list[Word], is_move: Callable[[str], bool]) -> Iterator[tuple[slice, str]]:
    """Each result, and the words that spell it. Words that are all moves stay moves."""
    for start, word in enumerate(words):
        if word.text[0] not in "01０１½*(":
            continue
        for end in range(min(start + _MOST_WORDS, len(words)), start, -1):
            texts = [each.text for each in words[start:end]]
            if not all(map(is_move, texts)) and (result := result_in("".join(texts))):
                yield slice(start, end), result
                break
