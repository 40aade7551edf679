"""A match as a file to keep."""

from dataclasses import replace

from bot.boards import words
from bot.boards.screen import File, Screen
from bot.store.match import Match, Status
from rules import Record
from rules.record import players_header


def saved_screen(match: Match, record: Record, names: tuple[str, str]) -> Screen:
    headers = [players_header(*names, people=(0 not in match.ai_seats, 1 not in match.ai_seats))]
    if match.status is Status.OVER:
        headers.append(("Result", words.plain_result(match, names)))
    text = replace(record, headers=headers).dumps()
    advice = "" if match.state.outcome else " `/load` goes on from it."
    file = File(f"{match.game}-{match.id}.txt", text.encode())
    return Screen(f"{words.title(match)}, after move {match.plies}.{advice}", file=file)
