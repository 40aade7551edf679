"""One language, read from gettext files. Importing this loads Babel, which English does without."""

import logging
from collections.abc import Iterable, Sequence
from gettext import GNUTranslations
from importlib.resources.abc import Traversable
from io import BytesIO
from string import Formatter

from babel import Locale
from babel.lists import format_list
from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal

from rules.phrases import Language

log = logging.getLogger(__name__)


class Catalogue(Language):
    def __init__(self, code: str, files: Iterable[Traversable]) -> None:
        """Of several files, the first that has a string gives it."""
        super().__init__()
        self._locale = Locale.parse(code)
        for file in files:
            try:
                self.add_fallback(_compiled(file))
            except (OSError, ValueError, LookupError, PoFileError) as error:
                log.warning("The catalogue %s cannot be read, so it is left out: %s", file, error)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)

    def number(self, number: float) -> str:
        return format_decimal(number, locale=self._locale)


def own_name(code: str) -> str:
    name = Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


def _compiled(file: Traversable) -> GNUTranslations:
    entries = read_po(BytesIO(file.read_bytes().decode("utf-8-sig").encode()), abort_invalid=True)
    for message in entries:
        if message.id and any(forms_of(message.string)) and (fault := fault_in(message)):
            log.warning("%s: %r stays English, since %s", file, forms_of(message.id)[0], fault)
            message.flags.add("fuzzy")
    compiled = BytesIO()
    write_mo(compiled, entries)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else [*(text or [""])]


def placeholders_in(template: str) -> set[tuple[str, str | None, str | None]]:
    fields = Formatter().parse(template)
    return {
        (name, spec, conversion) for _text, name, spec, conversion in fields if name is not None
    }


def fault_in(message: Message) -> str | None:
    """A plural form may leave out the count, as “one game” does."""
    known = {field for source in forms_of(message.id) for field in placeholders_in(source)}
    needed = {field for field in known if not (message.pluralizable and field[0] == "count")}
    for form in forms_of(message.string):
        try:
            used = placeholders_in(form)
        except ValueError as error:
            return f"its braces do not pair up ({error})"
        if not form:
            return "one of its forms is empty"
        if odd := (used - known) | (needed - used):
            return f"it does not use {{{min(field[0] for field in odd)}}} as the English does"
    return None
