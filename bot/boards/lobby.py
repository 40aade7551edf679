"""Challenges and open tables."""

from bot.boards import words
from bot.boards.registry import BOARDS
from bot.boards.screen import Screen, Style, in_rows
from bot.boards.tap import Action, button
from bot.matches.refusal import plain
from bot.store.match import Match, Status
from rules import Level


def lobby_screen(match: Match) -> Screen:
    guest = next((user for user in match.people.values() if user != match.host_id), None)
    host = words.name(match.players[match.seat_of(match.host_id) or 0])
    offer = f"{host} challenges <@{guest}>." if guest else f"{host} is looking for an opponent."
    lines = [words.title(match), offer]
    if match.status is Status.OVER:
        return Screen("\n".join((*lines, words.result(match))))
    if match.options:
        lines.append(f"Options: {plain(match.options)}")
    starter = host if match.mover.user_id == match.host_id else "The opponent"
    clock = f", with {words.duration(match.clock)} for each move" if match.clock else ""
    lines.append(f"{starter} starts{clock}.")
    if match.custom:
        origin = f"a saved game, at move {match.plies + 1}" if match.plies else "a custom position"
        lines.append(f"Unrated, from {origin}:")
        lines.append(BOARDS[match.game].as_text(match.state.view(None)))
    lines.append(f"-# Expires {words.relative(match.deadline or 0)}")
    cancel = button(match, "Cancel", Action.CANCEL)
    if guest:
        accept = button(match, "Accept", Action.JOIN, style=Style.GREEN)
        decline = button(match, "Decline", Action.DECLINE, style=Style.RED)
        return Screen("\n".join(lines), [[accept, decline, cancel]], pings=(guest,))
    join = button(match, "Join", Action.JOIN, style=Style.GREEN)
    ais = [button(match, f"{level.capitalize()} AI", Action.JOIN_AI, level) for level in Level]
    return Screen("\n".join(lines), [[join, cancel], *in_rows(ais, 2)])
