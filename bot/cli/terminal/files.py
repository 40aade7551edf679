"""Saved games on disk."""

import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from bot.settings import SetupError
from rules import Record, read_record
from rules.phrases import InputError
from rules.record import LARGEST_FILE

_NAMES_SHOWN = 10


def load(path: Path) -> Record:
    """Warns of what the file says to no effect, since it may have been meant as a rule."""
    record = _read(path)
    if record.unused:
        names = ", ".join(record.unused[:_NAMES_SHOWN])
        if (more := len(record.unused) - _NAMES_SHOWN) > 0:
            names += f" and {more:,} more"
        print(f"gamenight: {path}: these headers had no effect: {names}.", file=sys.stderr)
    return record


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read_record(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except InputError as error:
        raise SetupError(f"{path}: {error}.") from None


def check_writable(path: Path) -> None:
    """So that nobody plays a whole game before learning that it cannot be kept."""
    if path.is_dir():
        raise SetupError(f"Cannot write {path}: it is a folder.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise SetupError(f"Cannot write {path}: its folder is missing, or it is read-only.")


def _has_content(path: Path) -> bool:
    return os.path.isfile(path) and path.stat().st_size > 0


def _taken(path: Path) -> SetupError:
    return SetupError(f"{path} holds something else. Pick another name.")


def check_replaceable(path: Path) -> Record | None:
    """A name may be a slip, so only another saved game is written over. Gives that game."""
    try:
        return _read(path) if _has_content(path) else None
    except SetupError:
        raise _taken(path) from None


def check_replaceable_by_gif(path: Path) -> None:
    if _has_content(path) and os.access(path, os.R_OK):
        with path.open("rb") as file:
            if file.read(3) != b"GIF":
                raise _taken(path)


def series_paths(path: Path) -> Iterator[Path]:
    """game.txt, then each of game-2.txt, game-3.txt and so on that is not taken."""
    yield path
    for number in count(2):
        numbered = path.with_name(f"{path.stem}-{number}{path.suffix}")
        if not path.is_file():  # A device or a pipe takes one game after another.
            yield path
        elif not os.path.lexists(numbered):
            yield numbered


def write(path: Path, data: bytes) -> None:
    """An earlier file of that name stays whole unless the new one is."""
    try:
        if path.is_file():
            target = path.resolve()
            with tempfile.TemporaryDirectory(dir=target.parent) as folder:
                draft = Path(folder, "draft")
                draft.write_bytes(data)
                draft.chmod(target.stat().st_mode)
                draft.replace(target)
        else:
            path.write_bytes(data)
    except (OSError, ValueError) as error:
        raise SetupError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from None
