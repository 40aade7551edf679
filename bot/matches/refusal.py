"""The ways of saying no to a player."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.store.match import Match
from rules.phrases import InputError


class Refusal(Exception):
    """Its message is Discord markdown, shown privately, and says what to do instead."""


class Stale(Refusal):
    """The click was made on a board that no longer shows the match as it stands."""

    def __init__(self, match: Match, reason: str) -> None:
        super().__init__(reason)
        self.match = match


def plain(text: str) -> str:
    """Text that Discord will show as it is: no markdown, mention or link."""
    escaped = re.sub(r"([\\*_~`|>#\[\]<])", r"\\\1", " ".join(text.split()))
    return escaped.replace("@", "@\u200b").replace("://", ":\u200b//")


@contextmanager
def refusing(what: str) -> Iterator[None]:
    """Pass on a complaint from the rules, which may quote what the player typed."""
    try:
        yield
    except InputError as error:
        raise Refusal(f"{what}: {plain(str(error))}.") from error
