"""The words that work at any prompt."""

import os
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bot.cli.terminal import files
from bot.cli.terminal.console import Console, Leaving
from bot.cli.terminal.sitting import Sitting
from bot.settings import SetupError
from rules import Game, Level, State, choose_move
from rules.ai import seconds_against_people
from rules.game import Seat

WORDS = """\
help       the rules, and these words
moves      the legal moves
history    the moves so far
hint       a good move, when you play the AI
review     a finished game's mistakes, and each player's accuracy
look       your own view of a game with secrets
save FILE  write the game to a file
resign     give the game up
quit       leave"""


def print_rules(game: Game) -> None:
    for paragraph in (*game.rules.splitlines(), game.example):
        print(textwrap.fill(paragraph.replace("`", ""), 78))


def print_moves(state: State) -> None:
    moves = " ".join(state.legal_moves())
    print(textwrap.fill(moves, 78, break_on_hyphens=False) or "The game is over.")


def print_history(sitting: Sitting) -> None:
    told = (f"{n + 1:>3}. {sitting.told(n)}" for n in range(len(sitting.steps)))
    print("\n".join(told) or "No move has been made.")


@dataclass(frozen=True)
class Prompt:
    console: Console
    sitting: Sitting
    seat: Seat

    def ask(self, question: str) -> str | None:
        """The first line that is not one of the words, or None if the player resigns."""
        try:
            return self._read(question)
        except Leaving:
            if not self.sitting.is_over:
                self.sitting.left_by = self.seat
            raise

    def _read(self, question: str) -> str | None:
        words: dict[str, Callable[[], None]] = {
            "help": self._help,
            "?": self._help,
            "moves": lambda: print_moves(self.sitting.state),
            "history": lambda: print_history(self.sitting),
            "hint": self._hint,
            "review": lambda: print(self.sitting.review()),
            "look": self._look,
        }
        while True:
            line = self.console.ask(question)
            word, _, rest = line.partition(" ")
            if word.lower() == "save":
                self._save(rest.strip().strip("\"'"))
            elif line.lower() in words:
                words[line.lower()]()
            elif line.lower() != "resign":
                return line
            elif self.sitting.is_over:
                print("The game is over.")
            else:
                self.sitting.resigned.append(self.seat)
                return None

    def _help(self) -> None:
        print_rules(self.sitting.game)
        print(WORDS)

    def _hint(self) -> None:
        if len(self.sitting.people) > 1 or not self.sitting.friendly:
            print("Hints are for games against the AI, outside tournaments.")
        elif self.sitting.is_over or self.sitting.state.to_move != self.seat:
            print("There is no move to make.")
        else:
            self.sitting.hints += 1
            seconds = seconds_against_people(Level.EXPERT)
            print(f"Try {choose_move(self.sitting.state, Level.EXPERT, seconds=seconds)}.")

    def _look(self) -> None:
        state = self.sitting.state
        board = self.console.board(state, self.seat)
        if board == self.console.board(state, None) or len(self.sitting.people) == 1:
            print(board)
        elif self.console.is_typed:
            with self.console.private_screen():
                print(board)
                self.console.ask("Press Enter to hide it. ")
        else:
            print("That would show it to every player.")

    def _save(self, name: str) -> None:
        if not name:
            print("Name a file, as in: save game.txt")
            return
        try:
            path = Path(os.path.expanduser(name))
            files.check_replaceable(path)
            files.write(path, self.sitting.record().dumps().encode())
        except SetupError as error:
            print(error)
        else:
            self.sitting.saved_moves = len(self.sitting.steps)
            print(f"Saved to {name}.")
