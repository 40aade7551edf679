"""What can happen to a match. `bot.core.events` says how these are heard."""

from dataclasses import dataclass

from bot.match.model import MatchView

CHANGED = "match"
"""The topic on which every process hears a match's id, after each commit that changes its board."""
SEATED = "seated"
"""The topic on which every process hears a member's id, when they gain or lose an open match."""


@dataclass(frozen=True)
class TableOpened:
    """Someone wants a game, with anyone."""

    match: MatchView


@dataclass(frozen=True)
class MatchBegan:
    """Two or more people have sat down to a match."""

    match: MatchView
    follows: int | None = None
    """The match of which it is the rematch."""


@dataclass(frozen=True)
class MatchFinished:
    match: MatchView


@dataclass(frozen=True)
class ResultCorrected:
    """A match that had finished now has another result, or none."""

    match: MatchView
    former_places: tuple[int, ...]


@dataclass(frozen=True)
class MatchesErased:
    """They were a forgotten member's alone, or their server's time is up."""

    match_ids: list[int]


@dataclass(frozen=True)
class BoardMoved:
    """A match is now shown in another channel."""

    match: MatchView
