"""Sorts a file's lines into moves and headers to keep, and refuses those that could be either."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import islice

from rules.game import IllegalMove, Seat, State, UnreadableMove, quoted
from rules.phrases import Grouped, InputError, counted, phrase
from rules.saves.faults import at_line, on_line
from rules.saves.lines import Line, Lines, check_header_count
from rules.saves.movetext import Movetext
from rules.saves.numbering import Word, without_number, without_numbers
from rules.saves.players import check_fits, names_in, players_header
from rules.saves.results import UNFINISHED, result_in, results_among
from rules.saves.rule_headers import Rules, check_hides_no_option, check_holds_no_rule
from rules.saves.unused import holds_names, is_harmless, tells_of_other_rules

MOST_MOVES = 10_000
"""More than any game can last, unless its players keep firing at the same squares."""

_LABEL = re.compile(r"(?:player|p) ?([1-8])|(?:move|turn) ?\d*|black|white")
_DESCRIPTIVE = re.compile(
    r"players|result|event|site|date|time|round|table|title|score|notes?|comment|version|plycount"
)
_WORDS_LOOKED_AT = 8


@dataclass(frozen=True)
class Contents:
    moves: list[Word]
    headers: list[tuple[str, str]]
    unused: list[str] = field(default_factory=list)


def read_contents(rules: Rules, lines: Lines, others: list[Line]) -> Contents:
    """`others` are the lines of the body that are no part of the rules."""
    return _Sorter(rules, lines).sorted(others)


def too_many_moves(line: int) -> InputError:
    cause = counted(
        "a saved game may have up to {count} move",
        "a saved game may have up to {count} moves",
        Grouped(MOST_MOVES),
    )
    return at_line(line, cause)


def _reads_as_move(state: State, word: str) -> bool:
    """Whether it is in the game's notation, be it legal or not."""
    try:
        state.step(word)
    except IllegalMove as error:
        return not isinstance(error, UnreadableMove)
    return True


def _first_words(text: str) -> list[str]:
    found = islice(re.finditer(r"[^\s,;]+", text.partition("#")[0]), _WORDS_LOOKED_AT)
    return [word[0] for word in found]


def _unnumbered(text: str) -> list[str]:
    words = [word for word in _first_words(text) if not result_in(word)]
    if all(word.endswith(".") for word in words):
        return [word.removesuffix(".") for word in words]
    return [move for word in words if (move := without_number(word))]


def _played(state: State, moves: list[str]) -> State | None:
    with suppress(InputError):
        for move in moves:
            state = state.play(move)
        return state
    return None


def _in_usual_spelling(header: Line) -> Line:
    result = result_in(header.value) if header.name == "Result" else None
    return replace(header, value=result) if result else header


def _states_no_result(header: Line) -> bool:
    return (header.name, header.value) == ("Result", UNFINISHED)


def _header_or_move(line: Line) -> InputError:
    cause = phrase(
        "{name} could be a header or a player's move; write moves without it, "
        "or name the player in a Players header",
        name=quoted(line.name),
    )
    return at_line(line.number, cause)


