"""Which languages there are, and which of them a locale gets. Each is loaded on its first use."""

import asyncio
import hashlib
import re
import sys
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from rules import GAMES
from rules.phrases import ENGLISH, Language
from rules.registry import OUR_GAMES

ENGLISH_CODE = "en"
_FOLDER, _SUFFIX = "locales", ".po"
_NAME = re.compile(r"[a-z]{2,3}(_[A-Za-z0-9]+)*\.po")
"""Not a stray copy, such as `de (1).po`."""
_LOCALE = re.compile(r"(?P<tag>(?P<language>[a-z]+)(-[a-z0-9]+)*)([.@].+)?")
"""As Discord, a browser or POSIX writes one: `zh-TW`, `zh-Hant-HK`, `zh_TW.UTF-8`."""
_TRADITIONAL_CHINESE = re.compile(r"zh-(hant|tw|hk|mo)\b")


class Catalogues:
    def __init__(self, folder: Traversable | None = None) -> None:
        self._folder = folder or files("bot") / _FOLDER
        names = (file.name for file in self._folder.iterdir() if _NAME.fullmatch(file.name))
        self.codes = [ENGLISH_CODE, *sorted(name.removesuffix(_SUFFIX) for name in names)]
        self._by_tag = {code.partition("_")[0]: code for code in reversed(self.codes)}
        self._by_tag |= {_as_tag(code): code for code in self.codes}
        self._loaded: dict[str, Language] = {ENGLISH_CODE: ENGLISH}
        self._loading = asyncio.Lock()

    def find(self, locale: str) -> str | None:
        """Its own catalogue, or else one in its script, or else the first of its language."""
        parts = _LOCALE.fullmatch(_as_tag(locale))
        if not parts:
            return None
        same_script = "zh-tw" if _TRADITIONAL_CHINESE.match(parts["tag"]) else ""
        tags = parts["tag"], same_script, parts["language"]
        return next(filter(None, map(self._by_tag.get, tags)), None)

    def code_for(self, locale: str) -> str:
        return self.find(locale) or ENGLISH_CODE

    async def language(self, locale: str) -> Language:
        code = self.code_for(locale)
        if code not in self._loaded:
            async with self._loading:
                if code not in self._loaded:
                    self._loaded[code] = await asyncio.to_thread(self.read, code)
        return self._loaded[code]

    def read(self, code: str) -> Language:
        """Slow, and the result is not kept."""
        from bot.ui.catalogue import Catalogue

        return Catalogue(code, self.files(code))

    def names(self) -> dict[str, str]:
        """What each language calls itself. Slow the first time."""
        from bot.ui.catalogue import own_name

        return {code: own_name(code) for code in self.codes}

    def digest(self) -> str:
        """Changes with any translation, and costs no parsing."""
        digest = hashlib.sha256()
        for code in self.codes:
            for file in self.files(code):
                digest.update(code.encode() + file.read_bytes())
        return digest.hexdigest()

    def files(self, code: str) -> list[Traversable]:
        found = (folder / (code + _SUFFIX) for folder in (self._folder, *_plug_ins_folders()))
        return [file for file in found if file.is_file()]


def _as_tag(locale: str) -> str:
    return locale.lower().replace("_", "-")


def _plug_ins_folders() -> Iterator[Traversable]:
    """A plug-in keeps its catalogues in the package that holds its state's class."""
    for game in GAMES.values():
        if game.name not in OUR_GAMES and game.state_type:
            module = sys.modules.get(game.state_type.__module__)
            if package := module and module.__package__:
                yield files(package) / _FOLDER
