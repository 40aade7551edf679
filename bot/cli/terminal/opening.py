"""What someone at the keyboard is asked before a game that they pick from the menu."""

from dataclasses import replace
from random import Random

from bot.cli.terminal import habits
from bot.cli.terminal.console import Console
from bot.cli.terminal.contestant import STRENGTHS, Contestant
from rules import HumanLike, Level, State
from rules.ai.levels import RUNGS, strength_at
from rules.phrases import InputError

_CUSTOM = "custom"
_COMPUTER = ("", "1", "c", "computer", "the computer", "ai")
_PERSON = ("2", "p", "person", "a second person", "human")


def seat_players(console: Console, start: State, rng: Random) -> tuple[Contestant, Contestant]:
    players = [Contestant("player 1"), _opponent(console, start)]
    rng.shuffle(players)
    opener, other = players
    print(f"\nDrawn by lot: {opener.name} opens.")
    return (other, opener) if start.to_move else (opener, other)


def _opponent(console: Console, start: State) -> Contestant:
    print("\n1  The computer\n2  A second person")
    while True:
        line = console.ask("Who is your opponent? [1] ").lower()
        if line in _COMPUTER:
            return _computer(console, start)
        if line in _PERSON:
            return Contestant("player 2")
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
