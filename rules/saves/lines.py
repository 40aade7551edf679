"""Splits a saved game or a PGN record into headers and words, before its game is known."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules.phrases import Grouped, counted, phrase
from rules.saves.faults import at_line
from rules.saves.movetext import Movetext

MOST_LINES = 50_000
MOST_HEADERS = 1_000
SETTING_UP = ("Game", "Options", "Position", "Variant")
TAG = r'\[ *+([A-Za-z]\w{1,59})[ \t]*+["“]((?:[^"”\\\n]|\\.)*+)["”] *+\][ \t]*+'

_KNOWN = (*SETTING_UP, "Moves", "Players", "Result")
_TAG = re.compile(TAG)
_BROKEN_TAG = re.compile(r'\[ *+\w++\s*+["“]')
_HEADER = re.compile(r"([^\W\d][\w .'()/&?!+-]{1,59}#?)\t*:(.*)")


@dataclass(frozen=True)
class Line:
    number: int
    name: str = ""
    """A header's name. A line of moves, or of a title, has none."""
    value: str = ""
    words: Sequence[str] = ()
    """Those on a line of moves."""
    is_tag: bool = False
    is_apart: bool = False
    """Whether a blank line parts it from the headers that set the game up."""


@dataclass
class Lines:
    title: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    remarks: list[Line] = field(default_factory=list)
    """Comments among the moves that run to the end of their line."""
    ends_in_blank: bool = False

    def named(self, name: str) -> list[Line]:
        return [line for line in self.body if line.name == name]


def split_lines(text: str) -> Lines:
    lines, movetext = Lines(ends_in_blank=text.endswith("\n\n")), Movetext()
    has_begun = is_apart = False
    tags: list[Line] = []
    for number, line, follows_blank in _filled_lines(text):
        is_apart = is_apart or (has_begun and follows_blank)
        if not movetext.in_comment:
            headers, line = _headers_on(number, line, is_apart)
            lines.body += headers
            tags += [header for header in headers if header.is_tag]
            check_header_count(tags)
            movetext.is_pgn = bool(tags)
            has_begun = has_begun or movetext.is_pgn or any(h.name in SETTING_UP for h in headers)
        if line and not has_begun:
            lines.title.append(Line(number, value=line))
        elif line:
            if words := movetext.words(number, line):
                lines.body.append(Line(number, words=words))
            if movetext.remark:
                lines.remarks.append(Line(number, value=movetext.remark))
    movetext.check_closed()
    return lines


def check_header_count(headers: Sequence[Line]) -> None:
    if len(headers) > MOST_HEADERS:
        cause = counted(
            "a saved game may have up to {count} line of title and headers",
            "a saved game may have up to {count} lines of title and headers",
            Grouped(MOST_HEADERS),
        )
        raise at_line(headers[MOST_HEADERS].number, cause)


def _filled_lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each line that is not blank, with its number and whether a blank one is above it."""
    filled = ((n, line) for n, line in enumerate(map(str.strip, text.split("\n")), 1) if line)
    previous = 0
    for count, (number, line) in enumerate(filled):
        if count == MOST_LINES:
            cause = counted(
                "a saved game may have up to {count} line of text",
                "a saved game may have up to {count} lines of text",
                Grouped(MOST_LINES),
            )
            raise at_line(number, cause)
        yield number, line, number > previous + 1
        previous = number


def _headers_on(number: int, line: str, is_apart: bool) -> tuple[list[Line], str]:
    """The header or the tags that a line starts with, and the rest of it."""
    if header := _HEADER.fullmatch(line):
        return [Line(number, _name(header[1]), _tidy(header[2]), is_apart=is_apart)], ""
    tags, end = list[Line](), 0
    while tag := _TAG.match(line, end):
        value = re.sub(r'\\(["\\])', r"\1", tag[2])
        tags.append(Line(number, _name(tag[1]), _tidy(value), is_tag=True))
        check_header_count(tags)
        end = tag.end()
    if _BROKEN_TAG.match(line, end):
        raise at_line(number, phrase('a tag is written [Name "value"]'))
    return tags, line[end:]


def _name(written: str) -> str:
    name = _tidy(written)
    return name.capitalize() if name.capitalize() in _KNOWN else name


def _tidy(text: str) -> str:
    return " ".join(text.split())
