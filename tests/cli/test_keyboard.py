"""`gamenight play` on a pseudo-terminal, as someone typing sees it."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager, suppress

import pytest

from rules import read_record
from tests.support.process import command, environment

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


@contextmanager
def playing(folder, *arguments, **settings):
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = environment(TERM="xterm", **settings)
    with subprocess.Popen(
        [*command(), "play", *arguments], cwd=folder, env=env, **streams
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
