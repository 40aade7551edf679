"""What installed packages offer under a group of entry points."""

import sys
from collections.abc import Callable, Mapping
from importlib.metadata import EntryPoint, distributions
from threading import RLock
from typing import Any, TypeVar

T = TypeVar("T")


class Unfit(Exception):
    """A plug-in loaded, but cannot be used. The message says why."""


class Plugins(dict[str, T]):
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
        self._broken: dict[str, str] = {}
        self._waiting: list[EntryPoint] | None = None
        self._is_loading = False
        self._is_complete = False
        self._lock = RLock()

    def broken(self) -> dict[str, str]:
        """Why each entry point that was skipped did not load."""
        self._fill()
        return dict(self._broken)

    # Every move makes these two look-ups, so they are spared the wrapper below.
    def __missing__(self, name: str) -> T:
        if name not in self:
            raise KeyError(name)
        return self[name]

    def __contains__(self, name: object) -> bool:
        if not self._is_complete:
            self._fill()
        return dict.__contains__(self, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.copy(),)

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
    parts = entry.value.partition(":")[0].strip().split(".")
    modules = (sys.modules.get(".".join(parts[:end])) for end in range(1, len(parts) + 1))
    # Only this flag of the import system tells a half-run module from one that lacks the name.
    return any(getattr(getattr(each, "__spec__", None), "_initializing", False) for each in modules)


def _filling_first(method: Callable[..., Any]) -> Callable[..., Any]:
    def filled(self: Plugins[Any], /, *args: Any, **keywords: Any) -> Any:
        for each in (self, *args):
            if isinstance(each, Plugins) and not each._is_complete:
                each._fill()
        return method(self, *args, **keywords)

    return filled


# dict's methods do not go through each other, so each of the rest has to be wrapped.
for _name in (
    *("__iter__", "__len__", "__reversed__", "__repr__"),
    *("__eq__", "__ne__", "__or__", "__ror__", "__ior__", "__setitem__", "__delitem__"),
    *("get", "keys", "values", "items", "copy", "pop", "popitem", "setdefault", "update", "clear"),
):
    setattr(Plugins, _name, _filling_first(getattr(dict, _name)))
