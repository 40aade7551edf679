"""The languages that the demo can be switched to."""

from typing import NamedTuple

from bot.demo.loopback.locales import LOCALES
from bot.ui.catalogues import Catalogues


class Offer(NamedTuple):
    code: str
    name: str
    locale: str


def offered_languages(catalogues: Catalogues) -> list[Offer]:
    """A language that no locale of Discord's leads to is left out: only `/settings` reaches it."""
    locales = {catalogues.code_for(locale): locale for locale in reversed(LOCALES)}
    names = catalogues.names().items()
    return [Offer(code, name, locales[code]) for code, name in names if code in locales]
