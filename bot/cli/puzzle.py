"""`gamenight puzzle`: find the one move that wins, and play it out against the best defence."""

import random
import textwrap
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from bot.cli.terminal.console import Console, Leaving
from bot.cli.terminal.contestant import Contestant
from bot.cli.terminal.menu import pick_from
from bot.cli.terminal.prompt import print_history, print_moves, print_rules
from bot.cli.terminal.referee import Referee
from bot.cli.terminal.sitting import Sitting
from bot.settings import SetupError
from rules import GAMES, IllegalMove, puzzles
from rules.phrases import InputError
from rules.puzzles import GRADES, PUZZLE_GAMES, Puzzle, Response

_WORDS = """\
help       the rules, and these words
moves      the legal moves
history    the moves so far
solution   give up, and see how it is won
quit       leave"""


def main(arguments: Namespace) -> int:
    console = Console()
    with suppress(Leaving):
        try:
            puzzle: Puzzle | None = _asked_for(console, arguments.game, arguments.number)
        except InputError as error:
            raise SetupError(f"{error}.") from None
        seen: set[int] = set()
        while puzzle:
            _Attempt(console, puzzle).play()
            seen.add(puzzle.number)
            puzzle = _another(console, puzzle, seen)
    return 0


def _asked_for(console: Console, game: str | None, number: int | None) -> Puzzle:
    if game is None:
        choices = [GAMES[name] for name in PUZZLE_GAMES]
        game = pick_from(console, choices, "Type a game's number or name, or quit.").name
    if number is None:
        number = puzzles.number_for_day(game, date.today().toordinal())
    return puzzles.puzzle(game, number)


def _another(console: Console, last: Puzzle, seen: set[int]) -> Puzzle | None:
    """One that spoils no day's. Piped input holds the moves of one puzzle only."""
    fresh = [n for n in puzzles.practice_numbers(last.game, last.grade) if n not in seen]
    while fresh and console.is_typed:
        answer = console.ask("Another of this grade? (y/n) ").lower()
        if answer in ("y", "yes"):
            print()
            return puzzles.puzzle(last.game, random.choice(fresh))
        if answer in ("n", "no"):
            break
    return None


class _Attempt:
    def __init__(self, console: Console, puzzle: Puzzle) -> None:
        self._console, self._puzzle = console, puzzle
        self._referee = Referee(console, None, None)
        solver, defence = Contestant("solver"), Contestant("defence")
        seats = (defence, solver) if puzzle.state.to_move else (solver, defence)
        self._sitting = Sitting(seats, puzzle.state)
        self._mistakes = 0

    def play(self) -> None:
        puzzle, sitting = self._puzzle, self._sitting
        side = sitting.game.side(puzzle.state.to_move)
        limit = f" in {puzzle.move_limit} moves" if puzzle.move_limit else ""
        print(
            f"{sitting.game.title}, puzzle {puzzle.number}: grade {puzzle.grade} of {GRADES[-1]}."
        )
        print(f"You are {side}, to move and win{limit}. Only one first move does.")
        print("Type help for the rules, solution to give up, or quit.")
        while not sitting.is_over:
            if not self._take_turn():
                sitting.steps.clear()
                print("\nThe solution:")
                self._tell(puzzles.solution(puzzle))
                self._show_the_end()
                return
        self._show_the_end()
        print(f"Solved. Wrong moves: {self._mistakes}." if self._mistakes else "Solved first time!")

    def _take_turn(self) -> bool:
        """Ask until a move still wins. False if the solver gives up."""
        sitting = self._sitting
        legal, played = sitting.state.legal_moves(), [step.move for _, step in sitting.steps]
        is_forced = len(legal) == 1 and self._console.is_typed
        if not is_forced:
            self._referee.show(sitting)
        while (move := legal[0] if is_forced else self._ask()) is not None:
            try:
                response = puzzles.respond(self._puzzle, [*played, move])
            except IllegalMove as error:
                print(f"No: {error}. Type moves to list the legal ones.")
                continue
            if response.correct:
                self._tell([move, *response.reply])
                return True
            self._refute(move, response)
        return False

    def _ask(self) -> str | None:
        sitting, limit = self._sitting, self._puzzle.move_limit
        left = f" ({limit - len(sitting.steps) // 2} left)" if limit else ""
        while True:
            line = self._console.ask(f"Your move{left}: ")
            match line.lower():
                case "help" | "?":
                    print_rules(sitting.game)
                    print(_WORDS)
                case "moves":
                    print_moves(sitting.state)
                case "history":
                    print_history(sitting)
                case "hint":
                    print("A puzzle has no hints. Type solution to give up.")
                case "solution" | "resign":
                    return None
                case word if word:
                    return line

    def _refute(self, move: str, response: Response) -> None:
        self._mistakes += 1
        step = self._sitting.state.step(move)
        in_time = " in time" if self._puzzle.move_limit and not step.state.outcome else ""
        why = f"play goes on {' '.join(response.refutation)}" if response.refutation else ""
        told = f"{step.move} does not win{in_time}: {why or 'it ends the game'}. Try again."
        print(textwrap.fill(told, 78, break_on_hyphens=False))

    def _tell(self, moves: Sequence[str]) -> None:
        for move in moves:
            self._sitting.play(move)
            print(self._sitting.told(-1))

    def _show_the_end(self) -> None:
        self._referee.show(self._sitting)
        print(self._sitting.result())
