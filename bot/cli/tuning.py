"""How the interpreter is set up for the running bot. discord.py finds orjson by itself."""

import gc
import sys

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

__all__ = ["calm_the_collector", "run"]
_OBJECTS_BETWEEN_COLLECTIONS = 5000


def calm_the_collector() -> None:
    """By default it takes a tenth of a busy bot's time, mostly on objects that are still in use."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
