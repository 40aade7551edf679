"""The message of a match, at any stage and in any game."""

from bot.boards import words
from bot.boards.lobby import lobby_screen
from bot.boards.registry import BOARDS
from bot.boards.screen import Button, Rows, Screen, Style
from bot.boards.tap import Action, button
from bot.store.match import Match, Status
from rules.game import SEATS, Seat


def match_screen(match: Match, path: str = "") -> Screen:
    """The public board. `path` is a move that the picker has half taken."""
    if match.status is Status.LOBBY or (match.ending and match.ending.never_began):
        return lobby_screen(match)
    board, view = BOARDS[match.game], match.state.view(None)
    marks = board.marks(match)
    lines = [words.title(match)]
    for seat in SEATS:
        standing = board.standing(view, seat)
        if match.status is Status.SETUP:
            standing = "ready" if seat in match.agreed else "not ready"
        player = f"{marks[seat]} {words.name(match.players[seat])}"
        lines.append(f"{player} · {standing}" if standing else player)
    if match.status is not Status.SETUP:
        last_move = match.recent[-1].move if match.recent else ""
        lines += [board.as_text(view, path, last_move), board.history(match)]

    rows: Rows = []
    mover = f"{marks[view.to_move]} {words.name(match.mover)}"
    if match.status is Status.OVER:
        lines += [words.result(match), _rematch_news(match)]
    elif match.status is Status.SETUP:
        lines.append(f"Press **{board.secret_label}** to set up in private, then **Ready**.")
    elif match.awaits_ai:
        lines.append(f"{mover} is thinking…")
    else:
        ask, rows = board.choices(match, view, path)
        lines.append(f"{mover} to move: {ask}.")
    lines.append(_series(match))
    text = "\n".join(line for line in lines if line)
    return Screen(text, [row for row in (*rows, _controls(match)) if row])


def _controls(match: Match) -> list[Button]:
    controls = []
    over = match.status is Status.OVER
    if (label := BOARDS[match.game].secret_label) and match.people:
        style = Style.GREEN if match.status is Status.SETUP else Style.GREY
        controls.append(button(match, label, Action.SECRET, style=style))
    if match.people and not over:
        controls.append(button(match, "Resign", Action.RESIGN))
    if match.is_watched and not over:
        controls.append(button(match, "Stop", Action.STOP))
    if match.people and over and match.rematch_id is None:
        controls.insert(0, button(match, "Rematch", Action.REMATCH, style=Style.GREEN))
    return controls


def _rematch_news(match: Match) -> str:
    if match.rematch_id is not None:
        return f"The series goes on in match {match.rematch_id}."
    return " ".join(f"{words.name(match.players[seat])} wants a rematch." for seat in match.agreed)


def _series(match: Match) -> str:
    counts_this_one = match.ending is not None and match.ending.has_result
    if sum(match.wins) + match.draws <= counts_this_one:
        return ""
    first, second = map(words.name, match.players)
    draws = f", {match.draws} drawn" if match.draws else ""
    return f"-# Series: {first} {match.wins[0]}–{match.wins[1]} {second}{draws}"


def secret_screen(match: Match, seat: Seat, step: str = "") -> Screen:
    return BOARDS[match.game].secret(match, match.state.view(seat), seat, step)


def resign_screen(match: Match) -> Screen:
    confirm = button(match, "Yes, resign", Action.RESIGN_FOR_SURE, style=Style.RED)
    return Screen(f"Resign {words.title(match)}? It counts as a loss.", [[confirm]])


def notice_screen(match: Match) -> Screen:
    people = tuple(match.people.values())
    mentions = " ".join(f"<@{user}>" for user in people)
    text = f"{words.title(match)} has ended. {mentions}\n{words.result(match)} {words.link(match)}"
    return Screen(text, pings=people)


def moved_screen(match: Match) -> Screen:
    """Takes the place of a board that has been posted again."""
    return Screen(f"-# {words.title(match)} continues at {words.link(match)}")
