"""What a file says to no effect. No list of words finds every rule, so the reader is told."""

import re
from collections.abc import Mapping

from rules.definition import Game

_HARMLESS = re.compile(
    r"players|result|site|round|table|title|score|notes?|comments?|version|edition|plycount"
    r"|event(?:/round|date)?|(?:utc|end|start)?(?:date|time)|timecontrol|termination|annotator"
    r"|(?:white|black)(?:elo|title|ratingdiff)?|p(?:layer)?[1-8]|rated|link|url|source|author"
)
_NAMES = re.compile(r"players|result|site|annotator|author|white|black|p(?:layer)?[1-8]")
_COUNT = re.compile(r"\b(\d{1,3})[ -](?:seeds|stones|beans|men|pieces|pits)\b")
_SIZE = re.compile(r"\b(\d{1,2}) ?(?:[x×]|by) ?(\d{1,2})\b")


def is_harmless(name: str) -> bool:
    return bool(_HARMLESS.fullmatch(_bare(name)))


def holds_names(name: str) -> bool:
    """A person or a place may be called anything, Mill included."""
    return bool(_NAMES.fullmatch(_bare(name)))


def gives_a_size(game: Game, text: str) -> bool:
    return any(o.name == "width" for o in game.options) and bool(_SIZE.search(text.lower()))


def tells_of_other_rules(game: Game, options: Mapping[str, object], text: str) -> bool:
    """As `Kalah with 6 seeds` does, above a game that is played with 4."""
    text = text.lower().replace("’", "'")
    for alias, implied in game.aliases.items():
        differs = any(options.get(name) != value for name, value in implied.items())
        if differs and re.search(rf"\b{re.escape(alias.lower())}\b", text):
            return True
    if "width" in options and (size := _SIZE.search(text)):
        return (int(size[1]), int(size[2])) != (options["width"], options.get("height"))
    count = _COUNT.search(text)
    return count is not None and int(count[1]) not in options.values()


def _bare(name: str) -> str:
    return re.sub(r"[ _#?-]", "", name.lower())
