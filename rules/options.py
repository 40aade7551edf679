"""Game options, read alike from Python values and from text such as `seeds=4`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rules.game import quoted
from rules.phrases import InputError, Several, phrase

LONGEST_DESCRIPTION = 100
"""Discord's limit, for a command and for each of its options."""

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
    kind: type = object
    """What the command asks for: `int`, `bool` or `str`. Unless given, it follows the default."""
    about: str = ""
    """Its description in the command."""
    bounds: tuple[int, int] | None = None
    """What the command takes: the range of an int, or of a str's length. `read` may take more."""
    choices: tuple[str, ...] = ()
    offered: bool = True
    """Whether the command has it. A secret one it never has: a command is seen by all."""

    def __post_init__(self) -> None:
        if self.kind is object:
            kind = type(self.default)
            object.__setattr__(self, "kind", kind if kind in (int, bool) else str)
        if not self.about:
            object.__setattr__(self, "about", self._plain_description())
        if self.secret:
            object.__setattr__(self, "offered", False)

    def _plain_description(self) -> str:
        if self.default is not None:
            # Translators: describes an option. At most 100 characters.
            about = phrase("{default} unless you say.", default=self.write(self.default))
            if len(about) <= LONGEST_DESCRIPTION:
                return about
        return phrase("The option {name}.", name=self.name)


def whole_number(value: object, what: str, low: int, high: int) -> int:
    text = str(value).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10) or not low <= int(text) <= high:
        raise InputError(
            phrase(
                "{what} must be a whole number from {low} to {high}, not {text}",
                what=what,
                low=low,
                high=high,
                text=quoted(value),
            )
        )
    return int(text)


def one_of(value: object, what: str, choices: tuple[str, ...]) -> str:
    text = _plain(value).strip()
    if text not in choices:
        raise InputError(
            phrase(
                "{what} must be one of {choices}, not {text}",
                what=what,
                choices=Several(choices),
                text=quoted(value),
            )
        )
    return text


def number_option(
    name: str, default: int, low: int, high: int, *, about: str = "", offered: bool = True
) -> Option:
    def read(value: object) -> int:
        return whole_number(value, name, low, high)

    return Option(name, default, read, kind=int, about=about, bounds=(low, high), offered=offered)


def choice_option(
    name: str, choices: tuple[str, ...], *, about: str = "", offered: bool = True
) -> Option:
    """The first choice is the default. Choices are in lower case, and may be phrases."""

    def read(value: object) -> str:
        return one_of(value, name, choices)

    default = str(choices[0])
    return Option(name, default, read, kind=str, about=about, choices=choices, offered=offered)


def flag_option(name: str, default: bool, *, about: str = "", offered: bool = True) -> Option:
    def read(value: object) -> bool:
        truth = _TRUTH.get(_plain(value).strip())
        if truth is None:
            raise InputError(
                phrase("{name} must be true or false, not {text}", name=name, text=quoted(value))
            )
        return truth

    return Option(name, default, read, kind=bool, about=about, offered=offered)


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
            raise InputError(phrase("the option {name} is given twice", name=quoted(name)))
    return words, options


def read_options(text: str) -> dict[str, str]:
    """Read a line that holds nothing but options."""
    words, options = split_options(text)
    if words:
        raise InputError(
            phrase("an option is written name=value, not {text}", text=quoted(words[0]))
        )
    return options


def write_options(known: tuple[Option, ...], values: Mapping[str, object]) -> str:
    """The values that differ from their defaults, as one line."""
    return " ".join(
        f"{option.name}={option.write(values[option.name])}"
        for option in known
        if values.get(option.name, option.default) != option.default
    )
