"""Keeps a second bot off a SQLite file. Both would answer every tap."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os.path import isdir, realpath

from filelock import BaseFileLock, FileLock, Timeout

from bot.db.database import StoreError
from bot.db.location import advising, is_postgres


@contextmanager
def as_sole_bot(location: str) -> Iterator[None]:
    """The system holds the lock for this process, and so frees it however the process ends."""
    with ExitStack() as stack:
        if not is_postgres(location):
            # A soft lock is a mere file, which a kill would leave in force.
            lock = FileLock(f"{realpath(location)}.lock", blocking=False, fallback_to_soft=False)
            with advising(location):
                is_ours = _take(lock, location)
            if not is_ours:
                advice = "Stop it first, or set GAMENIGHT_DATABASE to another file."
                raise StoreError(f"Another gamenight is running on {location}. {advice}")
            stack.callback(lock.release)
        yield


def _take(lock: BaseFileLock, location: str) -> bool:
    if isdir(location):  # Its lock would be left in the folder above.
        raise StoreError("it is a folder")
    try:
        lock.acquire()
    except Timeout:
        return False
    except OSError as error:
        raise StoreError(f"{error.strerror} ({lock.lock_file})") from error
    return True
