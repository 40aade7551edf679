"""Exact Mancala endgames, from the solver in kalah.c."""

import ctypes
import os
import shlex
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.mancala import MancalaState

MOST_SEEDS = 31


@cache
def _solver() -> Callable[[bytes, bool], int]:
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/kalah.so"
        compiler = shlex.split(os.environ.get("CC", "cc"))
        subprocess.run([*compiler, "-O2", "-shared", "-fPIC", "-o", library, source], check=True)
        return ctypes.CDLL(library).kalah_value


def in_play(state: MancalaState) -> int:
    return sum(state.pits(0) + state.pits(1))


def margin(state: MancalaState, seat: int) -> int:
    """By how many seeds this seat ends ahead, if both sides play perfectly."""
    if in_play(state) > MOST_SEEDS:
        raise ValueError(f"the solver takes at most {MOST_SEEDS} seeds in play")
    mover, other = state.to_move, 1 - state.to_move
    gain = _solver()(bytes(state.pits(mover) + state.pits(other)), state.empty_capture)
    lead = state.scores[mover] - state.scores[other] + gain
    return lead if seat == mover else -lead


def perfect_moves(state: MancalaState) -> list[str]:
    margins = {move: margin(state.play(move), state.to_move) for move in state.legal_moves()}
    return [move for move in margins if margins[move] == max(margins.values())]
