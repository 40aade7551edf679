"""Hints, reviews and replays."""

from bot.boards import words
from bot.boards.registry import BOARDS
from bot.boards.screen import File, Screen
from bot.store.match import Match
from rules.review import TurningPoint


def hint_screen(match: Match, move: str) -> Screen:
    board = BOARDS[match.game]
    taps = board.taps_for(match.state.view(match.state.to_move), move)
    how = f" Tap {', then '.join(f'**{label}**' for label in taps)}." if len(taps) > 1 else ""
    return Screen(f"Try **{move}**.{how}\n-# A game with a hint is unrated.")


def review_screen(match: Match, points: list[TurningPoint]) -> Screen:
    marks = BOARDS[match.game].marks(match)
    names = [f"{mark} {words.name(who)}" for mark, who in zip(marks, match.players, strict=True)]
    lines = [f"- {point.told(names[point.seat], '**')}" for point in points]
    verdicts = "\n".join(lines) or "I found no move on which this game turned."
    return Screen(f"Review of {words.title(match)}\n{verdicts}")


def replay_screen(match: Match, gif: bytes) -> Screen:
    description = f"{match.rules.title}: an animation of all {match.plies} moves."
    file = File(f"{match.game}-{match.id}.gif", gif, description)
    return Screen(f"Replay of {words.title(match)}", file=file)
