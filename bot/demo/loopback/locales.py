"""Discord's locales, and the rules for commands that are translated into them."""

from bot.demo.loopback.payloads import DEFAULT_LOCALE, Json
from bot.demo.loopback.refusals import Malformed

LOCALES = (
    *(DEFAULT_LOCALE, "en-GB", "es-ES", "es-419", "zh-CN", "zh-TW", "pt-BR", "sv-SE"),
    *("bg", "cs", "da", "de", "el", "fi", "fr", "hi", "hr", "hu", "id", "it"),
    *("ja", "ko", "lt", "nl", "no", "pl", "ro", "ru", "th", "tr", "uk", "vi"),
)
"""Of those that share a language, the usual one comes first."""
_FALLBACKS = {"en-US": "en-GB", "en-GB": "en-US", "es-419": "es-ES"}
_LONGEST_NAME, _LONGEST_TEXT, _LARGEST_COMMAND = 32, 100, 8000


def localized(part: Json, field: str, locale: str) -> str:
    """The `name` or `description` of a command, an option or a choice, as a client shows it."""
    versions = _translations(part, field)
    return versions.get(locale) or versions.get(_FALLBACKS.get(locale, "")) or str(part[field])


def check_localizations(command: Json) -> None:
    if (size := _checked_size(command)) > _LARGEST_COMMAND:
        raise Malformed(f"/{command['name']} has {size} characters, over {_LARGEST_COMMAND}")


def _translations(part: Json, field: str) -> dict[str, str]:
    return part.get(f"{field}_localizations") or {}


def _checked_size(part: Json) -> int:
    size = _longest(part, "name", _LONGEST_NAME) + _longest(part, "description", _LONGEST_TEXT)
    for choice in part.get("choices") or ():
        size += _longest(choice, "name", _LONGEST_TEXT) + len(str(choice["value"]))
    return size + sum(map(_checked_size, part.get("options") or ()))


def _longest(part: Json, field: str, limit: int) -> int:
    """Only a field's longest version counts toward its command's size."""
    versions = _translations(part, field)
    for locale, text in versions.items():
        if locale not in LOCALES:
            raise Malformed(f"{locale!r} is not a locale")
        if not 1 <= len(text) <= limit:
            raise Malformed(f"the {field} of {part['name']!r} in {locale} is not 1 to {limit} long")
    return max(map(len, (part.get(field) or "", *versions.values())))
