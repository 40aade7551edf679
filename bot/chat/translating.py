"""The commands' descriptions and choices in every language. Their names stay English."""

import logging
from typing import Any

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes, locale_str

from bot.chat.options import CHOICE_NAMES
from bot.jobs.pool import Pool, Urgency
from bot.ui.catalogues import ENGLISH_CODE, Catalogues, translations
from rules.phrases import Phrase

log = logging.getLogger(__name__)

_LONGEST = 100
_TRANSLATED = {
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
}


_Key = tuple[str, str]


class _Translator(app_commands.Translator):
    """With no texts yet, it only notes which are asked for."""

    def __init__(self) -> None:
        self.asked: dict[_Key, str] = {}
        self.texts: dict[Locale, dict[_Key, str]] = {}

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        if context.location not in _TRANSLATED:
            return None
        words = string.message  # discord.py keeps an option's phrase only as its text.
        if context.location is Location.choice_name and not isinstance(words, Phrase):
            words = CHOICE_NAMES.get(words, words)
        key = getattr(words, "context", ""), str(words)
        self.asked[key] = words
        text = self.texts.get(locale, {}).get(key, words)
        if len(text) > _LONGEST:  # Discord would refuse every command for it.
            log.warning("In %s, %r stays English, since it is too long", locale, str(words))
            return None
        return None if text == words else text


async def translated_commands(
    tree: app_commands.CommandTree[Any], catalogues: Catalogues
) -> list[Any]:
    """The catalogues are read in a process that then ends: they would leave 15 MB in this one."""
    codes = {locale: catalogues.code_for(locale.value) for locale in Locale}
    if not (languages := set(codes.values()) - {ENGLISH_CODE}):
        return [each.to_dict(tree) for each in tree.get_commands()]
    translator, pool = _Translator(), Pool(1)

    async def described() -> list[Any]:
        return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]

    await described()
    asked = translator.asked
    try:
        for code in languages:
            work = code, catalogues.files(code), list(asked.values())
            texts = dict(
                zip(asked, await pool.run(Urgency.TURN, 0, translations, *work), strict=True)
            )
            translator.texts |= {locale: texts for locale in codes if codes[locale] == code}
    finally:
        await pool.close()
    return await described()
