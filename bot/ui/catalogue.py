"""One language, read from gettext files. Importing this loads Babel, which English does without."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from gettext import GNUTranslations, c2py
from importlib.resources.abc import Traversable
from io import BytesIO, StringIO
from string import Formatter

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal

from rules.phrases import Language

log = logging.getLogger(__name__)

_SPELT_OUT, _COUNTS = 2, range(200)
_SHORT_NAMES = {"zh_CN": "简体中文", "zh_TW": "繁體中文"}
"""Babel's two names begin alike, and a phone would cut off what tells them apart."""
_ILL_QUOTED = re.compile(r'(?m)^(?![ \t]*(#|(msg\S+ +)?"(?:[^"\\\n]++|\\.)*+"[ \t]*$|[ \t]*$))')


class Unreadable(Exception):
    """A file is no catalogue. The message says why."""


class Catalogue(Language):
    def __init__(self, code: str, files: Iterable[Traversable]) -> None:
        """Of several files, the first that has a string gives it."""
        super().__init__()
        self._locale = Locale.parse(code)
        for file in files:
            try:
                self.add_fallback(_compiled(file))
            except Unreadable as error:
                log.warning("The catalogue %s is left out: %s", file, error)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)

    together = listed

    def number(self, number: float) -> str:
        return format_decimal(number, locale=self._locale)


def own_name(code: str) -> str:
    name = _SHORT_NAMES.get(code) or Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


def entries_in(file: Traversable) -> Catalog:
    try:
        text = StringIO(file.read_bytes().decode("utf-8-sig"), newline=None)
        _check_quotes(text.getvalue())
        entries = read_po(text, file.name.removesuffix(".po"), abort_invalid=True)
        c2py(entries.plural_expr)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"line {line} is not UTF-8; save the file as UTF-8") from error
    except PoFileError as error:
        raise Unreadable(f"line {error.lineno + 1} is not gettext: {error.line!r}") from error
    except (OSError, ValueError) as error:
        raise Unreadable(str(error)) from error
    entries.charset = "utf-8"
    return entries


def _check_quotes(text: str) -> None:
    """Babel would drop a line's first and last character, whatever they are."""
    if found := _ILL_QUOTED.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Unreadable(f'line {line} is not gettext, whose texts stand in " and escape it as \\"')


def _compiled(file: Traversable) -> GNUTranslations:
    entries = entries_in(file)
    for message, fault in faults_in(entries):
        if is_translated(message):
            log.warning("%s: %r stays English, since %s", file, forms_of(message.id)[0], fault)
        message.flags.add("fuzzy")
    compiled = BytesIO()
    write_mo(compiled, entries)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else [*(text or [""])]


def is_translated(message: Message) -> bool:
    return not message.fuzzy and all(form.strip() for form in forms_of(message.string))


def placeholders_in(*templates: str) -> set[str]:
    """Each as it is written between its braces."""
    return {
        name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec)
        for template in templates
        for _text, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def faults_in(entries: Catalog) -> Iterator[tuple[Message, str]]:
    """The strings that cannot be used, and why."""
    for_many = set(map(c2py(entries.plural_expr), _COUNTS[_SPELT_OUT + 1 :]))
    for message in entries:
        if message.id and (fault := _fault_in(message, for_many)):
            yield message, fault


def _fault_in(message: Message, for_many: set[int]) -> str | None:
    """A plural form that is only for one or two may leave out the count, as “one game” does."""
    if not is_translated(message):
        return "it is marked fuzzy" if message.fuzzy else "it is not translated"
    for index, form in enumerate(forms_of(message.string)):
        try:
            known, used = placeholders_in(*forms_of(message.id)), placeholders_in(form)
        except ValueError as error:
            return f"its braces do not pair up ({error})"
        spared = {"count"} if message.pluralizable and index not in for_many else set()
        if unknown := used - known:
            return f"it has {{{min(unknown)}}}, which the English has not"
        if lacking := known - used - spared:
            return f"it lacks {{{min(lacking)}}}"
    return None