class _Sorter:
    def __init__(self, rules: Rules, lines: Lines) -> None:
        self._rules, self._lines = rules, lines
        self._is_move = cache(partial(_reads_as_move, rules.game.new({})))
        self._players: list[str] = []
        self._words: list[Word] = []
        self._headers: list[Line] = []

    def sorted(self, others: list[Line]) -> Contents:
        for line in [line for line in others if line.name == "Players"][:1]:
            self._take_players(line)
        for line in self._lines.title:
            self._check_title(line)
        for line in others:
            if not line.name:
                self._add_moves(line)
            elif self._is_labelled_move(line):
                self._add_labelled_moves(line)
            else:
                self._add_header(line)
        for line in self._headers:
            self._check_header(line)
        for line in self._lines.remarks:
            self._check_remark(line)
        self._take_result()
        self._check_no_count_is_taken_for_a_move()
        moves = without_numbers(self._words, self._is_move, bool(self._rules.position))
        for line in self._headers:
            self._check_header_holds_no_moves(line, moves)
        return Contents(moves, self._kept_headers(), self._unused())

    @cached_property
    def _start(self) -> State:
        with suppress(InputError):  # The replay reports it, with any variant that would read.
            return self._rules.start(has_moves=False)
        return self._rules.game.new({})

    def _take_players(self, line: Line) -> None:
        game, names = self._rules.game, names_in(line.value.lower())
        seats = game.seats(self._rules.start(has_moves=False)) if game.players_option else 2
        with on_line(line.number):
            check_fits(game, seats, names)
        self._players = names if len(names) == seats else []

    def _add_moves(self, line: Line, seat: Seat | None = None) -> None:
        if len(self._words) + len(line.words) > 3 * MOST_MOVES:  # Too many, even with numbers.
            raise too_many_moves(line.number)
        self._words += [Word(line.number, word, seat) for word in line.words]

    def _add_labelled_moves(self, line: Line) -> None:
        movetext = Movetext()
        words = movetext.words(line.number, line.value.removesuffix("."))
        movetext.check_closed()
        self._add_moves(Line(line.number, words=words), self._seat_of(line.name.lower()))

    def _seat_of(self, label: str) -> Seat | None:
        if self._players.count(label) == 1:
            return self._players.index(label)
        found = _LABEL.fullmatch(label)
        return int(found[1]) - 1 if found and found[1] else None

    def _is_labelled_move(self, line: Line) -> bool:
        """As in `Player 1: 3`, whereas `Player 1: Ada` is a header."""
        label = line.name.lower()
        if label == "moves":
            return True
        if line.is_tag or _DESCRIPTIVE.fullmatch(label):
            return False
        if not _LABEL.fullmatch(label) and label not in self._players:
            return False
        return bool(self._words) or line.value.isdigit() or self._names_a_move(line.value)

    def _names_a_move(self, text: str) -> bool:
        return any(self._is_move(word.removesuffix(".")) for word in _first_words(text))

    def _add_header(self, line: Line) -> None:
        if self._words and line.is_tag:
            raise at_line(line.number, phrase("a second game starts here, but a file holds one"))
        check_holds_no_rule(self._rules.game, line)
        if self._words and line.name != "Result":
            cause = phrase("the header {name} must come before the moves", name=line.name)
            raise at_line(line.number, cause)
        self._headers.append(line)
        check_header_count(self._headers)

    def _is_mostly_moves(self, text: str) -> bool:
        words = _unnumbered(text)
        return 2 * sum(map(self._is_move, words)) > len(words)

    def _only_moves(self, text: str) -> list[str]:
        words = _unnumbered(text)
        return words if all(map(self._is_move, words)) else []

    def _check_remark(self, line: Line) -> None:
        """People part moves with semicolons and number them `#1`, but both start a comment."""
        sign, text = line.value[0], re.sub(r"\{[^}]*+\}?|[!?]", " ", line.value[1:]).strip()
        if sign == "#":
            numbered = re.match(r"\d++[.:)]?\s(.*)", text)
            holds_moves = bool(
                numbered and line.value[1].isdigit() and self._only_moves(numbered[1])
            )
        else:
            # The first word settles most comments, of which a file may have thousands.
            holds_moves = any(map(self._is_move, _unnumbered(text)[:1])) and (
                bool(re.match(r"\d++\.", text)) or self._is_mostly_moves(text)
            )
        if holds_moves:
            cause = phrase(
                "what follows {sign} could be moves or a comment; "
                "leave out the {sign}, or put the comment in braces",
                sign=quoted(sign),
            )
            raise at_line(line.number, cause)

    def _check_title(self, line: Line) -> None:
        check_hides_no_option(self._rules.game, line)
        if self._is_mostly_moves(re.sub(r"^\w{1,9}: ", "", line.value)):
            cause = phrase("this looks like moves, which must come after the headers")
            raise at_line(line.number, cause)

    def _check_header(self, line: Line) -> None:
        if _DESCRIPTIVE.fullmatch(line.name.lower()) or line.name.lower() in ("white", "black"):
            return
        check_hides_no_option(self._rules.game, line)
        # In a file that we wrote, the headers are one block, and a blank line follows it.
        is_in_place = not line.is_apart and (self._words or self._lines.ends_in_blank)
        if not line.is_tag and not is_in_place and self._names_a_move(line.value):
            raise _header_or_move(line)

    def _check_header_holds_no_moves(self, line: Line, moves: list[Word]) -> None:
        """Wherever it stands. Above real moves, a lone number is more likely a count."""
        held = [] if is_harmless(line.name) else self._only_moves(line.value)
        if len(held) == 1 and not moves:
            raise _header_or_move(line)
        if len(held) > 1 and not self._is_opening_of(held, moves):
            cause = phrase(
                "the header {name} seems to hold moves; write them below the headers, without it",
                name=line.name,
            )
            raise at_line(line.number, cause)

    def _is_opening_of(self, held: list[str], moves: list[Word]) -> bool:
        """Then the header only repeats them, and nothing is lost."""
        opening = [move.text for move in moves[: len(held)]]
        reached = _played(self._start, held)
        return reached is not None and reached == _played(self._start, opening)

    def _unused(self) -> list[str]:
        names = [line.name for line in self._headers if self._may_matter(line)]
        for line in self._lines.title:
            moves = sum(map(self._is_move, _unnumbered(line.value)))
            if moves > 1 or self._tells_of_other_rules(line):
                return list(dict.fromkeys(["Title", *names]))
        return list(dict.fromkeys(names))

    def _may_matter(self, line: Line) -> bool:
        if line.name == "Players":
            return bool(line.value) and not self._players
        if not is_harmless(line.name):
            return True
        if holds_names(line.name):
            return False
        return len(self._only_moves(line.value)) > 1 or self._tells_of_other_rules(line)

    def _tells_of_other_rules(self, line: Line) -> bool:
        return tells_of_other_rules(self._rules.game, self._start.options, line.value)

    def _take_result(self) -> None:
        """PGN closes the moves with the result, and `*` stands for none."""
        self._headers = [
            line for line in map(_in_usual_spelling, self._headers) if not _states_no_result(line)
        ]
        found = next(results_among(self._words, self._is_move), None)
        if found is None:
            return
        span, result = found
        if following := self._words[span.stop :]:
            cause = phrase("the moves go on after the result {result}", result=result)
            raise at_line(following[0].line, cause)
        line = self._words[span.start].line
        del self._words[span]
        stated = next((header for header in self._headers if header.name == "Result"), None)
        if result == UNFINISHED:
            return
        if stated is None:
            self._headers.append(Line(line, "Result", result))
        elif result_in(stated.value) not in (None, result):
            cause = phrase(
                "the result {result} does not agree with line {line}",
                result=result,
                line=stated.number,
            )
            raise at_line(line, cause)

    def _check_no_count_is_taken_for_a_move(self) -> None:
        for line in self._lines.named("Moves")[:1]:
            if line.value == str(len(self._words) - 1):
                cause = phrase(
                    "{value} could be a move or the number of moves; leave out the Moves header",
                    value=line.value,
                )
                raise at_line(line.number, cause)

    def _kept_headers(self) -> list[tuple[str, str]]:
        """PGN's White moves first, whatever the sides are called here."""
        tags = {line.name.lower(): line.value for line in self._headers if line.is_tag}
        names = tags.get("white"), tags.get("black")
        kept = [(line.name, line.value) for line in self._headers]
        if self._lines.named("Players") or not any(names):
            return kept
        first, second = (name or "?" for name in names)
        kept = [header for header in kept if header[0].lower() not in ("white", "black")]
        return kept if first == second == "?" else [players_header((first, second)), *kept]
