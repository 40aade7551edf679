"""Each module here is one format, which it names `FORMAT`."""

import pkgutil
from importlib import import_module

from rules.tournament.format import Format

DEFAULT_FORMAT = "round-robin"
_found = (
    import_module(f"{__name__}.{file.name}").FORMAT for file in pkgutil.iter_modules(__path__)
)
FORMATS: dict[str, type[Format]] = {
    kind.name: kind for kind in sorted(_found, key=lambda kind: kind.name != DEFAULT_FORMAT)
}
