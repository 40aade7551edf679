"""The commands' descriptions and choices in every language. Their names stay English."""

import asyncio
import logging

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


class CommandTranslator(app_commands.Translator):
    """It holds every catalogue, so it is set on the tree only while the commands are synced."""

    def __init__(self, catalogues: Catalogues) -> None:
        self._catalogues = catalogues
        self._languages: dict[str, Language] = {}

    async def load(self) -> None:
        for code in {self._catalogues.code_for(locale.value) for locale in Locale} - {ENGLISH_CODE}:
            self._languages[code] = await asyncio.to_thread(self._catalogues.read, code)

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        language = self._languages.get(self._catalogues.code_for(locale.value))
        if language is None or context.location not in _TRANSLATED:
            return None
        words = string.message  # discord.py keeps an option's phrase only as its text.
        if context.location is Location.choice_name and not isinstance(words, Phrase):
            words = CHOICE_NAMES.get(words, words)
        text = translated(words, language) if isinstance(words, Phrase) else language.gettext(words)
        if len(text) > _LONGEST:  # Discord would refuse every command for it.
            log.warning("In %s, %r stays English, since it is too long", locale, str(words))
            return None
        return None if text == words else text
