"""`gamenight play` on a pseudo-terminal, as someone typing sees it."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager, suppress
from functools import partial

import pytest

from harness.process import command, environment
from rules import read_record
from rules.puzzles import practice_numbers, puzzle

pty = pytest.importorskip("pty")
COLOUR = "\033[1;36m"


class Keyboard:
    def __init__(self, process, terminal):
        self.process, self.terminal = process, terminal

    def until(self, words):
        shown = b""
        while words.encode() not in shown:
            shown += os.read(self.terminal, 4096)
        return shown.decode()

    def type(self, keys, until):
        os.write(self.terminal, keys.encode())
        return self.until(until)

    def finish(self, keys):
        """All that is shown until the program ends."""
        os.write(self.terminal, keys.encode())
        shown = b""
        with suppress(OSError):
            while more := os.read(self.terminal, 4096):
                shown += more
        assert self.process.wait() == 0
        return shown.decode()


@contextmanager
def playing(folder, *arguments, verb="play", **settings):
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = environment(TERM="xterm", **settings)
    # A shell makes a background job ignore Ctrl-C, and its children too.
    hears = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*command(), verb, *arguments], cwd=folder, env=env, preexec_fn=hears, **streams
    ) as process:
        os.close(theirs)
        try:
            yield Keyboard(process, ours)
        finally:
            process.kill()
            os.close(ours)


@pytest.mark.parametrize("settings", [{}, {"NO_COLOR": "1"}])
def test_the_board_is_coloured_unless_no_color_is_set(tmp_path, settings):
    with playing(tmp_path, "mancala", **settings) as keyboard:
        assert (COLOUR in keyboard.until("to move: ")) == (not settings)


def test_a_line_can_be_edited_and_ctrl_c_saves(tmp_path):
    with playing(tmp_path, "dots", "--o", "human", "--save", "g.txt") as keyboard:
        keyboard.until("to move: ")
        keyboard.type("2r\x01b\n", until="(player 2) to move: ")
        # Python's readline misses a signal that comes between its prompt and its wait for a key.
        while keyboard.process.poll() is None:
            keyboard.process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                keyboard.process.wait(10)
        assert "Traceback" not in keyboard.until("Saved to g.txt")
        assert keyboard.process.wait() == 130
    assert read_record((tmp_path / "g.txt").read_bytes()).moves == ["b2r"]


def test_each_fleet_is_laid_out_on_a_screen_that_is_then_wiped(tmp_path):
    with playing(tmp_path, "battleship", "--o", "human", NO_COLOR="1") as keyboard:
        shown = keyboard.until("Press Enter. ")
        shown += keyboard.type("\n", until="Layout: ")
        shown += keyboard.type("a1r5\n", until="Layout: ")
        for prompt in ("Press Enter. ", "Layout: ", "to move: "):
            shown += keyboard.type("\n", until=prompt)
    assert "A ▲ ▲ ▲ ▲ ▲" in shown
    left_on_screen = re.sub(r"\033\[\?1049h.*?\033\[\?1049l", "", shown, flags=re.DOTALL)
    assert re.search(r"\nA ", left_on_screen), "the players' own board stays"
    assert not re.search(r"\n[A-J] [^\n]*[▲■]", left_on_screen)


@pytest.mark.parametrize(("level", "name"), [("4", "rung 4 AI"), ("Moderate", "medium AI")])
def test_the_menu_has_a_title_and_asks_for_the_opponent_and_the_level(tmp_path, level, name):
    with playing(tmp_path, NO_COLOR="1") as keyboard:
        assert "G A M E N I G H T" in keyboard.until("Which game? ")
        keyboard.type("mancala\n", until="opponent? [1] ")
        assert "Type 1 or 2" in keyboard.type("3\n", until="opponent? [1] ")
        keyboard.type("1\n", until="level? [medium] ")
        assert "from 1 to 8" in keyboard.type("custom\n", until="level? [medium] ")
        keyboard.type(f"{level}\n", until="to move: ")
        assert f"({name}) wins" in keyboard.type("resign\n", until="Rematch?")


def test_the_lot_may_fall_to_either_side_and_whoever_it_names_opens(tmp_path):
    openers = set()
    for seed in ("0", "1"):
        with playing(tmp_path, "--seed", seed, "--option", "first=1") as keyboard:
            keyboard.until("Which game? ")
            keyboard.type("1\n", until="opponent? [1] ")
            shown = keyboard.type("2\n", until="to move: ")
        opener = re.search("Drawn by lot: (.*) opens", shown)[1]
        assert f"O ({opener}) to move: " in shown
        openers.add(opener)
    assert openers == {"player 1", "player 2"}


def test_a_seat_flag_leaves_the_menu_only_the_game_to_ask_for(tmp_path):
    with playing(tmp_path, "--o", "easy") as keyboard:
        keyboard.until("Which game? ")
        assert "opponent" not in keyboard.type("1\n", until="X (player 1) to move: ")


def test_the_menu_takes_probabilities_and_asks_again_for_bad_ones(tmp_path):
    with playing(tmp_path, "--seed", "0", NO_COLOR="1") as keyboard:
        keyboard.until("Which game? ")
        keyboard.type("1\n", until="opponent? [1] ")
        keyboard.type("\n", until="level? [medium] ")
        keyboard.type("custom\n", until="corner? [0.9] ")
        assert "from 0 to 1" in keyboard.type("often\n", until="corner? [0.9] ")
        for keys, prompt in (("\n", "threat? [0.9] "), ("0.5\n", "[0.25] "), ("0.4\n", "[0.1] ")):
            keyboard.type(keys, until=prompt)
        assert "must add up to 1" in keyboard.type("0.3\n", until="corner? [0.9] ")
        for keys, prompt in (("0\n", "threat? [0.9] "), ("1\n", "[0] "), ("\n", "[0] ")):
            keyboard.type(keys, until=prompt)
        keyboard.type("\n", until="X (player 1) to move: ")
        assert re.search(r"AI\) plays [2468]", keyboard.type("5\n", until="to move: "))


@pytest.mark.parametrize(
    ("flags", "lines", "is_lost"),
    [
        ("--o human", ["5"], True),
        ("--o human", ["save g.txt", "5"], True),
        ("--o human", ["5", "save g.txt"], False),
        ("--o human --save g.txt", ["5"], False),
        ("--o easy", ["5"], False),
    ],
)
def test_quitting_loses_only_an_unsaved_game_between_two_people(tmp_path, flags, lines, is_lost):
    with playing(tmp_path, "tictactoe", *flags.split()) as keyboard:
        keyboard.until("to move: ")
        for line in lines:
            keyboard.type(f"{line}\n", until="to move: ")
        shown = keyboard.finish("quit\n")
    assert ("wins" in shown) == is_lost
    assert ("X (player 1) wins: O (player 2) quit." in shown) == is_lost


def test_a_puzzle_is_followed_by_one_for_practice_at_the_same_grade(tmp_path):
    with playing(tmp_path, "morris", "3", verb="puzzle") as keyboard:
        keyboard.until(f"({puzzle('morris', 3).move_limit} left): ")
        keyboard.type("solution\n", until="(y/n) ")
        shown = keyboard.type("y\n", until="left): ")
    assert int(re.search(r"puzzle (\d+)", shown)[1]) in practice_numbers("morris", 3)
