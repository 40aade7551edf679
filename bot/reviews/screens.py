"""A review."""

from dataclasses import replace

from bot.games.registry import board_of
from bot.match.model import MatchView
from bot.match.screens import words
from bot.ui.screen import Screen
from bot.ui.words import _, lines, plain, say
from rules.review import TurningPoint


def review_screen(match: MatchView, points: list[TurningPoint]) -> Screen:
    board, players = board_of(match.game), match.seats.players
    names = [
        f"{mark} {words.name(who)}"
        for mark, who in zip(board.marks(match.rules), players, strict=True)
    ]
    named = (
        replace(p, played=plain(board.name(p.played)), better=plain(board.name(p.better)))
        for p in points
    )
    verdicts = lines(*(f"- {say(point.told(names[point.seat], '**'))}" for point in named))
    title = _("Review of {match}", match=words.title(match))
    return Screen(lines(title, verdicts or _("I found no move on which this game turned.")))
