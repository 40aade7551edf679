"""How the interpreter is set up for the running bot. discord.py finds orjson by itself."""

import gc
import json
import sys
from typing import Any

import discord
import orjson

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

__all__ = ["calm_the_collector", "read_any_json", "run"]
_OBJECTS_BETWEEN_COLLECTIONS = 5000


def calm_the_collector() -> None:
    """By default it takes a tenth of a busy bot's time, mostly on objects that are still in use."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def read_any_json() -> None:
    """orjson refuses half a surrogate pair, as in a cut name, and that would end the gateway."""

    def read(text: str) -> Any:
        try:
            return orjson.loads(text)
        except orjson.JSONDecodeError:
            return json.loads(text)

    discord.utils._from_json = read  # type: ignore[assignment]
