"""The commands' descriptions and choices in every language. Their names stay English."""

import asyncio
import logging
from typing import Any

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes, locale_str

from bot.chat.options import CHOICE_NAMES
from bot.ui.catalogues import ENGLISH_CODE, Catalogues
from rules.phrases import Language, Phrase, translated

log = logging.getLogger(__name__)

_LONGEST = 100
_TRANSLATED = {
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
}


class _Translator(app_commands.Translator):
    def __init__(self, languages: dict[Locale, Language]) -> None:
        self._languages = languages

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        if context.location not in _TRANSLATED or locale not in self._languages:
            return None
        words, language = string.message, self._languages[locale]
        if isinstance(words, Phrase):
            text = translated(words, language)
        elif context.location is Location.choice_name:
            text = translated(CHOICE_NAMES.get(words, words), language)
        else:
            text = language.gettext(words)  # discord.py keeps an option's phrase only as its text.
        if len(text) > _LONGEST:  # Discord would refuse every command for it.
            log.warning("In %s, %r stays English, since it is too long", locale, str(words))
            return None
        return None if text == words else text


async def translated_commands(
    tree: app_commands.CommandTree[Any], catalogues: Catalogues
) -> list[Any]:
    """The catalogues are read for this alone, and let go."""
    codes = {locale: catalogues.code_for(locale.value) for locale in Locale}
    wanted = set(codes.values()) - {ENGLISH_CODE}
    read = {code: await asyncio.to_thread(catalogues.read, code) for code in wanted}
    translator = _Translator({locale: read[code] for locale, code in codes.items() if code in read})
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
