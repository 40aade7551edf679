"""`gamenight tournament`: people and AIs at one keyboard, one game at a time."""

import time
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace

from bot.cli.terminal.console import Console, Leaving, printable
from bot.cli.terminal.contestant import STRENGTHS, Contestant
from bot.cli.terminal.menu import options_from, pick_game
from bot.cli.terminal.referee import Referee
from bot.cli.terminal.sitting import Sitting
from bot.settings import SetupError
from rules import Level, State
from rules.tournament import FORMATS, Format, Meeting, Result
from rules.tournament.format import MINUTES, ROUNDS


def main(arguments: Namespace) -> int:
    console, kind = Console(), FORMATS[arguments.format]
    with suppress(Leaving):
        try:
            length = _length(kind, arguments)
            game, options = pick_game(console, arguments.game), options_from(arguments.option)
            options = game.for_two | options
            if (seats := game.seats(game.new(options))) != 2:
                raise ValueError(f"a tournament's games are for two players, not {seats}")
            entrants: list[Contestant] = []
            for name in arguments.player:
                _enter(entrants, name)
            if not entrants:
                _sign_up(console, kind, entrants)
            if not kind.fewest <= (found := len(entrants)) <= kind.most:
                raise ValueError(
                    f"a tournament takes {kind.fewest} to {kind.most} entrants, not {found}"
                )
        except ValueError as error:
            raise SetupError(f"{error}.") from None

        referee, began = Referee(console, arguments.seed, arguments.delay), time.monotonic()
        event, set_up = kind(len(entrants), length=length), not any(map(game.is_secret, options))
        while not event.is_finished:
            due = event.pair()
            if not due:
                time.sleep(max((event.next_look or 0) - event.elapsed, 0))
            try:
                for meeting in (meeting for meeting in due if meeting.round == due[0].round):
                    if meeting.second is None:
                        print(f"\nRound {meeting.round}: {entrants[meeting.first].name} has a bye")
                    elif not (kind.measure is MINUTES and event.is_finished):
                        start = game.new(options, rng=referee.rng)
                        result = _play(referee, entrants, meeting, start, set_up)
                        meeting = replace(meeting, result=result, ended=time.monotonic() - began)
                    meetings = [*event.meetings, meeting]
                    event = replace(event, meetings=meetings, elapsed=time.monotonic() - began)
            finally:
                if due:
                    _print_table(event, entrants)
            event = replace(event, elapsed=time.monotonic() - began)
        winners = " and ".join(entrants[entrant].name for entrant in event.winners())
        print(f"\nWinner: {winners}")
    return 0


def _length(kind: type[Format], arguments: Namespace) -> int:
    length = kind.measure.default if kind.measure else 0
    for measure in (ROUNDS, MINUTES):
        if (given := getattr(arguments, measure.unit)) is not None:
            if measure is not kind.measure:
                raise ValueError(f"--{measure.unit} does not go with --format {kind.name}")
            if not 1 <= (length := given) <= measure.most:
                raise ValueError(f"--{measure.unit} must be from 1 to {measure.most}")
    return length


def _play(
    referee: Referee, entrants: list[Contestant], meeting: Meeting, start: State, set_up: bool
) -> Result:
    first, second = (entrants[number] for number in meeting.players)
    sitting = Sitting((second, first) if start.to_move else (first, second), start, friendly=False)
    heading = f"Round {meeting.round}" if meeting.round else "Next"
    print(f"\n{heading}: {sitting.name(0)} against {sitting.name(1)}")
    referee.play(sitting, set_up=set_up)
    return Result.won_by(None if sitting.winner is None else sitting.winner ^ start.to_move)


def _enter(entrants: list[Contestant], text: str) -> None:
    name = " ".join(printable(text).split())[:30]
    taken = [entrant.name.lower() for entrant in entrants]
    said = name.lower().removesuffix(" ai")
    # A bare number may be what a person goes by, so here a rung is written `rung 4`.
    if not said.isdigit() and (level := STRENGTHS.get(said)):
        ai, twins = Contestant.ai(level), sum(entrant.level == level for entrant in entrants)
        entrants.append(replace(ai, name=f"{ai.name} {twins + 1}") if twins else ai)
    elif not name or name.lower() in taken:
        raise ValueError(f"each person needs a name of their own, and {name!r} is not one")
    else:
        entrants.append(Contestant(name))


def _sign_up(console: Console, kind: type[Format], entrants: list[Contestant]) -> None:
    how = (
        f"Enter {kind.fewest} to {kind.most}: a name, or one of {', '.join(Level)}.\n"
        "An empty line starts the tournament."
    )
    print(how)
    while len(entrants) < kind.most:
        line = console.ask(f"Entrant {len(entrants) + 1}: ")
        if not line and len(entrants) >= kind.fewest:
            return
        if line.lower() in ("help", "?"):
            print(how)
            continue
        try:
            _enter(entrants, line)
        except ValueError as error:
            print(f"No: {error}." if line else f"It takes at least {kind.fewest}.")


def _print_table(event: Format, entrants: list[Contestant]) -> None:
    width, table = max(len(entrant.name) for entrant in entrants), event.table()
    print(f"\n    {'':{width}}  Pts   W  D  L {event.tie_break_initials:>6}".rstrip())
    for row in table:
        tie_break = event.tie_break(row)
        print(
            f"{row.place:>2}. {entrants[row.entrant].name:{width}}  {row.points:>3}  "
            f"{row.wins:>2} {row.draws:>2} {row.losses:>2}"
            + ("" if tie_break is None else f" {tie_break:>6.1f}")
        )
