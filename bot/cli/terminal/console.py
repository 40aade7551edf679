"""Reading and writing lines, whether someone is typing or the input is piped."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import zip_longest

from rules.game import Seat, State
from rules.registry import game_of

_COLOURS = tuple(f"\033[1;{code}m" for code in (36, 33, 35, 32, 31, 34, 37, 90))
_RESET = "\033[0m"
_OTHER_SCREEN, _OWN_SCREEN, _WIPE = "\033[?1049h", "\033[?1049l", "\033[H\033[2J"


class Leaving(Exception):
    """The player said quit, or the input has ended."""


def printable(text: str) -> str:
    """Text from a file, with nothing in it that a terminal would obey."""
    return "".join(letter for letter in text if letter.isprintable())


class Console:
    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                # A plain C locale says ASCII, in which no board can be drawn.
                encoding = "utf-8" if stream.encoding == "ascii" else None
                stream.reconfigure(encoding=encoding, errors="replace")
        shown = sys.stdout.isatty()
        self.is_typed = shown and sys.stdin.isatty()
        self._obeys_codes = shown and os.environ.get("TERM") != "dumb"
        self._coloured = self._obeys_codes and not os.environ.get("NO_COLOR")
        if self.is_typed:
            with suppress(ImportError):  # Importing it is what gives input() line editing.
                import readline  # noqa: F401

    def ask(self, prompt: str) -> str:
        try:
            line = input(prompt).replace("\ufeff", "").strip()
        except EOFError:
            print()
            raise Leaving from None
        if not self.is_typed:
            print(printable(line)[:200])
        if line.lower() in ("quit", "exit"):
            raise Leaving
        return line

    def board(self, state: State, viewer: Seat | None) -> str:
        """With its grids side by side, if it has two, and each side's pieces in its colour."""
        grids = [grid.splitlines() for grid in state.text(viewer).split("\n\n")]
        rows = zip_longest(*grids, fillvalue="")
        text = "\n".join("".join(part.ljust(30) for part in row).rstrip() for row in rows)
        if not self._coloured:
            return text
        colours = {
            ord(glyph): f"{colour}{glyph}{_RESET}"
            for glyphs, colour in zip(game_of(state).glyphs, _COLOURS, strict=False)
            for glyph in glyphs
        }
        return text.translate(colours)

    @contextmanager
    def private_screen(self) -> Iterator[None]:
        """What is printed inside is gone afterwards, from the scrollback too."""
        print(_OTHER_SCREEN + _WIPE if self._obeys_codes else "", end="")
        try:
            yield
        finally:
            print(_WIPE + _OWN_SCREEN if self._obeys_codes else "\n" * 100, end="", flush=True)
