"""Saved games: headers, a blank line, then the moves."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rules.decoding import decode
from rules.dots.json_save import read_json_save
from rules.game import Seat, State, Step
from rules.options import write_options
from rules.phrases import InputError, phrase
from rules.registry import game_of
from rules.saves.contents import MOST_MOVES, Contents, read_contents, too_many_moves
from rules.saves.faults import at_line, at_move, out_of_turn
from rules.saves.lines import TAG, check_header_count, split_lines
from rules.saves.numbering import Word
from rules.saves.players import level_of, names_in, players_header, seat_named
from rules.saves.rule_headers import Rules, no_game_header, options_in_event, read_rules

__all__ = ["LARGEST_FILE", "MOST_MOVES", "Record", "level_of", "players_header", "read_record"]

LARGEST_FILE = 1_000_000

_CODE_FENCE = re.compile(r"(?m)^```(?:[A-Za-z]++ *+$)?")
_NAMES_A_GAME = re.compile(rf"(?im)^[^\S\n]*+(?:(?:game|variant)[^\S\n]*+:|{TAG})")
_OPENS_JSON = re.compile(r"""(?m)^[^\S\n]*+(?:\{\s*+(?:["'}]|\w++:)|\[\s*+[][{"])""")


@dataclass(frozen=True)
class Record:
    start: State
    moves: list[str]
    state: State
    """The position after the last move."""
    headers: list[tuple[str, str]] = field(default_factory=list)
    """All but those that give the game and its rules, which follow from `start`."""
    unused: list[str] = field(default_factory=list, compare=False, kw_only=True)
    """The headers that had no effect and are not plainly harmless, to tell whoever loads the file.

    `Title` stands for a title that seems to hold rules or moves.
    """

    @property
    def game(self) -> str:
        return game_of(self.start).name

    def header(self, name: str) -> str | None:
        return next((value for key, value in self.headers if key.lower() == name.lower()), None)

    @property
    def players(self) -> list[str]:
        """The names in the Players header, or none if it does not hold one for each seat."""
        return self._names if all(self._names) else []

    @property
    def _names(self) -> list[str]:
        names = names_in(self.header("Players") or "")
        return names if len(names) == game_of(self.start).seats(self.start) else []

    def seat_for(self, name: str) -> Seat:
        """The side that a person had, by name or as the only person; else the side to move."""
        names = self._names
        if (named := seat_named(names, name)) is not None:
            return named
        people = [seat for seat, player in enumerate(names) if not level_of(player)]
        return people[0] if len(people) == 1 else self.state.to_move

    def steps(self) -> Iterator[tuple[State, Step[State]]]:
        """Each move, after the state that it was made in."""
        state = self.start
        for move in self.moves:
            step = state.step(move)
            yield state, step
            state = step.state

    def dumps(self) -> str:
        game = game_of(self.start)
        headers = [("Game", game.name)]
        # Even a default is written where Event would otherwise be read as setting another value.
        implied = options_in_event(game, self.headers)
        known = tuple(replace(o, default=None) if o.name in implied else o for o in game.options)
        if options := write_options(known, self.start.options):
            headers.append(("Options", options))
        if not game.is_start(self.start):
            headers.append(("Position", self.start.position()))
        return written_game(headers + self.headers, self.moves)


def written_game(headers: list[tuple[str, str]], moves: list[str]) -> str:
    """The layout of a saved game. Nothing is checked, so the game need not be installed."""
    lines = [" ".join(f"{name}: {value}".split()) for name, value in headers]
    wrapped = textwrap.wrap(" ".join(moves), 80, break_on_hyphens=False)
    return "\n".join((*lines, "", *wrapped)) + "\n"


def read_record(data: bytes | str) -> Record:
    """Read a saved game, PGN, or a JSON save of Käsekästchen. An InputError names the line."""
    if len(data) > LARGEST_FILE or (
        isinstance(data, str) and len(data.encode(errors="replace")) > LARGEST_FILE
    ):
        raise InputError(phrase("the file is too large: a saved game may have up to 1 MB"))
    text = _CODE_FENCE.sub("", decode(data))  # As when copied from a chat.
    if _NAMES_A_GAME.search(text):
        return _read_text(text)
    if "\0" in text:
        cause = phrase(
            "this is not a text file, or it is UTF-16 without a byte-order mark; save it as UTF-8"
        )
        raise at_line(1, cause)
    if _OPENS_JSON.search(text):
        start, moves = read_json_save(text)
        return _replayed(start, Contents([Word(*move) for move in moves], []))
    raise no_game_header()


def _read_text(text: str) -> Record:
    lines = split_lines(text)
    check_header_count(lines.title)
    rules, others = read_rules(lines)
    contents = read_contents(rules, lines, others)
    try:
        return _played_under(rules, contents)
    except InputError as error:
        if options := _variant_that_reads(rules, contents):
            raise InputError(
                phrase(
                    "{cause}; the whole game would read with {options}",
                    cause=error.words,
                    options=options,
                )
            ) from None
        raise


def _variant_that_reads(rules: Rules, contents: Contents) -> str | None:
    for change in rules.variants():
        with suppress(InputError):
            _played_under(replace(rules, options={**rules.options, **change}), contents)
            known = (option for option in rules.game.options if option.name in change)
            return " ".join(f"{o.name}={o.write(change[o.name])}" for o in known)
    return None


def _played_under(rules: Rules, contents: Contents) -> Record:
    return _replayed(rules.start(has_moves=bool(contents.moves)), contents)


def _replayed(start: State, contents: Contents) -> Record:
    if len(contents.moves) > MOST_MOVES:
        raise too_many_moves(contents.moves[MOST_MOVES].line)
    state, written = start, list[str]()
    for line, move, seat in contents.moves:
        try:
            if seat is not None and seat != state.to_move and not state.outcome:
                raise out_of_turn(state.to_move, seat)
            step = state.step(move)
        except InputError as error:
            raise at_move(line, len(written) + 1, error.words) from None
        state = step.state
        written.append(step.move)
    return Record(start, written, state, contents.headers, unused=contents.unused)
