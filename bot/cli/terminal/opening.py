"""What someone at the keyboard is asked before a game that they pick from the menu."""

from dataclasses import replace
from random import Random

from bot.cli.terminal import habits
from bot.cli.terminal.console import Console
from bot.cli.terminal.contestant import STRENGTHS, Contestant
from rules import HumanLike, Level, State
from rules.ai.levels import RUNGS, strength_at
from rules.options import whole_number
from rules.phrases import InputError
from rules.registry import game_of

_CUSTOM = "custom"
_COMPUTER = ("", "1", "c", "computer", "the computer", "ai")
_PERSON = ("2", "p", "person", "a second person", "human")


def seat_players(console: Console, start: State, rng: Random) -> list[Contestant]:
    seats = game_of(start).seats(start)
    if seats == 2:
        players = [Contestant.unnamed(0), _opponent(console, start)]
    else:
        players = [Contestant.unnamed(seat) for seat in range(_people(console, seats))]
        if len(players) < seats:
            players += [_computer(console, start)] * (seats - len(players))
    rng.shuffle(players)
    print(f"\nDrawn by lot: {players[0].name} opens.")
    return players[-start.to_move :] + players[: -start.to_move]


def _people(console: Console, seats: int) -> int:
    print(f"\nThere are {seats} seats, and the computer takes those that are left.")
    while True:
        try:
            return whole_number(console.ask("How many people play? [1] ") or 1, "that", 1, seats)
        except InputError as error:
            print(f"No: {error}.")


def _opponent(console: Console, start: State) -> Contestant:
    print("\n1  The computer\n2  A second person")
    while True:
        line = console.ask("Who is your opponent? [1] ").lower()
        if line in _COMPUTER:
            return _computer(console, start)
        if line in _PERSON:
            return Contestant.unnamed(1)
        print("Type 1 or 2, or quit.")


def _computer(console: Console, start: State) -> Contestant:
    print()
    for rung in RUNGS:
        strength = strength_at(rung)
        print(f"{rung}  {strength}" if isinstance(strength, Level) else f"{rung}  ·")
    if habits.has_habits(start):
        print(f"Or {_CUSTOM}: {Level.MEDIUM}, with probabilities of your own.")
    while True:
        line = console.ask(f"Which level? [{Level.MEDIUM}] ").lower() or Level.MEDIUM
        if line in STRENGTHS:
            return Contestant.ai(STRENGTHS[line])
        if line == _CUSTOM and habits.has_habits(start):
            return replace(Contestant.ai(Level.MEDIUM), habits=_habits(console))
        print(f"Type a level's name, or a number from {RUNGS[0]} to {RUNGS[-1]}, or quit.")


def _habits(console: Console) -> HumanLike:
    print("\nEach is from 0 to 1, and the last three add up to 1. Enter keeps the one shown.")
    while True:
        given: dict[str, float] = {}
        for name in habits.MEANINGS:
            given[name] = _probability(console, name, habits.completed(given)[name])
        try:
            return habits.habits_from(given)
        except InputError as error:
            print(f"No: {error}.")


def _probability(console: Console, name: str, default: float) -> float:
    while line := console.ask(f"{name}, that it {habits.MEANINGS[name]}? [{round(default, 6):g}] "):
        try:
            return habits.probability(line)
        except InputError as error:
            print(f"No: {error}.")
    return default
