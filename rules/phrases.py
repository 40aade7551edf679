"""Words that a player reads, kept in a form that can be put into another language."""

from collections.abc import Iterable, Mapping, Sequence
from gettext import NullTranslations
from typing import Any, Self


class Language(NullTranslations):
    """As it is, English."""

    def listed(self, items: Sequence[str]) -> str:
        return ", ".join(items)

    def number(self, number: float) -> str:
        return f"{number:.12g}"


ENGLISH = Language()


class Phrase(str):
    """It is its English text, and remembers the template and the values that made it."""

    template: str
    plural: str | None
    values: Mapping[str, Any]

    def __new__(cls, template: str, plural: str | None, values: Mapping[str, Any]) -> Self:
        self = super().__new__(cls, _filled(ENGLISH, template, plural, values))
        self.template, self.plural, self.values = template, plural, values
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.template, self.plural, self.values


class Several(str):
    """A list as a value of a phrase, since languages differ in how they join one."""

    items: tuple[str, ...]

    def __new__(cls, items: Iterable[str]) -> Self:
        items = tuple(items)
        self = super().__new__(cls, ENGLISH.listed(items))
        self.items = items
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.items,)


def phrase(template: str, /, **values: object) -> Phrase:
    """Mark words for translation. The template is a literal, with `{name}` for each value."""
    return Phrase(template, None, values)


def counted(one: str, many: str, count: int, /, **values: object) -> Phrase:
    """The same, for words that depend on `{count}`."""
    return Phrase(one, many, {"count": count, **values})


def translated(words: str, language: Language) -> str:
    """Plain text, such as a plug-in game may give, stays as it is."""
    if isinstance(words, Phrase):
        return _filled(language, words.template, words.plural, words.values)
    if isinstance(words, Several):
        return language.listed([translated(item, language) for item in words.items])
    return words


def _filled(
    language: Language, template: str, plural: str | None, values: Mapping[str, Any]
) -> str:
    if plural is None:
        text = language.gettext(template)
    else:
        text = language.ngettext(template, plural, values["count"])
        values = {**values, "count": language.number(values["count"])}
    return text.format_map({name: translated(value, language) for name, value in values.items()})


class InputError(ValueError):
    """What someone typed or sent is at fault, and not the program. The message says how."""

    @property
    def words(self) -> str:
        """The message, still as a `Phrase` if it was given as one."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)
