"""`gamenight play`: a game, and its rematches, in the terminal."""

from argparse import Namespace
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.cli.arguments import HUMAN
from bot.cli.terminal import files, habits
from bot.cli.terminal.console import Console, Leaving, printable
from bot.cli.terminal.contestant import STRENGTHS, Contestant
from bot.cli.terminal.menu import options_from, pick_game
from bot.cli.terminal.opening import seat_players
from bot.cli.terminal.prompt import Prompt
from bot.cli.terminal.referee import Referee
from bot.cli.terminal.sitting import Sitting
from bot.settings import SetupError
from rules import Level, Record, State
from rules.definition import PLAYERS
from rules.phrases import InputError
from rules.registry import find_game, game_of


def main(arguments: Namespace) -> int:
    console = Console()
    referee = Referee(console, arguments.seed, arguments.delay)
    earlier = None
    if arguments.save:
        files.check_writable(arguments.save)
        if arguments.save != arguments.load:  # Loading it will name any fault more exactly.
            earlier = files.check_replaceable(arguments.save)
    with suppress(Leaving):
        try:
            first = _loaded(arguments) if arguments.load else _new(arguments, console, referee.rng)
        except InputError as error:
            raise SetupError(f"{error}.") from None
        series = [first]
        try:
            _play_series(series, arguments, console, referee)
        finally:
            if arguments.save:
                _save(series, arguments.save, earlier)
    return 0


def _save(series: list[Sitting], path: Path, earlier: Record | None) -> None:
    """A game that was left before it began does not replace one that was played."""
    played = [sitting for sitting in series if sitting.steps or sitting.is_over]
    if not played and earlier and earlier.moves:
        print(f"Nothing was played, so {path} keeps its game. --load goes on from it.")
        return
    for sitting, target in zip(played or series[-1:], files.series_paths(path), strict=False):
        files.write(target, sitting.record().dumps().encode())
        print(f"Saved to {target}.")


def _probabilities(arguments: Namespace) -> dict[str, float]:
    flags = {name: getattr(arguments, name) for name in habits.MEANINGS}
    return {name: chance for name, chance in flags.items() if chance is not None}


def _flagged(arguments: Namespace, start: State) -> list[str | None]:
    """Who the command line puts in each seat."""
    game = game_of(start)
    seats, flagged = game.seats(start), arguments.player or [arguments.x, arguments.o]
    if arguments.player and (arguments.x or arguments.o):
        raise InputError("give the seats either with --player, or with --x and --o")
    if (count := len(flagged)) > seats:
        is_open = count in game.seat_counts and not (arguments.load or arguments.position)
        advice = f"; add --option {PLAYERS}={count}" if is_open else ""
        raise InputError(f"--player is given {count} times, but there are {seats} seats{advice}")
    return [*flagged, *[None] * (seats - count)]


def _players(arguments: Namespace, start: State, saved: list[str]) -> list[Contestant]:
    """The flags win over a saved game's Players header, and that over the defaults."""
    given = _probabilities(arguments)

    def seated(seat: int, who: str | None) -> Contestant:
        nobody = Contestant.unnamed(seat)
        usual = Contestant.ai(Level.MEDIUM) if seat else nobody
        player = Contestant.named(saved[seat]) if saved else usual
        if who == HUMAN:
            return nobody if player.level else player
        player = Contestant.ai(STRENGTHS[who]) if who else player
        is_tuned = given and habits.has_habits(start) and player.level is Level.MEDIUM
        return replace(player, habits=habits.habits_from(given)) if is_tuned else player

    players = [seated(seat, who) for seat, who in enumerate(_flagged(arguments, start))]
    if given and not any(player.habits for player in players):
        raise InputError(
            "the probabilities are those of tic-tac-toe's medium AI, which has no seat"
        )
    return players


def _new(arguments: Namespace, console: Console, rng: Random) -> Sitting:
    game = pick_game(console, arguments.game)
    start = game.new(options_from(arguments.option), arguments.position, rng)
    seated = arguments.x or arguments.o or arguments.player
    said = arguments.game, seated, arguments.position, _probabilities(arguments)
    if console.is_typed and not any(said):
        return Sitting(seat_players(console, start, rng), start)
    return Sitting(_players(arguments, start, []), start)


def _loaded(arguments: Namespace) -> Sitting:
    if arguments.position or arguments.option:
        raise InputError("a saved game has its own start, so leave out --position and --option")
    record = files.load(arguments.load)
    if arguments.game and find_game(arguments.game).name != record.game:
        raise InputError(f"{arguments.load} holds a game of {record.game}, not {arguments.game}")
    if (result := record.header("Result")) and not record.state.outcome:
        print(printable(f"This game had ended ({result}) Play goes on from its last position."))
    return Sitting.resuming(_players(arguments, record.start, record.players), record)


def _play_series(
    series: list[Sitting], arguments: Namespace, console: Console, referee: Referee
) -> None:
    sitting = series[0]
    # Players are counted by their first seats, since two AIs may have the same name.
    wins, order = Counter[int | None](), list(range(len(sitting.players)))
    game, options = sitting.game, options_from(arguments.option)
    given = arguments.load or arguments.position or any(map(game.is_secret, options))
    print(f"{game.title}." + (" Type help for the rules, or quit." if sitting.people else ""))
    can_forfeit = console.is_typed and len(sitting.people) == len(order) == 2 and not arguments.save
    if can_forfeit:
        print("To quit a game that is not saved is to lose it.")
    while True:
        try:
            referee.play(sitting, set_up=not given)
        except Leaving:
            is_saved = sitting.saved_moves == len(sitting.steps)
            if not can_forfeit or is_saved or sitting.left_by is None:
                raise
            sitting.resigned.append(sitting.left_by)
            print(sitting.result())
        wins[None if sitting.winner is None else order[sitting.winner]] += 1
        if len(series) > 1:
            tally = ", ".join(f"{who.name} {wins[n]}" for n, who in enumerate(series[0].players))
            print(printable(f"Series: {tally}, drawn {wins[None]}"))
        if (
            not sitting.people
            or sitting.left_by is not None
            or not _wants_rematch(console, sitting)
        ):
            return
        start, shift = game.next_round(sitting.start, referee.rng)
        order = order[shift:] + order[:shift]
        sitting = Sitting([series[0].players[number] for number in order], start)
        series.append(sitting)
        given = False


def _wants_rematch(console: Console, sitting: Sitting) -> bool:
    prompt = Prompt(console, sitting, sitting.people[0])
    while True:
        answer = (prompt.ask("Rematch? (y/n, or review) ") or "").lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
