"""Runs a game at the keyboard: shows the board, asks for moves and plays the AI's."""

import time
from random import Random

from bot.cli.terminal.console import Console
from bot.cli.terminal.prompt import Prompt
from bot.cli.terminal.sitting import Sitting
from rules import IllegalMove, Level, choose_move
from rules.ai import seconds_against_people
from rules.ai.levels import Strength
from rules.definition import Setup
from rules.game import Seat
from rules.phrases import InputError

_WATCHING_DELAY = 0.5
_STAND_IN = Level.MEDIUM


class Referee:
    def __init__(self, console: Console, seed: int | None, delay: float | None) -> None:
        self._console = console
        self.rng = Random(seed)
        self._repeats = seed is not None
        self._delay = delay

    def show(self, sitting: Sitting) -> None:
        """With several people at the keyboard, the board is the one that a spectator sees."""
        viewer = sitting.people[0] if len(sitting.people) == 1 else None
        state, side = sitting.state, sitting.game.side
        print(f"\n{self._console.board(state, viewer)}")
        if scores := state.view(viewer).scores:
            print("Score:", ", ".join(f"{side(seat)} {n}" for seat, n in enumerate(scores)))

    def play(self, sitting: Sitting, set_up: bool) -> None:
        if set_up:
            self._set_up(sitting)
        while not sitting.is_over:
            seat = sitting.state.to_move
            if level := _STAND_IN if seat in sitting.resigned else sitting.players[seat].level:
                self._ai_turn(sitting, level)
            else:
                self._own_turn(sitting)
        self.show(sitting)
        print(sitting.result())

    def _ai_turn(self, sitting: Sitting, level: Strength) -> None:
        delay = self._delay
        if not sitting.people:
            self.show(sitting)
            if delay is None and self._console.is_typed:
                delay = _WATCHING_DELAY
        time.sleep(delay or 0)
        seconds = seconds_against_people(level) if sitting.people and not self._repeats else None
        habits = sitting.players[sitting.state.to_move].habits
        sitting.play(choose_move(sitting.state, habits or level, self.rng, seconds))
        print(sitting.told(-1), flush=True)

    def _own_turn(self, sitting: Sitting) -> None:
        self.show(sitting)
        seat = sitting.state.to_move
        prompt = Prompt(self._console, sitting, seat)
        while (move := prompt.ask(f"{sitting.name(seat)} to move: ")) is not None:
            if not move:
                continue
            try:
                sitting.play(move)
            except IllegalMove as error:
                print(f"No: {error}. Type moves to list the legal ones.")
            else:
                print(sitting.told(-1))
                return
        if not sitting.is_over:
            print(f"{sitting.name(seat)} resigns, and the {_STAND_IN.player_name} plays on.")

    def _set_up(self, sitting: Sitting) -> None:
        """Let each person arrange their secret pieces. Piped input holds only moves."""
        setup = sitting.game.setup
        if setup is None or not self._console.is_typed:
            return
        for seat in sitting.people:
            prompt = Prompt(self._console, sitting, seat)
            if len(sitting.people) > 1 and not sitting.is_over:
                prompt.ask(f"Only {sitting.name(seat)} should look now. Press Enter. ")
            with self._console.private_screen():
                while (
                    seat not in sitting.resigned
                    and not sitting.is_over
                    and self._arrange(sitting, setup, seat, prompt)
                ):
                    pass

    def _arrange(self, sitting: Sitting, setup: Setup, seat: Seat, prompt: Prompt) -> bool:
        """One try at a layout. Says whether the player wants another."""
        print(self._console.board(sitting.start, seat))
        print(f"Press Enter to keep this layout, or type shuffle, or {setup.by_hand}.")
        line = prompt.ask("Layout: ")
        if not line:
            return False
        try:
            if line.lower() == "shuffle":
                sitting.start = setup.shuffle(sitting.start, seat, self.rng)
            else:
                for index, placement in enumerate(line.replace(",", " ").split()):
                    sitting.start = setup.place(sitting.start, seat, index, placement, self.rng)
        except InputError as error:
            print(f"No: {error}.")
        return True
