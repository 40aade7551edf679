"""Words for members: in their language, and safe to put in a message.

Every sentence is marked where it is written, whole, with `_`, `ngettext` or `phrase`.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rules.phrases import ENGLISH, Language, translated

LANGUAGE = ContextVar("language", default=ENGLISH)
LONGEST_TEXT = 2000
LONGEST_ROOMY_TEXT = 4000


def _(template: str, /, **values: object) -> str:
    return LANGUAGE.get().gettext(template).format_map(values)


def pgettext(context: str, template: str, /, **values: object) -> str:
    """For English that has another meaning elsewhere."""
    return LANGUAGE.get().pgettext(context, template).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    language = LANGUAGE.get()
    return language.ngettext(one, many, count).format(count=language.number(count), **values)


def listed(items: Iterable[str]) -> str:
    return LANGUAGE.get().listed([*items])


def together(items: Iterable[str]) -> str:
    return LANGUAGE.get().together([*items])


def number(amount: float) -> str:
    """For a quantity. A rating or a match's number is a name, and stays as it is."""
    return LANGUAGE.get().number(amount)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


def say(words: str) -> str:
    """A phrase that was marked elsewhere, as in `rules`."""
    language = LANGUAGE.get()
    return words if language is ENGLISH else translated(words, language)


def plain(text: str) -> str:
    """Text that Discord will show as it is: no markdown, mention or link.

    discord.py's own escaping leaves links, channel mentions, timestamps and emojis alive.
    """
    if text.isalnum():
        return text
    escaped = re.sub(r"([\\*_~`|>#\[\]<])", r"\\\1", " ".join(text.split()))
    unturned = re.sub("[\u202a-\u202e\u2066-\u2069]", "", escaped)
    return re.sub(r"(?i)(@|:(?=//)|\.gg(?=/)|/invite(?=/))", "\\1\u200b", unturned)


def monospaced(text: str) -> str:
    return f"```\n{text.replace('`', 'ˋ')}\n```"


def mention(user_id: int | None) -> str:
    """People are named by mention, so no name of theirs ever enters a message."""
    return f"<@{user_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def relative(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def and_more(count: int) -> str:
    """Ends a list that has been cut short."""
    return small(ngettext("and {count} more", "and {count} more", count))


def lines(*parts: str) -> str:
    """Those that are not empty, one below the other."""
    return "\n".join(filter(None, parts))


def fitting(parts: Iterable[str], room: int = LONGEST_TEXT) -> str:
    """As many of the lines as there is room for."""
    text = lines(*parts)
    return text if len(text) <= room else text[: room - 1].rpartition("\n")[0] + "\n…"
