"""A person's list of open matches."""

from bot.boards import words
from bot.boards.notices import pings_button
from bot.boards.screen import Screen
from bot.store.match import Match, Player, Status

# Each line holds a link of about 90 characters, and a message may have 2,000.
_MOST_LINES = 10


def games_screen(matches: list[Match], user_id: int, pinged: bool) -> Screen:
    switch = [[pings_button(wanted=not pinged)]]
    if not matches:
        return Screen("You have no open matches. `/help` shows how to start one.", switch)
    lines = ["**Your matches**", *(_line(match, user_id) for match in matches[:_MOST_LINES])]
    if len(matches) > _MOST_LINES:
        lines.append(f"…and {len(matches) - _MOST_LINES} more.")
    return Screen("\n".join(lines), switch)


def _line(match: Match, user_id: int) -> str:
    opponent = match.players[match.seat_of(user_id) == 0]
    against = "" if opponent == Player() else f" against {words.name(opponent)}"
    status = f"**{_WAITING[match.status]}**" if match.waits_for(user_id) else "waiting"
    return f"- [{match.rules.title} {match.id}]({words.link(match)}){against}: {status}"


_WAITING = {
    Status.LOBBY: "you are challenged",
    Status.SETUP: "get ready",
    Status.PLAYING: "your turn",
}
