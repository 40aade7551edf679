"""What a typed time says, before any calendar is asked. A word is understood, or nothing is."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.features.tournaments.times.vocabulary import MONTHS, WEEKDAYS, Vocabulary, vocabulary
from bot.ui.spelling import folded
from bot.ui.zones import zones_meant

_SECONDS = {"MINUTES": 60, "HOURS": 3_600, "DAYS": 86_400, "WEEKS": 604_800}
_SPAN = rf"(\d{{1,5}}(?:[.,]\d\d?)?) ({'|'.join(_SECONDS)})(?: AND |,? ?| , )"
_DAYS_AHEAD = ("TODAY", "TOMORROW", "OVERMORROW")
_MONTH = f"({'|'.join(MONTHS)})"
_WEEKDAY = f"({'|'.join(WEEKDAYS)})"
_PERIOD = "(AM|PM|NIGHT|NOON|MIDNIGHT)"
_YEAR = r"(?: (?:OF )?(20\d\d))?"
_NUMERALS = "零一二三四五六七八九"
_SPELLINGS = (
    (r"(?<=\d)t(?=\d\d:)", " "),  # ISO 8601, in this line and the next two.
    (r"(\d:\d\d):00(?:\.0+)?", r"\1"),
    (r"(\d{4}-\d\d-\d\d \d\d:\d\d)(?=-\d\d:?\d\d$)|(:\d\d) ?(?=\+\d\d:?\d\d$)", r"\1\2 utc"),
    (r"\(([一二三四五六])\)", r" 週\1 "),  # Taiwan writes a date's weekday as in 1/2(六).
    (r"\(日\)", " SUN "),  # Japan writes Sunday in the same way, and does not say 週日.
    (r"(?<!\d),|,(?!\d\d? ?[^\d\s:.])|[()、。]|(?<=\D) - |[.!]$", " "),
    (r"(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?[日号號]", r" \1-\2-\3 "),
    (r"(\d\d?) ?月 ?(\d\d?) ?[日号號]", r" \1/\2 MONTHFIRST "),
    (r"(?<![\d/])(\d\d?)[日号號](?![後曜])", r" \1 ORDINAL "),
    (r"(?<=\d)am\b", " AM"),  # With a blank before it, it is also a German word.
)


@dataclass(frozen=True)
class Delay:
    seconds: float


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0
    is_padded: bool = False
    """As 08:00, which nobody writes for the evening."""
    is_bare: bool = False
    """As `at 9`."""


@dataclass(frozen=True)
class Figures:
    """A date in figures that does not say which is the month."""

    first: int
    second: int
    year: str
    separator: str


@dataclass(frozen=True)
class Date:
    day: int
    month: int | None = None
    year: int | None = None


@dataclass(frozen=True)
class Said:
    clock: Clock
    period: str = ""
    date: Date | Figures | None = None
    days_ahead: int | None = None
    weekday: int | None = None
    week: str = ""
    """THIS, NEXT or NEXTWEEK."""
    zones: tuple[str, ...] = ()
    """Those that the typed zone could be."""


def tidied(typed: str) -> str:
    # The first numeral after a word for week names the day.
    numerals = (
        f"(?<![周週期拜])[{_NUMERALS}十两兩]{{1,3}}(?=[点點時时分月日号號个個小天周週星礼禮])"
    )
    text = re.sub(numerals, _in_digits, folded(typed))
    for spelling, usual in _SPELLINGS:
        text = re.sub(spelling, usual, text)
    return " ".join(text.split())


def _in_digits(numeral: re.Match[str]) -> str:
    digits = numeral[0].translate(str.maketrans(_NUMERALS + "两兩", "012345678922"))
    tens, ten, ones = digits.partition("十")
    return f"{tens or 1}{ones or 0}" if ten else digits


def readings(text: str, language: str) -> set[Delay | Said]:
    """All that a tidied text can mean in one language."""
    words = vocabulary(language)
    found: set[Delay | Said] = set()
    with suppress(ValueError):
        found.add(_delay(words.delay.tokens(text)))
    for rest, zones in _with_and_without_a_zone(text, words):
        with suppress(ValueError):
            return {*found, replace(_said(rest, words), zones=zones)}
    return found


def _with_and_without_a_zone(text: str, words: Vocabulary) -> Iterator[tuple[str, tuple[str, ...]]]:
    yield text, ()
    for name, rest in _cuts(text):
        bare = words.around_a_zone.tokens(name)
        # A `-10:00` with no UTC before it more likely ends a span.
        if bare[:1].isalpha() and (
            zones := zones_meant(name, words.locales) or zones_meant(bare, words.locales)
        ):
            yield rest, tuple(zones)


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    """Where a zone may stand, and what is left without it: at an end, or as a word within."""
    for piece in re.finditer(r"\d+|[a-zа-я]+|\S", text):
        head, tail = text[: piece.start()].strip(), text[piece.start() :]
        yield tail, head
        if len(head) > 2:  # A leading `pt` is a Polish Friday.
            yield head, tail
    for word in re.finditer(r"(?<= )\S+(?= )", text):
        yield word[0], text[: word.start()] + text[word.end() + 1 :]


def _delay(tokens: str) -> Delay:
    spans, marks = re.subn("^IN | IN$", "", tokens)
    if marks:
        spans = re.sub(r"^(?=[A-Z])", "1 ", spans)  # Polish and Russian say "in hour".
        spans = re.sub(r"(?<=HOURS) \d\d$", r"\g<0> MINUTES", spans)
    if not re.fullmatch(f"(?:{_SPAN})+", spans):
        raise ValueError(tokens)
    parts = re.findall(_SPAN, spans)
    return Delay(sum(float(n.replace(",", ".")) * _SECONDS[unit] for n, unit in parts))


class _Unread:
    """The tokens that no part has taken yet. A bar stands where one was taken."""

    def __init__(self, tokens: str) -> None:
        self.tokens = tokens

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.tokens)
        if found:
            self.tokens = f"{self.tokens[: found.start()]}|{self.tokens[found.end() :]}"
        return found

    def word(self, pattern: str) -> str:
        found = self.take(pattern)
        return found[0] if found else ""


def _said(text: str, words: Vocabulary) -> Said:
    tokens = " ".join(words.date.tokens(text).replace("SKIP", "").split())
    rest = _Unread(re.sub(rf"\bON (?=\d|THIS|NEXT|{_WEEKDAY}|{_MONTH}|{_PERIOD})", "", tokens))
    clock = _clock(rest)
    date = _date(rest)
    clock = clock or _bare_hour(rest)
    period = rest.word(_PERIOD)
    if second := rest.word(_PERIOD):
        period = _both(period, second, clock)
    if clock is None and period not in ("NOON", "MIDNIGHT"):
        raise ValueError(text)
    day, weekday = rest.word("|".join(_DAYS_AHEAD)), rest.word(_WEEKDAY)
    week = rest.word("THIS|NEXT|NEXTWEEK") if weekday else ""
    if rest.tokens.replace("AT", "").strip("| ") or (day and date):
        raise ValueError(text)
    days_ahead = _DAYS_AHEAD.index(day) if day else None
    number = WEEKDAYS.index(weekday) if weekday else None
    return Said(clock or Clock(12), period, date, days_ahead, number, week)


def _both(period: str, second: str, clock: Clock | None) -> str:
    """As in `tonight 8pm` and `tomorrow morning 9am`, where the two must agree."""
    both, hour = {period, second}, clock.hour % 12 if clock else 0
    if len(both) == 1:
        return period
    if both == {"NIGHT", "MIDNIGHT"}:
        return "MIDNIGHT"
    if both == {"NIGHT", "AM" if hour < 5 else "PM"}:
        return "NIGHT"
    raise ValueError(both)


def _clock(rest: _Unread) -> Clock | None:
    found = (
        rest.take(r"(\d\d?):(\d\d)(?: H| OCLOCK)?")
        or rest.take(r"(\d\d?)[.](\d\d)(?: H| OCLOCK|(?= AM| PM))")
        or rest.take(r"AT (\d\d?)(?:[.]|-(?=00|[3-5]))(\d\d)")  # But 8-10 is a span.
        or rest.take(r"(\d\d?) (?:H|OCLOCK) (\d\d?) MINUTE")
        or rest.take(rf"(\d\d?) (?:H|OCLOCK)(?: (\d\d|HALF)(?! {_MONTH}| OF| ORDINAL))?")
        or rest.take(r"(\d\d?)[.](00|1[3-9]|[2-5]\d)$")  # But 20.01 could be a date.
    )
    if not found:
        return None
    hour, minute = int(found[1]), 30 if found[2] == "HALF" else int(found[2] or 0)
    if minute > 59:
        raise ValueError(found[0])
    return Clock(hour, minute, is_padded=found[1].startswith("0"))


def _bare_hour(rest: _Unread) -> Clock | None:
    hour = r"([01]?\d|2[0-4])( HALF)?"
    found = (
        rest.take(rf"{hour}(?= {_PERIOD})")
        or rest.take(rf"AT {hour}")
        or rest.take(rf"(?:(?<=NIGHT )|(?<=[AP]M )){hour}")
    )
    if not found:
        return None
    return Clock(int(found[1]), 30 if found[2] else 0, found[1].startswith("0"), is_bare=True)


def _date(rest: _Unread) -> Date | Figures | None:
    if found := rest.take(r"(20\d\d)([./-])(\d\d?)\2(\d\d?)"):
        return Date(int(found[4]), int(found[3]), int(found[1]))
    if found := rest.take(r"(\d\d?)/(\d\d?) MONTHFIRST"):
        return Date(int(found[2]), int(found[1]))
    if found := rest.take(r"(?:DAY )?(\d\d?)([./-])(\d\d?)(?:\2(20\d\d|\d\d?)?)?"):
        return Figures(int(found[1]), int(found[3]), found[4] or "", found[2])
    if found := rest.take(rf"(?<!\bAT )(?:DAY )?(\d\d?)\.?(?: ORDINAL)?(?: OF)? {_MONTH}{_YEAR}"):
        return Date(int(found[1]), MONTHS.index(found[2]) + 1, int(found[3] or 0) or None)
    if found := rest.take(rf"{_MONTH} (\d\d?)(?: ORDINAL)?{_YEAR}"):
        return Date(int(found[2]), MONTHS.index(found[1]) + 1, int(found[3] or 0) or None)
    if found := rest.take(r"(\d\d?) ORDINAL|DAY (\d\d?)"):
        return Date(int(found[1] or found[2]))
    if found := rest.take(r"(?<=[A-Z]{3} )(\d\d?)\.?(?= AT| \|)"):
        if not re.search(_WEEKDAY, rest.tokens):  # Which then confirms that it is a date.
            raise ValueError(found[0])
        return Date(int(found[1]))
    return None
