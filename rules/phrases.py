"""Words that a player reads, kept in a form that can be put into another language."""

from collections.abc import Iterable, Mapping, Sequence
from gettext import NullTranslations
from typing import Any, Self


class Language(NullTranslations):
    """As it is, English."""

    def listed(self, items: Sequence[str]) -> str:
        return ", ".join(items)

    def together(self, items: Sequence[str]) -> str:
        """A list that is the subject of a sentence."""
        return " and ".join(filter(None, (self.listed(items[:-1]), *items[-1:])))

    def number(self, number: float) -> str:
        return f"{number}" if isinstance(number, int) else f"{number:.12g}"


ENGLISH = Language()


class Phrase(str):
    """It is its English text, and remembers the template and the values that made it."""

    template: str
    plural: str | None
    values: Mapping[str, Any]
    context: str

    def __new__(
        cls, template: str, plural: str | None, values: Mapping[str, Any], context: str = ""
    ) -> Self:
        self = super().__new__(cls, _filled(ENGLISH, template, plural, values, context))
        self.template, self.plural, self.values, self.context = template, plural, values, context
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.template, self.plural, self.values, self.context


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


class Grouped(int):
    """A count that English, too, writes with a comma between its thousands."""

    def __format__(self, _spec: str) -> str:
        return f"{int(self):,}"


def phrase(template: str, /, **values: object) -> Phrase:
    """Mark words for translation. The template is a literal, with `{name}` for each value."""
    return Phrase(template, None, values)


def phrase_in(context: str, template: str, /, **values: object) -> Phrase:
    """The same, for English that has another meaning elsewhere."""
    return Phrase(template, None, values, context)


def counted(one: str, many: str, count: int, /, **values: object) -> Phrase:
    """For words that depend on `{count}`."""
    return Phrase(one, many, {"count": count, **values})


def translated(words: str, language: Language) -> str:
    """Plain text, such as a plug-in game may give, stays as it is."""
    if isinstance(words, Phrase):
        return _filled(language, words.template, words.plural, words.values, words.context)
    if isinstance(words, Several):
        return language.listed([translated(item, language) for item in words.items])
    return words


def _filled(
    language: Language, template: str, plural: str | None, values: Mapping[str, Any], context: str
) -> str:
    if plural is None:
        text = language.pgettext(context, template) if context else language.gettext(template)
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
