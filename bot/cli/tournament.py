"""`gamenight tournament`: a round robin of people and AIs at one keyboard."""

from argparse import Namespace
from contextlib import suppress

from bot.cli.terminal.console import Console, Leaving, printable
from bot.cli.terminal.menu import options_from, pick_game
from bot.cli.terminal.referee import Referee
from bot.cli.terminal.sitting import Contestant, Sitting
from bot.settings import SetupError
from rules import Level
from rules.record import level_of
from rules.tournament import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    Pairing,
    Result,
    RoundRobin,
    schedule,
)

_SIGN_UP = (
    f"Enter {FEWEST_ENTRANTS} to {MOST_ENTRANTS}: a name, or one of {', '.join(Level)}.\n"
    "An empty line starts the tournament."
)


def main(arguments: Namespace) -> int:
    console = Console()
    with suppress(Leaving):
        try:
            game, options = pick_game(console, arguments.game), options_from(arguments.option)
            game.new(options)
            entrants: list[Contestant] = []
            for name in arguments.player:
                _enter(entrants, name)
            if not entrants:
                _sign_up(console, entrants)
            rounds = schedule(len(entrants))
        except ValueError as error:
            raise SetupError(f"{error}.") from None

        referee = Referee(console, arguments.seed, arguments.delay)
        results: dict[Pairing, Result] = {}
        standing = RoundRobin(len(entrants), results)
        for number, pairings in enumerate(rounds, 1):
            try:
                for first, second in pairings:
                    start = game.new(options, rng=referee.rng)
                    players = entrants[first], entrants[second]
                    sitting = Sitting(
                        players[::-1] if start.to_move else players, start, friendly=False
                    )
                    print(f"\nRound {number}: {sitting.name(0)} against {sitting.name(1)}")
                    referee.play(sitting, set_up=not any(map(game.is_secret, options)))
                    winner = sitting.winner
                    results[first, second] = Result.won_by(
                        None if winner is None else winner ^ start.to_move
                    )
            finally:
                _print_table(standing, entrants)
        winners = " and ".join(entrants[entrant].name for entrant in standing.winners())
        print(f"\nWinner: {winners}")
    return 0


def _enter(entrants: list[Contestant], text: str) -> None:
    name = " ".join(printable(text).split())[:30]
    taken = [entrant.name.lower() for entrant in entrants]
    if level := level_of(name) or level_of(f"{name} AI"):
        twins = sum(entrant.level is level for entrant in entrants)
        entrants.append(
            Contestant(f"{level.player_name} {twins + 1 if twins else ''}".strip(), level)
        )
    elif not name or name.lower() in taken:
        raise ValueError(f"each person needs a name of their own, and {name!r} is not one")
    else:
        entrants.append(Contestant(name))


def _sign_up(console: Console, entrants: list[Contestant]) -> None:
    print(_SIGN_UP)
    while len(entrants) < MOST_ENTRANTS:
        line = console.ask(f"Entrant {len(entrants) + 1}: ")
        if not line and len(entrants) >= FEWEST_ENTRANTS:
            return
        if line.lower() in ("help", "?"):
            print(_SIGN_UP)
            continue
        try:
            _enter(entrants, line)
        except ValueError as error:
            print(f"No: {error}." if line else f"It takes at least {FEWEST_ENTRANTS}.")


def _print_table(standing: RoundRobin, entrants: list[Contestant]) -> None:
    width = max(len(entrant.name) for entrant in entrants)
    print(f"\n    {'':{width}}  Pts   W  D  L     SB")
    for row in standing.table():
        print(
            f"{row.place:>2}. {entrants[row.entrant].name:{width}}  {row.points:>3}  "
            f"{row.wins:>2} {row.draws:>2} {row.losses:>2} {row.sonneborn_berger:>6.1f}"
        )
