"""Game options, read alike from Python values and from text such as `seeds=4`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rules.game import quoted
from rules.phrases import InputError

_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}


def _plain(value: object) -> str:
    return str(value).lower()


@dataclass(frozen=True)
class Option:
    name: str
    default: object
    read: Callable[[object], object]
    write: Callable[[object], str] = _plain
    secret: bool = False
    """Its value gives away hidden pieces, and is left to chance unless it is given."""


def whole_number(value: object, what: str, low: int, high: int) -> int:
    text = str(value).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10) or not low <= int(text) <= high:
        raise InputError(f"{what} must be a whole number from {low} to {high}, not {quoted(value)}")
    return int(text)


def one_of(value: object, what: str, choices: tuple[str, ...]) -> str:
    text = _plain(value).strip()
    if text not in choices:
        raise InputError(f"{what} must be one of {', '.join(choices)}, not {quoted(value)}")
    return text


def number_option(name: str, default: int, low: int, high: int) -> Option:
    return Option(name, default, lambda value: whole_number(value, name, low, high))


def choice_option(name: str, choices: tuple[str, ...]) -> Option:
    return Option(name, choices[0], lambda value: one_of(value, name, choices))


def flag_option(name: str, default: bool) -> Option:
    def read(value: object) -> bool:
        truth = _TRUTH.get(_plain(value).strip())
        if truth is None:
            raise InputError(f"{name} must be true or false, not {quoted(value)}")
        return truth

    return Option(name, default, read)


def split_options(text: str) -> tuple[list[str], dict[str, str]]:
    """Separate the `name=value` words of a line from its other words."""
    words: list[str] = []
    options: dict[str, str] = {}
    tight = re.sub(r" ?([=,/]) ?", r"\1", " ".join(text.lower().split()))
    for word in re.sub(r"[,;] ?(?=[a-z_]+=)", " ", tight).split():
        name, is_option, value = word.partition("=")
        if not is_option:
            words.append(word)
        elif options.setdefault(name, value) != value:
            raise InputError(f"the option {quoted(name)} is given twice")
    return words, options


def read_options(text: str) -> dict[str, str]:
    """Read a line that holds nothing but options."""
    words, options = split_options(text)
    if words:
        raise InputError(f"an option is written name=value, not {quoted(words[0])}")
    return options


def write_options(known: tuple[Option, ...], values: Mapping[str, object]) -> str:
    """The values that differ from their defaults, as one line."""
    return " ".join(
        f"{option.name}={option.write(values[option.name])}"
        for option in known
        if values.get(option.name, option.default) != option.default
    )
