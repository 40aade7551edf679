"""A tournament's sign-up, and its table."""

from bot.boards import words
from bot.boards.screen import Button, Screen, Style, in_rows
from bot.boards.tap import Action, Tap
from bot.store.match import Match
from bot.store.tournament import Stage, Tournament, pairing_of
from rules import GAMES, Level
from rules.tournament import DRAW, FEWEST_ENTRANTS, MOST_ENTRANTS, WIN

_MOST_MATCHES_LISTED = 8
_CALLED_OFF = {Stage.CANCELLED: "Cancelled.", Stage.EXPIRED: "It never started, so it has expired."}


def _button(
    tournament: Tournament, label: str, action: Action, detail: str = "", style: Style = Style.GREY
) -> Button:
    return Button(label, str(Tap(action, tournament.id, detail=detail)), style)


def _title(tournament: Tournament) -> str:
    return f"**{GAMES[tournament.game].title}** · tournament {tournament.id}"


def _name(tournament: Tournament, number: int) -> str:
    """A second AI of one level gets a number."""
    player = tournament.entrants[number].player
    twins = sum(entrant.player == player for entrant in tournament.entrants[:number])
    return words.name(player) + (f" {twins + 1}" if twins and player.level else "")


def tournament_screen(tournament: Tournament) -> Screen:
    if tournament.stage is Stage.SIGN_UP:
        return _sign_up(tournament)
    lines = [_title(tournament)]
    if tournament.matches or tournament.stage in (Stage.RUNNING, Stage.FINISHED):
        lines += _table(tournament)
    if tournament.stage is Stage.RUNNING:
        playing = sorted(tournament.open_matches, key=lambda match: not match.people)
        lines += [_playing(tournament, match) for match in playing[:_MOST_MATCHES_LISTED]]
    else:
        lines.append(_CALLED_OFF.get(tournament.stage) or _winners(tournament))
    return Screen("\n".join(lines))


def _sign_up(tournament: Tournament) -> Screen:
    count = len(tournament.entrants)
    names = ", ".join(_name(tournament, number) for number in range(count)) or "nobody yet"
    host = f"<@{tournament.host_id}>" if tournament.host_id else "Anyone"
    text = (
        f"{_title(tournament)}\n"
        f"Everyone meets everyone once. A win is {WIN} points, and a draw {DRAW}. "
        f"Each move has {words.duration(tournament.clock)}.\n"
        f"**Entrants ({count})**: {names}\n"
        f"-# Press Join to play. {host} starts it, "
        f"with {FEWEST_ENTRANTS} to {MOST_ENTRANTS} entrants."
    )
    entering = [
        _button(tournament, "Join", Action.ENTER, style=Style.GREEN),
        _button(tournament, "Leave", Action.WITHDRAW),
    ]
    hosting = [
        _button(tournament, "Add AI", Action.ENTER_AI),
        _button(tournament, "Start", Action.START, style=Style.BLUE),
    ]
    return Screen(text, [entering, hosting])


def _table(tournament: Tournament) -> list[str]:
    round_robin, lines = tournament.round_robin, []
    for row in round_robin.table():
        left = " · left" if row.entrant in round_robin.dropouts else ""
        # Not "1.", which Discord would renumber as a list, hiding shared places.
        lines.append(
            f"`{row.place:>2}` {_name(tournament, row.entrant)} · **{row.points}** · "
            f"{row.wins}W {row.draws}D {row.losses}L{left}"
        )
    done = f"{len(round_robin.results)} of {len(round_robin.pairings)} games decided"
    return [*lines, f"-# {done}. Ties go by head-to-head, then Sonneborn-Berger."]


def _playing(tournament: Tournament, match: Match) -> str:
    first, second = (_name(tournament, number) for number in pairing_of(match))
    elsewhere = match.channel_id != tournament.channel_id
    return f"Now: {first} – {second}" + (f" in <#{match.channel_id}>" if elsewhere else "")


def _winners(tournament: Tournament) -> str:
    names = [_name(tournament, number) for number in tournament.round_robin.winners()]
    if not names:
        return "Everyone left, so there is no winner."
    return f"🏆 {' and '.join(names)} {'wins' if len(names) == 1 else 'share'} the tournament."


def winner_screen(tournament: Tournament) -> Screen:
    users = (tournament.entrants[n].player.user_id for n in tournament.round_robin.winners())
    text = f"{_title(tournament)} has ended.\n{_winners(tournament)}"
    return Screen(text, pings=tuple(filter(None, users)))


def add_ai_screen(tournament: Tournament) -> Screen:
    levels = [_button(tournament, f"{n.capitalize()} AI", Action.ENTER_AI, n) for n in Level]
    rows = in_rows(levels, 2)
    if any(entrant.player.level for entrant in tournament.entrants):
        rows.append([_button(tournament, "Remove the last AI", Action.WITHDRAW_AI)])
    return Screen(f"Add an AI. Entrants so far: {len(tournament.entrants)}.", rows)
