"""What installed packages offer under a group of entry points."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from importlib.metadata import EntryPoint, distributions
from inspect import currentframe
from threading import RLock
from traceback import walk_stack
from typing import TypeVar

T = TypeVar("T")


class Unfit(Exception):
    """A plug-in loaded, but cannot be used. The message says why."""


class Plugins(MutableMapping[str, T]):
    """A group's plug-ins by name: the built-in ones in their order, then the rest by name.

    It fills itself when it is first used. It cannot do so on import, because a plug-in imports
    this package, and may be what is being imported.

    `admit(name, loaded)` gives what to keep, or raises to have it skipped. `built_in` holds
    entry points such as `{"mancala": "rules.mancala:GAME"}`, which need not be installed.
    """

    def __init__(
        self,
        group: str,
        admit: Callable[[str, object], T],
        built_in: Mapping[str, str] | None = None,
    ) -> None:
        self._group = group
        self._admit = admit
        self._built_in = built_in or {}
        self._loaded: dict[str, T] = {}
        self._broken: dict[str, str] = {}
        self._waiting: list[EntryPoint] | None = None
        self._is_loading = False
        self._is_complete = False
        self._lock = RLock()

    def broken(self) -> dict[str, str]:
        """Why each entry point that was skipped did not load."""
        self._fill()
        return dict(self._broken)

    def __getitem__(self, name: str) -> T:
        return self._filled()[name]

    def __setitem__(self, name: str, value: T) -> None:
        self._filled()[name] = value

    def __delitem__(self, name: str) -> None:
        del self._filled()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._filled())

    def __len__(self) -> int:
        return len(self._filled())

    def __repr__(self) -> str:
        return repr(self._filled())

    def _filled(self) -> dict[str, T]:
        if not self._is_complete:
            self._fill()
        return self._loaded

    def _fill(self) -> None:
        with self._lock:
            if self._is_loading:  # A plug-in that looks in here sees those before it.
                return
            self._is_loading = True
            try:
                if self._waiting is None:
                    self._waiting = self._entry_points()
                for entry in list(self._waiting):
                    if self._settle(entry):
                        self._waiting.remove(entry)
                self._is_complete = not self._waiting
            finally:
                self._is_loading = False

    def _entry_points(self) -> list[EntryPoint]:
        installed: set[tuple[str, str]] = set()
        for package in distributions():
            try:
                entries = package.entry_points.select(group=self._group)
                installed.update((entry.name, entry.value) for entry in entries)
            except Exception as error:  # One package's bad metadata must not hide the others.
                if self._group in (package.read_text("entry_points.txt") or ""):
                    self._broken[package.name] = f"its entry points cannot be read: {error}"
        pairs = dict.fromkeys((*self._built_in.items(), *sorted(installed)))
        return [EntryPoint(name, value, self._group) for name, value in pairs]

    def _settle(self, entry: EntryPoint) -> bool:
        """Keep it or skip it; or say that it must wait until its package has been imported."""
        try:
            if entry.name in self:
                raise Unfit(f"the name {entry.name!r} is taken, so {entry.value} is left out")
            self[entry.name] = self._admit(entry.name, entry.load())
        except Unfit as error:
            self._broken[entry.name] = str(error)
        except (Exception, SystemExit) as error:
            if isinstance(error, ImportError | AttributeError) and _is_being_imported(entry):
                return False
            self._broken[entry.name] = f"{type(error).__name__}: {error}"
        return True


def _is_being_imported(entry: EntryPoint) -> bool:
    """Whether its module, or a package around it, is what led here and has yet to finish."""
    running = (
        frame.f_globals.get("__name__")
        for frame, _line in walk_stack(currentframe())
        if frame.f_code.co_name == "<module>"
    )
    module = entry.value.partition(":")[0].strip()
    return any(f"{module}.".startswith(f"{name}.") for name in running)
