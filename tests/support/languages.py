"""Languages that only tests speak."""

import re
from functools import cache
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.locales.template import template
from bot.ui.catalogue import forms_of
from rules import GAMES
from rules.phrases import Language


class Bracketed(Language):
    def gettext(self, message):
        return f"[{message}]"

    def pgettext(self, _context, message):
        return f"[{message}]"

    def ngettext(self, one, many, count):
        return f"[{one if count == 1 else many}]"


SERVERS, MEMBERS = "ja", "zh-CN"
"""The locales that the two pseudo-languages take. Neither joins a list with Latin letters."""
_ALPHABETS = {SERVERS: 0xE000, MEMBERS: 0xE100}
_FIRST_STRING = 0xE200
_LIST_JOINTS = {ord("、"): ", ", ord("和"): ", "}
_ENGLISH = {start + ord(c): c for start in _ALPHABETS.values() for c in ascii_letters}
_PSEUDO = re.compile("[\ue000-\uf8ff]")


@cache
def source():
    return template()


@cache
def _strings():
    return [message for message in source() if message.id]


def in_pseudo(text, locale):
    letters = {ord(letter): _ALPHABETS[locale] + ord(letter) for letter in ascii_letters}
    return re.sub(
        r"\{\w+\}|[^{]+", lambda m: m[0] if "{" in m[0] else m[0].translate(letters), text
    )


def in_english(text):
    return _PSEUDO.sub("", text.translate(_ENGLISH | _LIST_JOINTS))


def locales_in(text):
    starts = {ord(letter) & 0xFF00 for letter in _PSEUDO.findall(text)}
    return {locale for locale, start in _ALPHABETS.items() if start in starts}


def strings_in(text):
    """The catalogue's entries that a text in a pseudo-language was made from."""
    numbers = (ord(letter) - _FIRST_STRING for letter in _PSEUDO.findall(text))
    return [_strings()[number] for number in numbers if number >= 0]


def write_catalogue(path, translations, plurals=None):
    """`translations` has, by their English, texts or plural forms. A context ends in \\x04."""
    entries = Catalog(path.stem, fuzzy=False)
    if plurals:
        entries.mime_headers = [("Plural-Forms", plurals)]
    for key, text in translations.items():
        context, _end, english = key.rpartition("\x04") if isinstance(key, str) else ("", "", key)
        entries.add(english, text, context=context or None)
    with path.open("wb") as file:
        write_po(file, entries, width=0)
    return path


def write_pseudo_languages(folder):
    """Each has letters of its own, and starts each string with a sign that tells which it is."""
    for locale in _ALPHABETS:
        translations = {}
        for sign, message in enumerate(_strings(), _FIRST_STRING):
            forms = tuple(chr(sign) + in_pseudo(form, locale) for form in forms_of(message.id))
            key = f"{message.context}\x04{message.id}" if message.context else message.id
            translations[key] = forms if message.pluralizable else forms[0]
        path = folder / f"{locale.replace('-', '_')}.po"
        write_catalogue(path, translations, "nplurals=2; plural=(n != 1);")


_NOTATION = re.compile(
    r"""https://\S+ | \w+/\w+ | UTC | ^English$  # links, time zones and a language's name
    | \b(?:{games})\b | \b\w+=\w+                # commands and options
    | \w*\d\w* | ^```$(?:\n[^a-z\n]*)*           # moves, and the pieces on a text board
    | <t:\d+:\w>""".format(games="|".join(GAMES)),
    re.VERBOSE | re.MULTILINE | re.ASCII,
)


def unmarked(text):
    return re.findall(r"[A-Za-z]{2,}", _NOTATION.sub("", text))
